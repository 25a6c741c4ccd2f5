import { fullCanvas } from "./dom.js";

/**
 * A bare WebGPU program that blends instanced quads. Each of `columns` is a `[size, data]` of floats at the next
 * location. The result puts its `data` in the first of them, and draws.
 */
export async function bareWebGpu(wgsl, columns, image) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const [context, format] = [fullCanvas().getContext("webgpu"), navigator.gpu.getPreferredCanvasFormat()];
  context.configure({ device, format, alphaMode: "premultiplied" });
  const code = `const WINDOW = vec2f(${innerWidth}, ${innerHeight});
    fn clip(point: vec2f) -> vec4f { return vec4f((point / WINDOW * 2 - 1) * vec2f(1, -1), 0, 1); }
    fn corner(index: u32) -> vec2f { return vec2f(vec2u(index & 1, index >> 1)); } ${wgsl}`;
  const [module, over] = [device.createShaderModule({ code }), { dstFactor: "one-minus-src-alpha" }];
  const layouts = columns.map(([size], shaderLocation) => ({
    arrayStride: 4 * size,
    stepMode: "instance",
    attributes: [{ shaderLocation, offset: 0, format: size === 1 ? "float32" : `float32x${size}` }],
  }));
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module, buffers: layouts },
    fragment: { module, targets: [{ format, blend: { color: over, alpha: over } }] },
    primitive: { topology: "triangle-strip" },
  });
  const buffers = columns.map(([, data]) => {
    const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST;
    const buffer = device.createBuffer({ size: data.byteLength, usage });
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  });
  const group = image && imageGroup(device, pipeline, image);
  return (data, count) => {
    device.queue.writeBuffer(buffers[0], 0, data);
    const [encoder, view] = [device.createCommandEncoder(), context.getCurrentTexture().createView()];
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
    pass.setPipeline(pipeline);
    if (group) pass.setBindGroup(0, group);
    for (const [slot, buffer] of buffers.entries()) pass.setVertexBuffer(slot, buffer);
    pass.draw(4, count);
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
}

function imageGroup(device, pipeline, source) {
  const size = [source.width, source.height];
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT;
  const texture = device.createTexture({ size, format: "rgba8unorm", usage });
  device.queue.copyExternalImageToTexture({ source }, { texture, premultipliedAlpha: true }, size);
  const resources = [texture.createView(), device.createSampler({ minFilter: "linear", magFilter: "linear" })];
  const entries = resources.map((resource, binding) => ({ binding, resource }));
  return device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
}
