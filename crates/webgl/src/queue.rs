//! wgpu's queue on WebGL2. An upload reaches GL at once, and a recorded pass runs when it is submitted.

use crate::context::Context;
use crate::encoder::Commands;
use crate::unsupported::{debug_by_name, ours, require, unsupported_methods};
use crate::{buffer, texture};
use std::rc::{Rc, Weak};
use wgpu::custom::*;

pub struct Queue(pub Rc<Context>);
debug_by_name!(Queue);

impl QueueInterface for Queue {
    fn write_buffer(&self, buffer: &DispatchBuffer, offset: u64, bytes: &[u8]) {
        ours::<buffer::Handle>(buffer.as_custom()).0.write(offset, bytes);
    }

    fn write_texture(
        &self,
        target: wgpu::TexelCopyTextureInfo<'_>,
        bytes: &[u8],
        layout: wgpu::TexelCopyBufferLayout,
        size: wgpu::Extent3d,
    ) {
        let row_bytes = target.texture.format().block_copy_size(None).map(|texel| texel * size.width);
        require(layout.offset == 0 && layout.bytes_per_row == row_bytes, "padding in an upload");
        let texture: &texture::Handle = ours(target.texture.as_custom());
        texture.0.write(target.mip_level, target.origin, size, bytes);
    }

    /// Runs the passes, unless the driver is still compiling a shader, because drawing would then block the page.
    /// In that case passes on the canvas are dropped, and `has_dropped_frame` tells the frame loop to draw them again.
    /// Passes on a texture wait for a later submission, because the renderer caches textures and won't repeat those passes.
    fn submit(&self, command_buffers: &mut dyn Iterator<Item = DispatchCommandBuffer>) -> Option<u64> {
        let context = &*self.0;
        let mut passes = context.postponed.take();
        passes.retain(|pass| !pass.has_destroyed_resource());
        for commands in command_buffers {
            passes.append(&mut ours::<Commands>(commands.as_custom()).0.take());
        }
        if context.is_compiling() {
            passes.retain(|pass| !pass.color.is_canvas());
            context.postponed.replace(passes);
            context.has_dropped_frame.set(true);
        } else {
            // A driver may compile more at a program's first draw, and a query about another program would wait for that.
            // So each new program is bound, which makes its queries, before any of them draws.
            context.compiling.take().iter().filter_map(Weak::upgrade).for_each(|program| _ = program.bind());
            passes.iter().for_each(|pass| pass.run(context));
        }
        None
    }

    unsupported_methods! {
        fn create_staging_buffer(&Self, wgpu::BufferSize) -> Option<DispatchQueueWriteBuffer>;
        fn validate_write_buffer(&Self, &DispatchBuffer, u64, wgpu::BufferSize) -> Option<()>;
        fn write_staging_buffer(&Self, &DispatchBuffer, u64, DispatchQueueWriteBuffer);
        fn copy_external_image_to_texture(
            &Self, &wgpu::CopyExternalImageSourceInfo, wgpu::CopyExternalImageDestInfo<&wgpu::Texture>, wgpu::Extent3d
        );
        fn get_timestamp_period(&Self) -> f32;
        fn on_submitted_work_done(&Self, BoxSubmittedWorkDoneCallback);
        fn compact_blas(&Self, &DispatchBlas) -> (Option<u64>, DispatchBlas);
        fn present(&Self, &DispatchSurfaceOutputDetail);
    }
}

/// The context and its postponed passes hold each other through `Rc`s. Dropping the passes breaks that cycle.
impl Drop for Queue {
    fn drop(&mut self) {
        self.0.postponed.take();
    }
}
