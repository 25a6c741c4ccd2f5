//! Gives a shader's text to wgpu.

use super::gpu::{Gpu, LABEL};
pub use crate::shaders::*;

#[cfg(not(feature = "glsl"))]
impl Shader {
    /// With `linear_output`, it converts its colours for a target that holds linear light.
    pub fn wgsl(&self, linear_output: bool, is_tilted: bool) -> String {
        let output = if linear_output { "const LINEAR_OUTPUT=true;" } else { "const LINEAR_OUTPUT=false;" };
        [output, &self.text(is_tilted)].concat()
    }

    pub fn module(&self, gpu: &Gpu, linear_output: bool, is_tilted: bool) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(self.wgsl(linear_output, is_tilted).into());
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: LABEL, source })
    }
}

#[cfg(feature = "glsl")]
impl Shader {
    #[expect(unsafe_code)]
    pub fn module(&self, gpu: &Gpu, _linear_output: bool, is_tilted: bool) -> wgpu::ShaderModule {
        let glsl = Some(self.text(is_tilted).into());
        let descriptor = wgpu::ShaderModuleDescriptorPassthrough { label: LABEL, glsl, ..Default::default() };
        // SAFETY: naga validated the shader at build time, and WebGL validates it again.
        unsafe { gpu.device.create_shader_module_passthrough(descriptor) }
    }
}

impl Shader {
    /// Joins the parts, and sets the constant `TILTED` of a map's shader, which WGSL and GLSL write the same way.
    fn text(&self, is_tilted: bool) -> String {
        self.0
            .iter()
            .map(|&part| if is_tilted && part == "TILTED=false" { "TILTED=true" } else { part })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_shader_is_valid_with_no_optional_capability() {
        for shader in super::ALL {
            crate::render::layout_check::validated(&shader.wgsl(false, false));
        }
    }
}
