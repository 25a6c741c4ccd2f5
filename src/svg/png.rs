//! Writes an image as a PNG in a data URL. It compresses only runs of one pixel, which is most of a mask or a needle.

use crate::model::image::Image;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn data_url(image: &Image) -> String {
    let mut url = String::from("data:image/png;base64,");
    for bytes in encode(image).chunks(3) {
        let bits = (0..3).fold(0, |bits, index| bits << 8 | usize::from(*bytes.get(index).unwrap_or(&0)));
        for index in 0..4 {
            url.push(if index > bytes.len() { '=' } else { BASE64[bits >> (18 - 6 * index) & 63].into() });
        }
    }
    url
}

pub fn encode(image: &Image) -> Vec<u8> {
    let mut rows = Vec::new();
    for row in image.premultiplied().chunks(4 * image.width() as usize) {
        // Each row starts with the number of its filter, and 0 is none.
        rows.push(0);
        for &[r, g, b, a] in row.as_chunks().0 {
            let straight =
                |channel: u8| ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a.max(1))) as u8;
            rows.extend_from_slice(&[straight(r), straight(g), straight(b), a]);
        }
    }
    let header = [image.width().to_be_bytes(), image.height().to_be_bytes(), [8, 6, 0, 0]];
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    add_chunk(&mut file, b"IHDR", &[header.as_flattened(), &[0]].concat());
    add_chunk(&mut file, b"IDAT", &deflate(&rows));
    add_chunk(&mut file, b"IEND", &[]);
    file
}

fn add_chunk(file: &mut Vec<u8>, name: &[u8], data: &[u8]) {
    let step = |crc: u32, _| crc >> 1 ^ (0xedb8_8320 * (crc & 1));
    let crc = name.iter().chain(data).fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    for part in [&(data.len() as u32).to_be_bytes(), name, data, &(!crc).to_be_bytes()] {
        file.extend_from_slice(part);
    }
}

/// A zlib stream of one block with the fixed Huffman codes. RFC 1951 gives the codes.
fn deflate(data: &[u8]) -> Vec<u8> {
    let (mut out, mut waiting, mut count) = (vec![0x78, 0x01], 0_u32, 0);
    let mut put = |bits: u32, length: u32| {
        (waiting, count) = (waiting | bits << count, count + length);
        while count >= 8 {
            out.push(waiting as u8);
            (waiting, count) = (waiting >> 8, count - 8);
        }
    };
    let code_of = |symbol: u32| {
        let (code, length) = match symbol {
            ..144 => (symbol + 0x30, 8),
            144..256 => (symbol + 0x100, 9),
            256..280 => (symbol - 256, 7),
            _ => (symbol - 88, 8),
        };
        (code.reverse_bits() >> (32 - length), length)
    };
    put(0b011, 3);
    let mut at = 0;
    while at < data.len() {
        let run =
            (at..data.len().min(at + 257)).take_while(|&at| at >= 4 && data[at] == data[at - 4]).count();
        let past_least = run.saturating_sub(3) as u32;
        let extra = (past_least | 4).ilog2() - 2;
        let (code, length) =
            code_of(if run < 3 { data[at].into() } else { 257 + 4 * extra + (past_least >> extra) });
        put(code, length);
        if run >= 3 {
            put(past_least & ((1 << extra) - 1), extra);
            // The code for a distance of four bytes.
            put(0b11000, 5);
        }
        at += if run < 3 { 1 } else { run };
    }
    // The code that ends the block, and enough bits to push it out.
    put(0, 7 + 7);
    let (low, high) = data.iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % 65521;
        (low, (high + low) % 65521)
    });
    out.extend_from_slice(&(high << 16 | low).to_be_bytes());
    out
}
