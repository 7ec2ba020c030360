//! Registers for the `fast` tier, where no rounding test hides a difference between targets.

use super::format::Float;
use super::register::{Arithmetic, Line, Register, Row};

/// A register whose every operation gives the same number on every target.
#[derive(Clone, Copy)]
pub struct Repeatable<R>(pub R);

/// Defines methods that are repeatable as they are.
macro_rules! forward {
    ($wrap:path => $output:ty: $($name:ident($($operand:ident),*))*) => {$(
        #[inline(always)]
        fn $name(self $(, $operand: Self)*) -> $output {
            $wrap(self.0.$name($($operand.0),*))
        }
    )*};
}

impl<R: Register> Arithmetic for Repeatable<R> {
    type Mask = R::Mask;

    const ON_CPU: bool = R::ON_CPU;
    const FAST: bool = true;

    forward! { Self => Self:
        add(other) sub(other) mul(other) div(other) mul_add(factor, addend) neg() abs() sqrt()
        ceil() floor() trunc() round_ties_even() add_bits(other)
    }

    forward! { core::convert::identity => R::Mask:
        less(other) unordered(other) magnitude_below(limit) bits_less(limit)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self::select(self.less(other), other, self)
    }

    /// Is within 1.3 units in `f32` and 1.01 in `f64`, up to an eighth of the greatest number.
    #[inline(always)]
    fn reciprocal(self) -> Self {
        // One step of Newton's squares the error.
        let (y, one) = (
            self.rough_reciprocal(),
            self.splat(super::Native::constant(1.0)),
        );
        y.mul_add(self.neg().mul_add(y, one), y)
    }

    /// Is within 2^-12.8 in `f32` and 2^-38 in `f64`.
    #[inline(always)]
    fn rough_reciprocal(self) -> Self {
        // Taking the bits from a constant negates the exponent, and leaves an error below 0.051.
        let (flipped, constant) = match R::SINGLE {
            true => (0xffff_ffff, 0x7ef3_11c8),
            false => (0xffff_ffff << 32, 0x7fde_6239 << 32),
        };
        let [flipped, constant] = [flipped, constant].map(R::Element::from_raw);
        let mut y = (self.xor_bits(self.splat(flipped))).add_bits(self.splat(constant));
        let one = self.splat(super::Native::constant(1.0));
        // Each of these steps cubes the error.
        for _ in 0..R::Element::BITS / 32 {
            let residual = self.neg().mul_add(y, one);
            y = y.mul_add(residual.mul_add(residual, residual), y);
        }
        y
    }

    #[inline(always)]
    fn clamped_magnitude(self, limit: Self) -> Self {
        if R::SINGLE || R::ON_CPU {
            return Self(self.0.clamped_magnitude(limit.0));
        }
        Self::select(self.magnitude_below(limit), self.abs(), limit)
    }
}

impl<R: Register> Register for Repeatable<R> {
    type Element = R::Element;
    type Machine = R::Machine;

    forward!(Self => Self: and_bits(other) xor_bits(other));

    #[inline(always)]
    fn load(machine: R::Machine, values: &[R::Element]) -> Self {
        Self(R::load(machine, values))
    }

    #[inline(always)]
    fn store(self, values: &mut [R::Element]) {
        self.0.store(values);
    }

    #[inline(always)]
    fn splat(self, value: R::Element) -> Self {
        Self(self.0.splat(value))
    }

    #[inline(always)]
    fn select(mask: R::Mask, yes: Self, no: Self) -> Self {
        Self(R::select(mask, yes.0, no.0))
    }

    #[inline(always)]
    fn shift_bits_left(self, count: u32) -> Self {
        Self(self.0.shift_bits_left(count))
    }

    #[inline(always)]
    fn shift_bits_right(self, count: u32) -> Self {
        Self(self.0.shift_bits_right(count))
    }

    #[inline(always)]
    fn look_up<const N: usize>(
        self,
        lowest_bit: u32,
        table: &[Row<R::Element>; N],
    ) -> (Self, Self) {
        let (first, second) = self.0.look_up(lowest_bit, table);
        (Self(first), Self(second))
    }

    #[inline(always)]
    fn pick(self, line: &Line) -> Self {
        Self(self.0.pick(line))
    }
}
