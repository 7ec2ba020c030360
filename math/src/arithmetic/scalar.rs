//! `f32` and `f64` as registers of one lane: the part that the host and the GPU share.

use core::hint::select_unpredictable;

use half::{bf16, f16};

#[cfg(target_arch = "nvptx64")]
use super::device::convert;
#[cfg(not(target_arch = "nvptx64"))]
use super::host::convert;
use super::register::{Arithmetic, Line, Mask, Native, Register, Row, Single};

impl Native for f32 {
    #[inline(always)]
    fn constant(value: f64) -> Self {
        value as f32
    }

    #[inline(always)]
    fn table<'a, const N: usize>(
        single: &'a [Row<f32>; N],
        _: &'a [Row<f64>; N],
    ) -> &'a [Row<f32>; N] {
        single
    }
}

impl Native for f64 {
    #[inline(always)]
    fn constant(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn table<'a, const N: usize>(
        _: &'a [Row<f32>; N],
        double: &'a [Row<f64>; N],
    ) -> &'a [Row<f64>; N] {
        double
    }
}

impl Mask for bool {
    const LANES: usize = 1;

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn not(self) -> Self {
        !self
    }

    #[inline(always)]
    fn any(self) -> bool {
        self
    }

    #[inline(always)]
    fn for_each<V: FnMut(usize)>(self, first: usize, mut visit: V) -> V {
        if self {
            visit(first);
        }
        visit
    }
}

impl<T: Native + Arithmetic<Mask = bool>> Register for T {
    type Element = T;
    type Machine = ();

    #[inline(always)]
    fn load((): (), values: &[T]) -> T {
        values[0]
    }

    #[inline(always)]
    fn store(self, values: &mut [T]) {
        values[0] = self;
    }

    #[inline(always)]
    fn splat(self, value: T) -> T {
        value
    }

    #[inline(always)]
    fn select(mask: bool, yes: T, no: T) -> T {
        // On integers, because an optimiser may take any float NaN for any other.
        T::from_raw(select_unpredictable(mask, yes.to_raw(), no.to_raw()))
    }

    #[inline(always)]
    fn and_bits(self, other: T) -> T {
        T::from_raw(self.to_raw() & other.to_raw())
    }

    #[inline(always)]
    fn xor_bits(self, other: T) -> T {
        T::from_raw(self.to_raw() ^ other.to_raw())
    }

    #[inline(always)]
    fn shift_bits_left(self, count: u32) -> T {
        T::from_raw(self.to_raw() << count)
    }

    #[inline(always)]
    fn shift_bits_right(self, count: u32) -> T {
        T::from_raw(self.to_raw() >> count)
    }

    #[inline(always)]
    fn look_up<const N: usize>(self, lowest_bit: u32, table: &[Row<T>; N]) -> (T, T) {
        let number =
            (self.to_raw() >> lowest_bit) as u32 & const { N.next_power_of_two() as u32 - 1 };
        let number = number.min(const { N as u32 - 1 });
        // SAFETY: the number is below `N`. rust-cuda cannot see that, and would keep a check.
        let Row([first, second]) = unsafe { *table.get_unchecked(number as usize) };
        (first, second)
    }

    #[inline(always)]
    fn pick(self, line: &Line) -> T {
        T::constant(line.0[(self.to_raw() as u32 & 15) as usize])
    }
}

impl Single for f32 {
    type Double = f64;

    #[inline(always)]
    fn widen(self) -> f64 {
        convert::f32_to_f64(self)
    }

    #[inline(always)]
    fn narrow(double: f64) -> f32 {
        convert::f64_to_f32(double)
    }

    #[inline(always)]
    fn load_f16((): (), values: &[f16]) -> f32 {
        convert::f16_to_f32(values[0])
    }

    #[inline(always)]
    fn store_f16(self, values: &mut [f16]) {
        values[0] = convert::f32_to_f16(self);
    }

    #[inline(always)]
    fn load_bf16((): (), values: &[bf16]) -> f32 {
        convert::bf16_to_f32(values[0])
    }

    #[inline(always)]
    fn store_bf16(self, values: &mut [bf16]) {
        // The limit keeps a NaN from rounding up into the sign bit.
        let bits = self.to_bits().cast_signed().min(0x7fff_0000) + 0x8000;
        values[0] = bf16::from_bits((bits >> 16) as u16);
    }
}
