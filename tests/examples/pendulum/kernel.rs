// Compiled for the host and for the device, with `tier` standing for `math` or `math::fast`.

use math::{Strict, fma};

const GRAVITY: f32 = 9.81;
const TIME_STEP: f32 = 1.0 / 4096.0;

/// Returns the angles of two unit rods with equal masses, so many steps after they are let go.
#[inline(always)]
pub fn swing(angles: [f32; 2], steps: u32) -> [f32; 2] {
    let [mut upper, mut lower] = angles.map(Strict::new);
    let [mut upper_rate, mut lower_rate, two, step] = [0.0, 0.0, 2.0, TIME_STEP].map(Strict::new);
    for _ in 0..steps {
        let (sin, cos) = tier::sincos(upper - lower);
        let [upper_sin, lower_sin] = tier::sin([upper, lower]);
        // The accelerations solve 2 a + cos b = p and cos a + b = q.
        let p = fma(lower_rate * lower_rate, -sin, upper_sin * (-2.0 * GRAVITY));
        let q = fma(upper_rate * upper_rate, sin, lower_sin * -GRAVITY);
        let share = step / fma(-cos, cos, two);
        upper_rate = fma(fma(-cos, q, p), share, upper_rate);
        lower_rate = fma(fma(-cos, p, q + q), share, lower_rate);
        upper = fma(upper_rate, step, upper);
        lower = fma(lower_rate, step, lower);
    }
    [upper.get(), lower.get()]
}

#[cfg(target_arch = "nvptx64")]
math_gpu::kernel! {
    unsafe fn program(starts: *const [f32; 2], ends: *mut [f32; 2], len: usize, steps: *const u32) {
        let item = math_gpu::kernel::Thread::current().item();
        if item < len {
            // SAFETY: both arrays have `len` elements, and no other thread has this item.
            unsafe { *ends.add(item) = swing(*starts.add(item), *steps) }
        }
    }
}
