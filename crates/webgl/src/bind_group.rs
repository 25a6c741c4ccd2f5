//! Bind groups and their layouts. A pipeline's textures take GL's texture units in order, group after group.
//! A pipeline has at most one uniform buffer, which takes binding point 0.

use crate::buffer::{self, Buffer};
use crate::context::TEXTURE_UNITS;
use crate::texture::{self, Texture};
use crate::unsupported::{debug_by_name, ours, require, unsupported};
use std::rc::Rc;
use wgpu::custom::{BindGroupInterface, BindGroupLayoutInterface, PipelineLayoutInterface, SamplerInterface};

/// The trilinear sampler that clamps to the edge. Textures are made with its settings, so it holds nothing.
pub struct Sampler;

impl Sampler {
    pub fn new(descriptor: &wgpu::SamplerDescriptor<'_>) -> Self {
        let is_trilinear = [descriptor.min_filter, descriptor.mag_filter] == [wgpu::FilterMode::Linear; 2]
            && descriptor.mipmap_filter == wgpu::MipmapFilterMode::Linear;
        let clamps =
            [descriptor.address_mode_u, descriptor.address_mode_v] == [wgpu::AddressMode::ClampToEdge; 2];
        require(is_trilinear && clamps && descriptor.compare.is_none(), "this sampler");
        Self
    }
}

pub struct GroupLayout {
    /// The binding numbers of its textures.
    textures: Vec<u32>,
}

impl GroupLayout {
    pub fn new(descriptor: &wgpu::BindGroupLayoutDescriptor<'_>) -> Self {
        let textures =
            descriptor.entries.iter().filter(|entry| matches!(entry.ty, wgpu::BindingType::Texture { .. }));
        Self { textures: textures.map(|entry| entry.binding).collect() }
    }
}

pub struct PipelineLayout {
    /// The group and the binding of the texture on each unit.
    pub units: Vec<(u32, u32)>,
}

impl PipelineLayout {
    pub fn new(descriptor: &wgpu::PipelineLayoutDescriptor<'_>) -> Self {
        let mut units = Vec::new();
        for (group, layout) in (0..).zip(descriptor.bind_group_layouts) {
            let layout: &GroupLayout = ours(layout.and_then(wgpu::BindGroupLayout::as_custom));
            units.extend(layout.textures.iter().map(|&binding| (group, binding)));
        }
        require(units.len() <= TEXTURE_UNITS, "over 16 textures");
        Self { units }
    }
}

pub struct BindGroup {
    /// With their binding numbers.
    pub textures: Vec<(u32, Rc<Texture>)>,
    pub uniform: Option<Rc<Buffer>>,
}

impl BindGroup {
    pub fn new(descriptor: &wgpu::BindGroupDescriptor<'_>) -> Rc<Self> {
        let mut group = Self { textures: Vec::new(), uniform: None };
        for entry in descriptor.entries {
            match &entry.resource {
                wgpu::BindingResource::TextureView(view) => {
                    group.textures.push((entry.binding, ours::<texture::Handle>(view.as_custom()).0.clone()));
                }
                wgpu::BindingResource::Buffer(whole) if whole.offset == 0 && group.uniform.is_none() => {
                    group.uniform = Some(ours::<buffer::Handle>(whole.buffer.as_custom()).0.clone());
                }
                wgpu::BindingResource::Sampler(_) => {}
                _ => unsupported("this binding"),
            }
        }
        Rc::new(group)
    }

    pub fn has_destroyed_resource(&self) -> bool {
        self.textures.iter().any(|(_, texture)| texture.is_destroyed.get())
            || self.uniform.as_ref().is_some_and(|buffer| buffer.is_destroyed.get())
    }
}

/// What a `wgpu::BindGroup` holds.
pub struct Handle(pub Rc<BindGroup>);

debug_by_name!(Sampler, GroupLayout, PipelineLayout, Handle);
impl SamplerInterface for Sampler {}
impl BindGroupLayoutInterface for GroupLayout {}
impl PipelineLayoutInterface for PipelineLayout {}
impl BindGroupInterface for Handle {}
