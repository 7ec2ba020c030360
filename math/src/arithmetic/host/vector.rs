//! SIMD vectors as registers.

use core::hint::black_box;
use core::marker::PhantomData;

use fearless_simd::{Simd, prelude::*};

use crate::arithmetic::format::Float;
use crate::arithmetic::register::{Arithmetic, Line, Mask, Native, Register, Row};

/// A vector `V` of the instruction set `S`.
#[derive(Clone, Copy)]
pub struct Vector<S, V>(pub(super) V, PhantomData<S>);

/// The result of comparing two [`Vector`]s.
#[derive(Clone, Copy)]
pub struct VectorMask<S: Simd, V: SimdBase<S>>(V::Mask);

impl<S: Simd, V: SimdFloat<S>> Vector<S, V> {
    #[inline(always)]
    pub(super) fn new(lanes: V) -> Self {
        Self(lanes, PhantomData)
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: V::Bits) -> Self {
        Self::new(V::from_bits(bits))
    }
}

impl<S: Simd, V: SimdBase<S>> Mask for VectorMask<S, V> {
    const LANES: usize = V::LEN;

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.any_true()
    }

    #[inline(always)]
    fn for_each<F: FnMut(usize)>(self, first: usize, mut visit: F) -> F {
        let mut lanes = self.0.to_bitmask();
        while lanes != 0 {
            visit(first + lanes.trailing_zeros() as usize % V::LEN);
            lanes &= lanes - 1;
        }
        visit
    }
}

/// Defines methods that `fearless_simd` has under some name.
macro_rules! forward {
    ($wrap:path => $output:ty: $($name:ident($($operand:ident),*) = $theirs:path;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $operand: Self)*) -> $output {
            $wrap($theirs(self.0 $(, $operand.0)*))
        }
    )*};
}

impl<S: Simd, V: SimdFloat<S>> Arithmetic for Vector<S, V> {
    type Mask = VectorMask<S, V>;

    const ON_CPU: bool = true;
    const PICKS_AT_ONCE: bool = size_of::<V>() == 64;

    forward! { Self::new => Self:
        add(other) = V::add;
        sub(other) = V::sub;
        mul(other) = V::mul;
        div(other) = V::div;
        mul_add(factor, addend) = V::mul_add_precise;
        neg() = V::neg;
        abs() = V::abs;
        ceil() = V::ceil;
        sqrt() = V::sqrt;
        floor() = V::floor;
        trunc() = V::trunc;
        round_ties_even() = V::round_ties_even;
        max(other) = V::max;
        reciprocal() = V::recip;
        quotient(divisor) = V::div;
    }

    forward! { VectorMask => Self::Mask:
        less(other) = V::simd_lt;
    }

    #[inline(always)]
    fn unordered(self, other: Self) -> Self::Mask {
        VectorMask(self.0.is_nan() | other.0.is_nan())
    }

    #[inline(always)]
    fn clamped_magnitude(self, limit: Self) -> Self {
        Self::new(self.0.abs().min(limit.0))
    }

    #[inline(always)]
    fn add_bits(self, other: Self) -> Self {
        Self::from_bits(self.0.to_bits() + other.0.to_bits())
    }

    #[inline(always)]
    fn bits_less(self, limit: Self) -> Self::Mask {
        VectorMask(
            self.0
                .to_bits()
                .cast_signed()
                .simd_lt(limit.0.to_bits().cast_signed()),
        )
    }
}

impl<S: Simd, V: SimdFloat<S, Element: Native>> Register for Vector<S, V> {
    type Element = V::Element;
    type Machine = S;

    #[inline(always)]
    fn shift_bits_right(self, count: u32) -> Self {
        Self::from_bits(self.0.to_bits() >> count)
    }

    #[inline(always)]
    fn load(simd: S, values: &[V::Element]) -> Self {
        Self::new(V::from_slice(simd, &values[..V::LEN]))
    }

