//! Shaders' text, less its comments and indents, which would be a twentieth of the download. Lines keep their numbers.

/// A file of `shaders/`.
macro_rules! wgsl {
    ($path:literal) => {{
        const SOURCE: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path));
        const BARE: ([u8; SOURCE.len()], usize) = $crate::render::wgsl::bare(SOURCE);
        const BYTES: [u8; BARE.1] = *BARE.0.first_chunk().unwrap();
        match std::str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("a shader is not UTF-8"),
        }
    }};
}
pub(super) use wgsl;

/// The bytes that matter, and how many there are. WGSL has no strings, so `//` always starts a comment.
pub const fn bare<const LENGTH: usize>(source: &[u8]) -> ([u8; LENGTH], usize) {
    let (mut kept, mut count, mut index, mut is_comment) = ([0; LENGTH], 0, 0, false);
    while index < LENGTH {
        let byte = source[index];
        index += 1;
        is_comment =
            byte != b'\n' && (is_comment || (byte == b'/' && index < LENGTH && source[index] == b'/'));
        let is_idle = byte == b' ' && (count == 0 || matches!(kept[count - 1], b'\n' | b' ' | b',' | b':'));
        if !(is_comment || is_idle) {
            kept[count] = byte;
            count += 1;
        }
    }
    (kept, count)
}

#[test]
fn only_comments_and_idle_spaces_go() {
    const SOURCE: &[u8] = b"// A.\nfn f(a: f32, b: f32) {\n    let c = a / b;// B\n}";
    let (bytes, count) = bare::<{ SOURCE.len() }>(SOURCE);
    assert_eq!(&bytes[..count], b"\nfn f(a:f32,b:f32) {\nlet c = a / b;\n}");
}
