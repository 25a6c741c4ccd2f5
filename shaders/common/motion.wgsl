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

fn motion_at(index: u32) -> Motion {
    let timing = data_texel(index);
    let curve = data_texel(index + 1u);
    // The `max` keeps a compiler from adding the small parts first, which would lose them.
    let left = saturate((max(timing.x - frame.now.x, -3e38) + (timing.y - frame.now.y)) * timing.z);
    let cube = left * left * left;
    let line = curve.x + curve.y * (1.0 - left);
    return Motion(timing.w, curve.x, cube * left * line, cube * (curve.y * left - 4.0 * line) * timing.z, curve.zw);
}
