//! Gives a shader's text to wgpu.

use super::gpu::{Gpu, LABEL};
pub use crate::shaders::*;

#[cfg(not(feature = "glsl"))]
impl Shader {
    /// With `linear_output`, it converts its colours for a target that holds linear light.
    pub fn wgsl(&self, linear_output: bool) -> String {
        let output = if linear_output { "const LINEAR_OUTPUT=true;" } else { "const LINEAR_OUTPUT=false;" };
        [output, &self.0.concat()].concat()
    }

    pub fn module(&self, gpu: &Gpu, linear_output: bool, is_tilted: bool) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(with_tilt(self.wgsl(linear_output), is_tilted).into());
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: LABEL, source })
    }
}

#[cfg(feature = "glsl")]
impl Shader {
    #[expect(unsafe_code)]
    pub fn module(&self, gpu: &Gpu, _linear_output: bool, is_tilted: bool) -> wgpu::ShaderModule {
        let glsl = Some(with_tilt(self.0.concat(), is_tilted).into());
        let descriptor = wgpu::ShaderModuleDescriptorPassthrough { label: LABEL, glsl, ..Default::default() };
        // SAFETY: naga validated the shader at build time, and WebGL validates it again.
        unsafe { gpu.device.create_shader_module_passthrough(descriptor) }
    }
}

/// Sets the constant `TILTED` of a map's shader, whose value is written the same way in WGSL and in GLSL.
fn with_tilt(text: String, is_tilted: bool) -> String {
    if is_tilted { text.replace("TILTED=false", "TILTED=true") } else { text }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_shader_is_valid_with_no_optional_capability() {
        for shader in super::ALL {
            crate::render::layout_check::validated(&shader.wgsl(false));
        }
    }
}
