//! Turns `shaders/` into the statics of `src/shaders.rs`.
//!
//! A file with a `@vertex` entry point is a shader. Its source starts with the libraries in its folder, which are the
//! files with no entry point. Outside `map/`, the libraries in `common/` come before those.
//!
//! The statics hold WGSL without comments and indents. With the `glsl` feature they hold GLSL for `crates/webgl`
//! instead, so that the wasm needs no shader compiler. In a wasm, either language is minified.
//!
//! Each file in `map/` also gets a Rust module with its uniform's struct and its `u32` constants, so that the two
//! languages can't disagree about them.

#[path = "shaders/minify.rs"]
mod minify;

use minify::minified;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const FOLDERS: [&str; 4] = ["common", "", "gauge", "map"];

struct File {
    folder: &'static str,
    /// For `gauge/ring_plain.wgsl`, this is `GAUGE_RING_PLAIN`.
    name: String,
    wgsl: String,
}

fn main() {
    println!("cargo::rerun-if-changed=shaders");
    let (shaders, libraries): (Vec<_>, Vec<_>) =
        FOLDERS.into_iter().flat_map(read_folder).partition(|file| file.wgsl.contains("@vertex"));
    let mut rust = String::new();
    for shader in &shaders {
        let is_used = |library: &&File| {
            library.folder == shader.folder || (library.folder == "common" && shader.folder != "map")
        };
        let parts = parts(shader, &libraries.iter().filter(is_used).collect::<Vec<_>>());
        // The compiler stores equal strings once, so a part that many shaders have is downloaded once.
        let parts: Vec<_> = parts.iter().flat_map(|part| split_at_tilt(part)).collect();
        writeln!(rust, "pub static {}: Shader = Shader(&{parts:?});", shader.name).unwrap();
    }
    for file in shaders.iter().chain(&libraries).filter(|file| file.folder == "map") {
        rust += &rust_module(file);
    }
    let names: String = shaders.iter().map(|shader| format!("&{}, ", shader.name)).collect();
    writeln!(rust, "#[cfg(test)] pub static ALL: &[&Shader] = &[{names}];").unwrap();
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("shaders.rs"), rust).unwrap();
}

fn read_folder(folder: &'static str) -> Vec<File> {
    let entries = fs::read_dir(Path::new("shaders").join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "wgsl"));
    paths.sort();
    let read = |path: &Path| {
        let name = format!("{folder}_{}", path.file_stem().unwrap().display());
        let wgsl = stripped(&fs::read_to_string(path).unwrap());
        File { folder, name: name.trim_start_matches('_').to_uppercase(), wgsl }
    };
    paths.iter().map(|path| read(path)).collect()
}

/// Lines keep their numbers. Neither language has strings, so `//` always starts a comment.
fn stripped(source: &str) -> String {
    let code = source.lines().map(|line| line.split("//").next().unwrap().trim());
    // The minus sign keeps its spaces, since two in a row would be another operator.
    let spaced = [", ", ": ", " = ", " + ", " * ", " / ", " {", " -> "];
    code.map(|line| spaced.iter().fold(line.to_owned(), |line, mark| line.replace(mark, mark.trim())) + "\n")
        .collect()
}

/// A shader's `struct Layer` becomes `Fields`, without the `view` that it starts with. The library's `View` keeps its name.
fn rust_module(File { name, wgsl, .. }: &File) -> String {
    let mut items = String::new();
    for (constant, value) in wgsl.lines().filter_map(|line| line.strip_prefix("const ")?.split_once('=')) {
        if let Some(value) = value.strip_suffix("u;") {
            writeln!(items, "#[allow(dead_code)] pub const {constant}: u32 = {value};").unwrap();
        }
    }
    let is_shader = wgsl.contains("@vertex");
    let (wgsl_name, rust_name) = if is_shader { ("struct Layer", "Fields") } else { ("struct View", "View") };
    let members = wgsl.split_once(wgsl_name).unwrap().1.lines().skip(1).take_while(|&line| line != "}");
    let (mut fields, mut offset) = (String::new(), 0);
    for (field, kind) in members.filter_map(|line| line.strip_suffix(',')?.split_once(':')) {
        let vec4s = |count: &str| (format!("[[f32; 4]; {count}]"), 16 * count.parse::<usize>().unwrap());
        let (rust_type, size) = match kind {
            "View" => continue,
            "f32" | "u32" => (kind.to_string(), 4),
            "vec2f" => ("[f32; 2]".to_string(), 8),
            "vec4f" => ("[f32; 4]".to_string(), 16),
            "mat3x3f" => vec4s("3"),
            "array<vec4u,64>" => ("[[u32; 4]; 64]".to_string(), 16 * 64),
            _ => vec4s(kind.strip_prefix("array<vec4f,").expect("a known type").trim_end_matches('>')),
        };
        assert!(offset % size.min(16) == 0, "{name}: WGSL would pad before `{field}`, so reorder the fields");
        offset += size;
        write!(fields, "pub {field}: {rust_type}, ").unwrap();
    }
    assert!(is_shader || offset % 16 == 0, "WGSL would pad after the view");
    let derives = "#[repr(C)] #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]";
    writeln!(items, "{derives} pub struct {rust_name} {{ {fields} }}").unwrap();
    if is_shader {
        write!(items, "impl super::Uniform for Fields {{ const SHADER: &super::Shader = &super::{name}; }}")
            .unwrap();
    }
    format!("pub mod {} {{ {items} }}\n", name.to_lowercase())
}