    #[inline(always)]
    fn store(self, values: &mut [V::Element]) {
        self.0.store_slice(&mut values[..V::LEN]);
    }

    #[inline(always)]
    fn splat(self, value: V::Element) -> Self {
        Self::new(V::splat(self.0.token(), value))
    }

    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Self::new(mask.0.select(yes.0, no.0))
    }

    #[inline(always)]
    fn and_bits(self, other: Self) -> Self {
        Self::from_bits(self.0.to_bits() & other.0.to_bits())
    }

    #[inline(always)]
    fn xor_bits(self, other: Self) -> Self {
        Self::from_bits(self.0.to_bits() ^ other.0.to_bits())
    }

    #[inline(always)]
    fn shift_bits_left(self, count: u32) -> Self {
        Self::from_bits(self.0.to_bits() << count)
    }

    // Loading whole rows and transposing them beats one gather instruction per column.
    #[inline(always)]
    fn look_up<const N: usize>(
        self,
        lowest_bit: u32,
        table: &[Row<V::Element>; N],
    ) -> (Self, Self) {
        let simd = self.0.token();
        let constant = |bits| V::splat(simd, V::Element::from_raw(bits as u64)).to_bits();
        let mut numbers = (self.0.to_bits() >> lowest_bit) & constant(N.next_power_of_two() - 1);
        if !N.is_power_of_two() {
            numbers = numbers.min(constant(N - 1));
        }
        let offsets = V::from_bits(numbers << size_of::<Row<V::Element>>().ilog2());
        // A trip through memory spares the vector units a shuffle per lane.
        let offsets = black_box(&offsets).as_slice();
        let row = |lane: usize| {
            // SAFETY: each offset is that of a row whose number is below `N`.
            unsafe { &(*table.as_ptr().byte_add(offsets[lane].to_raw() as usize)).0 }
        };
        let (mut lower, mut upper) = (self.0, self.0);
        for pair in 0..V::LEN / 2 {
            for (rows, row) in [
                (&mut lower, row(pair)),
                (&mut upper, row(V::LEN / 2 + pair)),
            ] {
                if Self::SINGLE {
                    [rows[2 * pair], rows[2 * pair + 1]] = *row;
                } else {
                    let everywhere = V::block_splat(V::Block::from_slice(simd, row));
                    *rows =
                        V::Mask::from_bitmask(simd, 0b11 << (2 * pair)).select(everywhere, *rows);
                }
            }
        }
        let (first, second) = lower.deinterleave(upper);
        (Self::new(first), Self::new(second))
    }

    #[inline(always)]
    fn pick(self, line: &Line) -> Self {
        let mut lanes = self.0;
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = lanes.token().level().as_avx512()
            && !Self::SINGLE
        {
            let numbers = core::array::from_fn(|lane| lanes[lane].to_raw());
            for (lane, entry) in lanes
                .as_mut_slice()
                .iter_mut()
                .zip(permute(avx512, numbers, line))
            {
                *lane = V::Element::constant(entry);
            }
            return Self::new(lanes);
        }
        for lane in lanes.as_mut_slice() {
            *lane = V::Element::constant(line.0[lane.to_raw() as usize & 15]);
        }
        Self::new(lanes)
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// Picks eight entries with one instruction.
    #[inline(always)]
    fn permute(simd: Avx512, numbers: [u64; 8], line: &Line) -> [f64; 8] {
        use fearless_simd::{f64x8, u64x8};

        let numbers: u64x8<_> = numbers.simd_into(simd);
        let lower = f64x8::from_slice(simd, &line.0[..8]);
        let upper = f64x8::from_slice(simd, &line.0[8..]);
        let entries: f64x8<_> =
            core::arch::x86_64::_mm512_permutex2var_pd(lower.into(), numbers.into(), upper.into())
                .simd_into(simd);
        entries.into()
    }
);
