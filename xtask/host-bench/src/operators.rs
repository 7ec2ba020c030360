//! Each operator beside plain Rust, which leaves NaNs, zeros and long shifts as they come.

use math::array::Cpu;
use math::ops::{self, Binary, DivisionError, Unary, types};
use math::{Complex, bf16, f16};
use math_inputs::Swept;

use crate::kernel::{Forms, Kernel, OURS, one_at_a_time, over_views};
use crate::sweep::{ARRAY, Heat, SCALAR, Sweep};

/// The usual way to write an operator on a type.
#[rustfmt::skip] // It is a table.
macro_rules! plain {
    ($name:ident bool) => { plain!(bits $name bool) };
    ($name:ident f16) => { plain!(float $name f16, |x: f16| f16::from_f32(x.to_f32().trunc())) };
    ($name:ident bf16) => { plain!(float $name bf16, |x: bf16| bf16::from_f32(x.to_f32().trunc())) };
    ($name:ident f32) => { plain!(float $name f32, f32::trunc) };
    ($name:ident f64) => { plain!(float $name f64, f64::trunc) };
    ($name:ident complex_f32) => { plain!(float $name Complex<f32>, ()) };
    ($name:ident complex_f64) => { plain!(float $name Complex<f64>, ()) };

    (add $T:ident) => { $T::wrapping_add };
    (sub $T:ident) => { $T::wrapping_sub };
    (mul $T:ident) => { $T::wrapping_mul };
    (div $T:ident) => { $T::wrapping_div };
    (int_div $T:ident) => { $T::wrapping_div };
    (truncate_div $T:ident) => { $T::wrapping_div };
    (maximum $T:ident) => { <$T as Ord>::max };
    (minimum $T:ident) => { <$T as Ord>::min };
    (shift_left $T:ident) => { |a: $T, b: $T| a.unbounded_shl(b as u32) };
    (shift_right $T:ident) => { |a: $T, b: $T| a.unbounded_shr(b as u32) };
    (rounding_shift_right $T:ident) => {
        |a: $T, b: $T| a.unbounded_shr(b as u32) + (a.unbounded_shr(b as u32 - 1) & 1)
    };
    ($name:ident $T:ident) => { plain!(bits $name $T) };

    (bits bit_and $T:ty) => { |a: $T, b: $T| a & b };
    (bits bit_or $T:ty) => { |a: $T, b: $T| a | b };
    (bits bit_xor $T:ty) => { |a: $T, b: $T| a ^ b };
    (bits bit_not $T:ty) => { |a: $T| !a };
    (bits logical_and $T:ty) => { plain!(bits bit_and $T) };
    (bits logical_or $T:ty) => { plain!(bits bit_or $T) };
    (bits logical_xor $T:ty) => { plain!(bits bit_xor $T) };
    (bits logical_not $T:ty) => { plain!(bits bit_not $T) };

    (float add $T:ty, $trunc:expr) => { |a: $T, b: $T| a + b };
    (float sub $T:ty, $trunc:expr) => { |a: $T, b: $T| a - b };
    (float mul $T:ty, $trunc:expr) => { |a: $T, b: $T| a * b };
    (float maximum $T:ty, $trunc:expr) => { |a: $T, b: $T| if a > b || a.is_nan() { a } else { b } };
    (float minimum $T:ty, $trunc:expr) => { |a: $T, b: $T| if a < b || a.is_nan() { a } else { b } };
    (float truncate_div $T:ty, $trunc:expr) => { |a: $T, b: $T| $trunc(a / b) };
    (float div_no_nan $T:ty, $trunc:expr) => {
        |a: $T, b: $T| if b == <$T>::default() { b } else { a / b }
    };
    (float $div:ident $T:ty, $trunc:expr) => { |a: $T, b: $T| a / b };
}

/// Times every operator on each of its types.
#[allow(clippy::unnecessary_cast, reason = "one of the types is `u32`")]
pub fn enter(sweep: &mut Sweep) {
    macro_rules! all {
        ($($name:ident $operator:ident $arity:ident [$($element:ident)*]),*) => {$($(
            let peer = Forms::of("plain", plain!($name $element));
            $arity::<ops::$operator, types::$element>(sweep, peer);
        )*)*};
    }
    math::for_each_operator!(all);
}

/// An operator's outcome, which a caller unwraps.
trait Checked<T> {
    fn checked(self) -> T;
}

impl<T: Swept> Checked<T> for T {
    fn checked(self) -> T {
        self
    }
}

impl<T> Checked<T> for Result<T, DivisionError> {
    fn checked(self) -> T {
        self.expect("no division fails")
    }
}

fn unary<O: Unary<T>, T: Swept>(sweep: &mut Sweep, peer: Forms<T>) {
    let array = over_views(|a, _, output| Cpu::new().unary::<O, T>(a, output));
    time(sweep, O::NAME, [one_at_a_time(OURS, O::apply), array], peer);
}

fn binary<O: Binary<T, Output: Checked<T>>, T: Swept>(sweep: &mut Sweep, peer: Forms<T>) {
    let array = over_views(|a, b, output| Cpu::new().binary::<O, T>(a, b, output));
    let scalar = one_at_a_time(OURS, |a, b| O::call(a, b).checked());
    time(sweep, O::NAME, [scalar, array], peer);
}

fn time<T: Swept>(
    sweep: &mut Sweep,
    name: &'static str,
    [scalar, array]: [Kernel<T>; 2],
    peer: Forms<T>,
) {
    let heats = [
        Heat::new(SCALAR, scalar, vec![peer.scalar]),
        Heat::new(ARRAY, array, vec![peer.array]),
    ];
    sweep.time(name, heats);
}
