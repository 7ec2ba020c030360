// Compiled for the host and for the device, with `tier` standing for `math` or `math::fast`.

use math::bf16;

/// The length of a row, in groups of eight.
pub const ROW: usize = 512;

/// Adds the bias, which rounds to `bf16` as it would in a layer of its own, and applies GELU.
#[inline(always)]
pub fn activate(values: [bf16; 8], bias: [bf16; 8]) -> [bf16; 8] {
    tier::gelu(core::array::from_fn(|lane| {
        math::ops::add(values[lane], bias[lane])
    }))
}

#[cfg(target_arch = "nvptx64")]
use math_gpu::kernel::{Thread, Vector};

#[cfg(target_arch = "nvptx64")]
math_gpu::kernel! {
    unsafe fn program(input: *const Vector, output: *mut Vector, len: usize, bias: *const Vector) {
        let item = Thread::current().item();
        if item < len {
            // SAFETY: both arrays have `len` vectors and the bias has `ROW`, and no other thread
            // has this item.
            unsafe {
                let (values, bias) = (Vector::load(input.add(item)), Vector::load(bias.add(item % ROW)));
                Vector::pack(activate(values.unpack(), bias.unpack())).store(output.add(item));
            }
        }
    }
}
