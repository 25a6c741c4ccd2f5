// A dial's ticks, labels and pointers, each a small quad of its own, so that a plain track pays nothing for them.
// The vertex shader sets a mark at its place on the track. There y runs outward, and x across the mark.

@group(1) @binding(0) var picture: texture_2d<f32>;

const SHAPE = 0u;
const HALO = 1u;
const NEEDLE_IMAGE = 2u;
const LABEL = 3u;
const TEXT_LABEL = 4u;

const GOES_ROUND = 1u;
const ON_PIXELS = 2u;

struct Mark {
    // The axis's origin from the quad's centre, then its travel. For a label, the first pair is its centre.
    @location(3) axis: vec4f,
    // The outward angle at the track's start, how far that turns, and the mark's place if it stands still.
    @location(4) course: vec3f,
    // A wedge's two ends, then half its width at each. A picture is the same with equal widths.
    @location(5) wedge: vec4f,
    // A disc's place, its radius, that of a hole in it, and a halo's reach. For a picture, its corner and size in the texture.
    @location(6) detail: vec4f,
    @location(7) color: vec4f,
    // The data index of the motion that the mark follows, or 0.
    @location(8) motion: u32,
    // One of the kinds above, then flags.
    @location(9) kind: vec2u,
}

struct MarkPoint {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    @location(1) clip: vec4f,
    @location(2) @interpolate(flat, either) wedge: vec4f,
    @location(3) @interpolate(flat, either) detail: vec4f,
    @location(4) @interpolate(flat, either) color: vec4f,
    @location(5) @interpolate(flat, either) kind: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, mark: Mark) -> MarkPoint {
    var share = mark.course.z;
    var color = premultiplied(mark.color);
    if mark.motion != 0u {
        let motion = motion_at(mark.motion);
        share = motion.end + motion.distance;
        share = select(saturate(share), share, (mark.kind.y & GOES_ROUND) != 0u);
        color *= motion.extra.y;
    }
    var half = max(mark.wedge.z, mark.wedge.w);
    var ends = vec2f(min(mark.wedge.x, mark.wedge.y), max(mark.wedge.x, mark.wedge.y));
    var travel = mark.axis.zw * share;
    if (mark.kind.y & ON_PIXELS) != 0u {
        // A line across a bar keeps within its length, and starts on a pixel.
        let whole = length(mark.axis.zw);
        let along = select(whole * share, clamp(floor(whole * share - half + 0.5), 0.0, whole - 2.0 * half) + half, mark.wedge.z == mark.wedge.w);
        travel = mark.axis.zw / whole * clamp(along, mark.detail.y, whole - mark.detail.y);
    }
    var margin = 0.0;
    if mark.kind.x <= HALO {
        half = max(half, mark.detail.y);
        ends = select(ends, vec2f(min(ends.x, mark.detail.x - mark.detail.y), max(ends.y, mark.detail.x + mark.detail.y)), mark.detail.y > 0.0);
        margin = quad_margin(quad) + mark.detail.w;
    }
    let corner = quad_corner(index);
    let point = vec2f(corner.x * (half + margin), select(ends.x - margin, ends.y + margin, corner.y < 0.0));
    let outward = heading(mark.course.x + mark.course.y * share);
    let position = quad_position(quad, mark.axis.xy + travel + outward * point.y + onward(outward) * point.x);
    let is_picture = mark.kind.x > HALO;
    return MarkPoint(
        position,
        select(point, mark.detail.xy + (corner * 0.5 + 0.5) * mark.detail.zw, is_picture),
        quad_clip(quad, position),
        mark.wedge,
        mark.detail,
        color,
        mark.kind.x,
    );
}

fn shape_coverage(pixel: Pixel, wedge: vec4f, disc: vec4f) -> f32 {
    let slope = (wedge.w - wedge.z) / (wedge.y - wedge.x + 1e-6);
    let half = wedge.z + slope * (pixel.at.y - wedge.x);
    let normal = normalize(vec2f(1.0, -slope));
    let sides = edge_coverage(pixel, normal, (half - pixel.at.x) * normal.x)
        + edge_coverage(pixel, normal * vec2f(-1.0, 1.0), (half + pixel.at.x) * normal.x);
    let body = max(sides - 1.0, 0.0) * slab_coverage(pixel, vec2f(0.0, 1.0), min(wedge.x, wedge.y), max(wedge.x, wedge.y));
    let centre = vec2f(0.0, disc.x);
    return max(max(body, disc_coverage(pixel, centre, disc.y)) - disc_coverage(pixel, centre, disc.z), 0.0);
}

fn halo(at: vec2f, wedge: vec4f, disc: vec4f) -> f32 {
    let along = saturate((at.y - wedge.x) / (wedge.y - wedge.x + 1e-6));
    let nearest = mix(wedge.xz, wedge.yw, along);
    let from_wedge = length(vec2f(max(abs(at.x) - nearest.y, 0.0), at.y - nearest.x));
    let nearness = 1.0 - saturate(min(from_wedge, select(1e9, distance(at, vec2f(0.0, disc.x)) - disc.y, disc.y > 0.0)) / disc.w);
    return 0.4 * nearness * nearness * nearness;
}

@fragment
fn fragment(mark: MarkPoint) -> @location(0) vec4f {
    let pixel = pixel_at(mark.point);
    var color: vec4f;
    if mark.kind == SHAPE {
        color = mark.color * shape_coverage(pixel, mark.wedge, mark.detail);
    } else if mark.kind == HALO {
        color = mark.color * halo(pixel.at, mark.wedge, mark.detail);
    } else {
        let texel = textureSampleGrad(picture, smooth_sampler, pixel.at, pixel.across * 0.7, pixel.down * 0.7);
        color = inked(mark.color, texel, mark.kind == TEXT_LABEL);
    }
    return quad_output(color, mark.clip);
}
