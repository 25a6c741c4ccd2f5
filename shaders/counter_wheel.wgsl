// Where a wheel stands at this moment. `src/model/counter/gears.rs` explains the method, and plans the carries.

// As in that file.
const VISIBLE_CARRY = 90.0;
const SHUTTER = 16.666667;

struct Turn {
    // In symbols, below the radix.
    position: f32,
    // The symbols that pass in one exposure; negative when rolling down.
    streak: f32,
}

// At `index` is a motion, with the distance that a carry takes and the distance from one to the next. Then come
// the carries' `first`, `last`, `later` and `opening`. With no `first`, the motion is the wheel's own.
fn wheel_turn(index: u32, radix: f32, is_carry_fixed: bool) -> Turn {
    let motion = motion_at(index);
    let carries = data_texel(index + 2u);
    var lag = motion.distance;
    var pace = -motion.velocity;
    if carries.x > 0.0 {
        let remaining = abs(motion.distance);
        let speed = abs(motion.velocity);
        let period = motion.extra.y;
        let travelled = abs(motion.offset) - remaining;

        var whole = carries.z;
        var gap = carries.x - travelled;
        var size = carries.w;
        var room = carries.x;
        if travelled >= carries.x {
            whole = floor((remaining - carries.y) / period);
            gap = max(remaining - carries.y - whole * period, 0.0);
            size = 1.0;
            room = period;
        }
        let window = min(select(max(speed * VISIBLE_CARRY, motion.extra.x), motion.extra.x, is_carry_fixed), room);
        // Most carries of a fast wheel fall between frames, so its blur uses its mean speed.
        let mean = speed / period;
        let carrying = select(0.0, min(size * speed, window / SHUTTER) / window, gap < window);
        let way = select(0.0, sign(motion.offset), remaining > 0.0 && remaining >= carries.y);
        lag = (whole + size * min(gap, window) / window) * way;
        pace = select(carrying, max(mean, carrying), mean * SHUTTER > 0.5) * way;
    }
    let unwrapped = motion.end - lag;
    let position = unwrapped - radix * floor(unwrapped / radix);
    return Turn(select(0.0, position, position >= 0.0 && position < radix), pace * SHUTTER);
}

// The wheel that shows a place's digit divided by `stride`. It moves only when that quotient changes.
fn divided(turn: Turn, radix: f32, stride: f32) -> Turn {
    let digit = u32(turn.position);
    let is_carrying = (digit + 1u) % u32(stride) == 0u || digit + 1u == u32(radix);
    let streak = turn.streak / stride;
    return Turn(
        f32(digit / u32(stride)) + select(0.0, fract(turn.position), is_carrying),
        select(0.0, streak, is_carrying || abs(streak) > 0.5),
    );
}
