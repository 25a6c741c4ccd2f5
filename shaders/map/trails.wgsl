// A quad for each segment of a layer's trails, mitred to its neighbours so that no joint is darker.

struct Layer {
    view: View,
    // The view's centre, from the trails' origin: the high parts, then the low.
    centre: vec4f,
    // The same for segments that end west of the plane's cut, which are drawn a turn of the globe later.
    west_centre: vec4f,
    // The stops that colour a segment by its value, in ascending order.
    levels: array<vec4f, 8>,
    colors: array<vec4f, 32>,
    stop_count: u32,
    // The x of that cut, from the origin.
    cut: f32,
    duration: f32,
    opacity: f32,
    // 1 if `opacities` has each marker's opacity. Otherwise they all have the one with these bits.
    has_opacities: u32,
    shared_opacity: u32,
    now_fraction: f32,
    now: u32,
    // The ring's oldest segment, their count, and its capacity less 1.
    first: u32,
    count: u32,
    mask: u32,
}

@group(0) @binding(2) var segments: texture_2d<u32>;
@group(0) @binding(3) var tracks: texture_2d<u32>;
@group(0) @binding(4) var fog_cells: texture_2d<u32>;
@group(0) @binding(5) var opacities: texture_2d<u32>;

struct Point {
    @builtin(position) position: vec4f,
    // The distance from the middle line, and half the width.
    @location(0) across: vec2f,
    @location(1) color: vec4f,
}

fn segment(rank: u32, part: u32) -> vec4u {
    return item(segments, ((layer.first + rank) & layer.mask) * 3u + part);
}

// From its end to its start, in pixels.
fn way_back(rank: u32) -> vec2f {
    return bitcast<vec2f>(segment(rank, 1u).xy) * layer.view.scale;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let rank = quad_number(index, block);
    let place = bitcast<vec4f>(segment(rank, 0u));
    let timing = segment(rank, 1u);
    let links = segment(rank, 2u);
    let track = item(tracks, links.z);
    let end = between(select(layer.centre, layer.west_centre, place.x < layer.cut), place) * layer.view.scale;
    let whole = length(way_back(rank));
    let back = way_back(rank) / max(whole, 1e-9);
    let span = max(bitcast<f32>(timing.w), 1e-3);
    // Below 0 while the marker is on its way.
    let age = f32(bitcast<i32>(layer.now - timing.z)) + layer.now_fraction;

    // In pixels back from the end: what the marker has passed, hasn't faded, and is near the view.
    let nearest = -dot(end, back);
    let in_view = in_front(end, back, nearest + vec2f(-1.0, 1.0) * ground_radius(16.0));
    let head = max(saturate(-age / span) * whole, in_view.x);
    let tail = min(saturate((layer.duration - age) / span) * whole, in_view.y);
    var given_opacity = layer.shared_opacity;
    if layer.has_opacities != 0u { given_opacity = item(opacities, track.z).x; }
    let opacity = own_opacity(given_opacity) * layer.opacity;
    if !(head < tail) || opacity == 0.0 || ((track.x & 255u) == 0u && track.x != NO_COLOR) {
        return Point(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(), vec4f());
    }

    let corner = quad_corner(index);
    let along = select(head, tail, corner.x > 0.0);
    let neighbour = select(rank + links.y, rank - links.x, corner.x > 0.0);
    // The width and the mitre are measured on the screen, so a tilt doesn't change them.
    let middle = project(end + back * along);
    let way = screen_way(middle, back);
    var mitre = way;
    if neighbour < layer.count && (along == 0.0 || along >= whole) {
        let other = screen_way(middle, way_back(neighbour) / max(length(way_back(neighbour)), 1e-9));
        if dot(other, way) > -0.5 { mitre = (way + other) / (1.0 + dot(other, way)); }
    }
    let life = saturate(1.0 - (age + along / whole * span) / layer.duration);
    let half_width = max(bitcast<f32>(track.y) * layer.view.pixel_ratio * (0.25 + 0.25 * life), 0.5);
    let across = corner.y * (half_width + 0.5);
    let point = middle + vec2f(-mitre.y, mitre.x) * across;
    let own = unpacked(select(track.x, layer.view.color, track.x == NO_COLOR));
    var color = vec4f(own.rgb * own.a, own.a);
    for (var stop = 0u; stop < layer.stop_count && is_finite(links.w); stop++) {
        if bitcast<f32>(links.w) >= layer.levels[stop >> 2u][stop & 3u] { color = layer.colors[stop]; }
    }
    return Point(clip_position(point), vec2f(across, half_width), color * (life * opacity));
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    var coverage = saturate(in.across.y + 0.5 - abs(in.across.x));
    coverage *= below_horizon(in.position.xy - layer.view.centre);
    if has_fog() && coverage > 0.0 {
        coverage *= seen_through_fog(fog_cells, ground_at(in.position));
    }
    return in.color * coverage;
}