/// Makes the value of `TILTED` a part by itself, which the renderer can swap with no search of the text.
fn split_at_tilt(text: &str) -> Vec<&str> {
    const FLAT: &str = "TILTED=false";
    text.split_once(FLAT).map_or(vec![text], |(before, after)| vec![before, FLAT, after])
}

/// A shader's text, with a part for each file. A native build keeps the names and the lines, for error messages.
#[cfg(not(feature = "glsl"))]
fn parts(shader: &File, libraries: &[&File]) -> Vec<String> {
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").unwrap() == "wasm32";
    let text = |File { wgsl, .. }: &File| if is_wasm { minified(wgsl).concat() } else { wgsl.clone() };
    libraries.iter().copied().chain([shader]).map(text).collect()
}

/// A shader's text, with a part for each declaration. Each entry point's GLSL follows a line that has `@` and its name.
#[cfg(feature = "glsl")]
fn parts(shader: &File, libraries: &[&File]) -> Vec<String> {
    let shared: String = libraries.iter().map(|library| library.wgsl.as_str()).collect();
    // On this backend, no colour is drawn to an sRGB or a floating-point target.
    let wgsl = format!("const LINEAR_OUTPUT = false;\n{shared}{}", shader.wgsl);
    let parse = |wgsl: &str| {
        naga::front::wgsl::parse_str(wgsl)
            .unwrap_or_else(|error| panic!("{}: {}", shader.name, error.emit_to_string(wgsl)))
    };
    let module = parse(&wgsl);
    // WebGPU's build has no naga, so its minified text is checked here.
    parse(&minified(&wgsl).concat());
    let section =
        |entry: &naga::EntryPoint| [vec![format!("@{}\n", entry.name)], minified(&glsl(&module, entry))];
    module.entry_points.iter().flat_map(section).flatten().collect()
}

/// The backend puts the version before this, and defines `Y_SIGN` as -1 for a pass that draws upside down.
#[cfg(feature = "glsl")]
fn glsl(whole: &naga::Module, entry: &naga::EntryPoint) -> String {
    use naga::back::glsl::{Options, PipelineOptions, Version, Writer};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    let validate = |module: &naga::Module| {
        Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).unwrap()
    };
    let mut module = whole.clone();
    module.entry_points.retain(|other| other.name == entry.name);
    validate(&module);
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);

    let options =
        Options { version: Version::Embedded { version: 300, is_webgl: true }, ..Default::default() };
    let stage =
        PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone(), multiview: None };
    let (mut glsl, info) = (String::new(), validate(&module));
    let mut writer = Writer::new(&mut glsl, &module, &info, &options, &stage, Default::default()).unwrap();
    // naga ends a texture's name with its stage. Without that, one uniform serves both stages.
    for name in writer.write().unwrap().texture_mapping.keys() {
        glsl = glsl.replace(name, name.rsplit_once('_').unwrap().0);
    }

    const FLIP: &str = "vec2(-gl_Position.y";
    assert_eq!(glsl.contains(FLIP), entry.stage == naga::ShaderStage::Vertex, "naga flips y in another way");
    let glsl = glsl.replace(FLIP, "vec2(Y_SIGN * gl_Position.y").replace("= dFdy(", "= -(Y_SIGN) * dFdy(");
    assert_eq!(glsl.contains("is_tilted("), glsl.contains("return TILTED;"), "naga has folded `TILTED` away");
    stripped(glsl.strip_prefix("#version 300 es\n").unwrap())
}
