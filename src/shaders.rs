//! A static for each shader in `shaders/`, named after its path. `build.rs` writes them, and explains how.

/// The parts of a shader's text.
pub struct Shader(pub &'static [&'static str]);

/// A map layer's own fields in its shader's uniform.
pub trait Uniform: bytemuck::Pod {
    const SHADER: &Shader;
}

include!(concat!(env!("OUT_DIR"), "/shaders.rs"));
