//! Two registers that act as one of twice the width.
//!
//! Their operations alternate, which hides latency, and they share every branch. Unlike an array,
//! a tree of these needs no loop unrolled before it can stay in registers.
//!
//! A debug build does not inline their methods. It gives each temporary its own stack slot, and a
//! long function would need megabytes.

use half::{bf16, f16};

use super::register::{Arithmetic, Line, Mask, Register, Row, Single};

/// The lower lanes and the upper lanes.
#[derive(Clone, Copy)]
// rustc packs a small aggregate of masks into an integer, and rust-cuda's LLVM never unpacks it.
#[cfg_attr(target_arch = "nvptx64", repr(align(32)))]
pub struct Two<R>(pub R, pub R);

pub type Four<R> = Two<Two<R>>;

/// Defines methods that apply to each side in turn.
macro_rules! each_side {
    ($($name:ident($($operand:ident),*) -> $output:ty;)*) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn $name(self $(, $operand: Self)*) -> $output {
            Two(self.0.$name($($operand.0),*), self.1.$name($($operand.1),*))
        }
    )*};
}

impl<M: Mask> Mask for Two<M> {
    const LANES: usize = 2 * M::LANES;

    each_side! {
        and(other) -> Self;
        or(other) -> Self;
        not() -> Self;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(self) -> bool {
        self.0.or(self.1).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each<V: FnMut(usize)>(self, first: usize, visit: V) -> V {
        self.1
            .for_each(first + M::LANES, self.0.for_each(first, visit))
    }
}

impl<R: Arithmetic> Arithmetic for Two<R> {
    type Mask = Two<R::Mask>;

    const ON_CPU: bool = R::ON_CPU;
    const FAST: bool = R::FAST;
    const PICKS_AT_ONCE: bool = R::PICKS_AT_ONCE;

    each_side! {
        add(other) -> Self;
        sub(other) -> Self;
        mul(other) -> Self;
        div(other) -> Self;
        mul_add(factor, addend) -> Self;
        neg() -> Self;
        abs() -> Self;
        ceil() -> Self;
        sqrt() -> Self;
        floor() -> Self;
        trunc() -> Self;
        round_ties_even() -> Self;
        max(other) -> Self;
        reciprocal() -> Self;
        reciprocal_sqrt() -> Self;
        near_sqrt() -> Self;
        quotient(divisor) -> Self;
        less(other) -> Self::Mask;
        unordered(other) -> Self::Mask;
        magnitude_below(limit) -> Self::Mask;
        clamped_magnitude(limit) -> Self;
        add_bits(other) -> Self;
        bits_less(limit) -> Self::Mask;
    }
}

impl<R: Register> Register for Two<R> {
    type Element = R::Element;
    type Machine = R::Machine;

    each_side! {
        and_bits(other) -> Self;
        xor_bits(other) -> Self;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn load(machine: R::Machine, values: &[R::Element]) -> Self {
        Two(
            R::load(machine, values),
            R::load(machine, &values[R::LANES..]),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store(self, values: &mut [R::Element]) {
        self.0.store(values);
        self.1.store(&mut values[R::LANES..]);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn splat(self, value: R::Element) -> Self {
        let side = self.0.splat(value);
        Two(side, side)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Two(
            R::select(mask.0, yes.0, no.0),
            R::select(mask.1, yes.1, no.1),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift_bits_left(self, count: u32) -> Self {
        Two(self.0.shift_bits_left(count), self.1.shift_bits_left(count))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift_bits_right(self, count: u32) -> Self {
        Two(
            self.0.shift_bits_right(count),
            self.1.shift_bits_right(count),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn look_up<const N: usize>(
        self,
        lowest_bit: u32,
        table: &[Row<R::Element>; N],
    ) -> (Self, Self) {
        let lower = self.0.look_up(lowest_bit, table);
        let upper = self.1.look_up(lowest_bit, table);
        (Two(lower.0, upper.0), Two(lower.1, upper.1))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pick(self, line: &Line) -> Self {
        Two(self.0.pick(line), self.1.pick(line))
    }
}

impl<R: Single> Single for Two<R> {
    type Double = Two<R::Double>;

    each_side! {
        widen() -> Self::Double;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow(double: Self::Double) -> Self {
        Two(R::narrow(double.0), R::narrow(double.1))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn load_f16(machine: R::Machine, values: &[f16]) -> Self {
        Two(
            R::load_f16(machine, values),
            R::load_f16(machine, &values[R::LANES..]),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store_f16(self, values: &mut [f16]) {
        self.0.store_f16(values);
        self.1.store_f16(&mut values[R::LANES..]);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn load_bf16(machine: R::Machine, values: &[bf16]) -> Self {
        Two(
            R::load_bf16(machine, values),
            R::load_bf16(machine, &values[R::LANES..]),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store_bf16(self, values: &mut [bf16]) {
        self.0.store_bf16(values);
        self.1.store_bf16(&mut values[R::LANES..]);
    }
}
