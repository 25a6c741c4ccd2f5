// A number on its way to a target, as `Motion` in `src/model/motion.rs` has it. It takes two data texels.

struct Motion {
    // Where it ends, and how far from there it started.
    end: f32,
    offset: f32,
    // How far from its end it is now, and its change in a millisecond. Both are exactly 0 at rest.
    distance: f32,
    velocity: f32,
    // Two numbers that mean what their writer says.
    extra: vec2f,
}

// The share of the way that is done at `time`, and its slope. At `table` is a count, and then that many points.
fn ease(table: u32, time: f32) -> vec2f {
    var before = table + 1u;
    var after = table + u32(data_texel(table).x);
    while after > before + 1u {
        let middle = (before + after) / 2u;
        if data_texel(middle).x <= time {
            before = middle;
        } else {
            after = middle;
        }
    }
    let start = data_texel(before).xy;
    let change = data_texel(after).xy - start;
    let slope = select(0.0, change.y / max(change.x, 1e-9), change.x > 0.0);
    return vec2f(start.y + slope * (time - start.x), slope);
}

// A negative rate marks a motion with an easing, whose table takes the place of its slope.
fn motion_at(index: u32) -> Motion {
    let timing = data_texel(index);
    let curve = data_texel(index + 1u);
    // The `max` keeps a compiler from adding the small parts first, which would lose them.
    let left = saturate((max(timing.x - frame.now.x, -3e38) + (timing.y - frame.now.y)) * abs(timing.z));
    if timing.z < 0.0 {
        let eased = select(vec2f(1.0, 0.0), ease(u32(curve.y), 1.0 - left), left > 0.0);
        return Motion(timing.w, curve.x, curve.x * (1.0 - eased.x), curve.x * eased.y * timing.z, curve.zw);
    }
    let cube = left * left * left;
    let line = curve.x + curve.y * (1.0 - left);
    return Motion(timing.w, curve.x, cube * left * line, cube * (curve.y * left - 4.0 * line) * timing.z, curve.zw);
}
