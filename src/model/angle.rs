//! Sines and cosines of `f32`, worked out as `f64`. The wasm needs those of `f64` anyway, and a second set would add a
//! kilobyte to the download.

pub fn sin_cos(radians: f32) -> (f32, f32) {
    let (sine, cosine) = f64::from(radians).sin_cos();
    (sine as f32, cosine as f32)
}

pub fn sin(radians: f32) -> f32 {
    sin_cos(radians).0
}

pub fn cos(radians: f32) -> f32 {
    sin_cos(radians).1
}
