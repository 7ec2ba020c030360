//! What a target must provide for the algorithms to run on it.

use half::{bf16, f16};

use super::format::Float;

/// The two types that hardware computes in.
pub trait Native: Float {
    /// Converts a constant that this type holds exactly.
    fn constant(value: f64) -> Self;

    /// Returns the table of this type.
    fn table<'a, const N: usize>(
        single: &'a [Row<f32>; N],
        double: &'a [Row<f64>; N],
    ) -> &'a [Row<Self>; N];
}

/// Two table entries that one load fetches.
///
/// Scattered loads are fastest on a GPU when rows are this wide and densely packed, so a table with
/// four columns is stored as two tables.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Row<T>(pub [T; 2]);

/// A table so short that it fills two vector registers, or one line of a GPU's cache.
#[repr(C, align(128))]
pub struct Line(pub [f64; 16]);

/// One truth value per lane.
pub trait Mask: Copy {
    /// How many lanes there are.
    const LANES: usize;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn not(self) -> Self;
    fn any(self) -> bool;

    /// Calls `visit` with the number of each true lane, counting from `first`, and returns it.
    fn for_each<V: FnMut(usize)>(self, first: usize, visit: V) -> V;

    /// Tells whether any lane is true, and tells the compiler not to expect it.
    #[inline(always)]
    fn rarely_any(self) -> bool {
        if self.any() {
            core::hint::cold_path();
            if super::ON_CPU {
                // Without a side effect, a short branch becomes a selection that every call waits
                // for.
                core::hint::black_box(());
            }
            true
        } else {
            false
        }
    }
}

/// The operations that each target spells in its own way. No build setting fuses, flushes or
/// approximates them.
///
/// A NaN result may have any bits.
pub trait Arithmetic: Copy {
    type Mask: Mask;

    /// Whether this runs on a CPU, where long chains of dependent operations and underflows cost
    /// time. A GPU pays only for each operation.
    const ON_CPU: bool;
    /// Whether this computes for the `fast` tier, and so is [`Repeatable`](super::Repeatable).
    const FAST: bool = false;
    /// Whether [`Register::pick`] is one instruction, so that several beat a [`Register::look_up`].
    const PICKS_AT_ONCE: bool = false;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// Rounds once, for any operands. On a GPU that is a subroutine: see [`Self::quotient`].
    fn div(self, other: Self) -> Self;
    /// Returns `self * factor + addend`, rounded once.
    fn mul_add(self, factor: Self, addend: Self) -> Self;
    fn neg(self) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn ceil(self) -> Self;
    fn floor(self) -> Self;
    fn trunc(self) -> Self;
    fn round_ties_even(self) -> Self;
    /// Returns the greater operand, or either if they are equal or unordered.
    fn max(self, other: Self) -> Self;

    /// Returns `1 / self` within one ulp, if both are normal. Targets differ in the last bit.
    fn reciprocal(self) -> Self;

    /// Does the same, but in the `fast` tier only to half the bits, for a caller that corrects it.
    #[inline(always)]
    fn rough_reciprocal(self) -> Self {
        self.reciprocal()
    }

    /// Returns `1 / √self` within 4 units, if `self` is positive and normal.
    #[inline(always)]
    fn reciprocal_sqrt(self) -> Self {
        self.sqrt().reciprocal()
    }

    /// Returns `√self` within 2 units, if `self` is zero or normal. Targets differ.
    #[inline(always)]
    fn near_sqrt(self) -> Self {
        self.sqrt()
    }

    /// Returns `self / divisor` within 3 units, on the terms of [`Self::reciprocal`].
    #[inline(always)]
    fn quotient(self, divisor: Self) -> Self {
        self.mul(divisor.reciprocal())
    }

    fn less(self, other: Self) -> Self::Mask;
    /// Tells whether either operand is NaN.
    fn unordered(self, other: Self) -> Self::Mask;

    /// Tells whether `|self| < limit`, for a limit in [2^-1000, 2^1000] with at most 21 bits.
    #[inline(always)]
    fn magnitude_below(self, limit: Self) -> Self::Mask {
        self.abs().less(limit)
    }

    /// Returns `|self|` if that is below a limit as in [`Self::magnitude_below`], and otherwise the
    /// limit or up to 2^-20 of it more. A NaN gives either that or NaN.
    fn clamped_magnitude(self, limit: Self) -> Self;

    /// Adds the bit patterns as integers, wrapping. Nothing may carry into an `f64`'s upper half.
    fn add_bits(self, other: Self) -> Self;
    /// Compares the bit patterns as signed integers. The lower half of an `f64` limit is zero.
    fn bits_less(self, limit: Self) -> Self::Mask;
}

/// Some lanes of `f32` or `f64`, with access to their bits.
pub trait Register: Arithmetic {
    type Element: Native;
    /// Proof that the CPU has this register's instructions.
    type Machine: Copy;

    const LANES: usize = <Self::Mask as Mask>::LANES;
    /// Whether this is one scalar on a CPU, where work on the bits means a slow trip to the integer
    /// registers and back.
    const LONE_ON_CPU: bool = Self::LANES == 1 && Self::ON_CPU;
    /// Whether the lanes are `f32`.
    const SINGLE: bool = <Self::Element as Float>::BITS == 32;
    /// The greatest relative error of one rounding. Error budgets count in these.
    const UNIT: f64 = super::power_of_two(-(<Self::Element as Float>::PRECISION as i32));

    /// Reads the first [`Self::LANES`] values.
    fn load(machine: Self::Machine, values: &[Self::Element]) -> Self;
    /// Writes the first [`Self::LANES`] values.
    fn store(self, values: &mut [Self::Element]);
    /// Returns a register like `self` with `value` in every lane.
    fn splat(self, value: Self::Element) -> Self;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    fn and_bits(self, other: Self) -> Self;
    fn xor_bits(self, other: Self) -> Self;
    fn shift_bits_left(self, count: u32) -> Self;
    fn shift_bits_right(self, count: u32) -> Self;

    /// Returns the row numbered by each lane's bits from `lowest_bit` up, modulo the table's length
    /// rounded up to a power of two. A number past the end gives the last row.
    fn look_up<const N: usize>(
        self,
        lowest_bit: u32,
        table: &[Row<Self::Element>; N],
    ) -> (Self, Self);

    /// Returns the entry numbered by each lane's lowest four bits.
    fn pick(self, line: &Line) -> Self;
}

/// Lanes of `f64`.
pub trait Double: Register<Element = f64> {}

impl<R: Register<Element = f64>> Double for R {}

/// Lanes of `f32`, with conversions to as many lanes of the other types.
pub trait Single: Register<Element = f32> {
    type Double: Register<Element = f64, Machine = Self::Machine>;

    fn widen(self) -> Self::Double;
    fn narrow(double: Self::Double) -> Self;

    fn load_f16(machine: Self::Machine, values: &[f16]) -> Self;
    /// Rounds to nearest. A NaN must be canonical, as an `f32` or as an `f16`.
    fn store_f16(self, values: &mut [f16]);

    fn load_bf16(machine: Self::Machine, values: &[bf16]) -> Self;
    /// Rounds to nearest, with ties away from zero. A NaN must be canonical, and may be so as an
    /// `f32` only on a GPU.
    fn store_bf16(self, values: &mut [bf16]);
}

/// Work that can run on registers of any width.
pub trait Job {
    /// Does the work. To reach the machine's instructions, this must be inlined throughout.
    fn run<R: Single>(&mut self, machine: R::Machine);
}

/// A closure is a job whose loops the compiler vectorises by itself.
impl<F: FnMut()> Job for F {
    #[inline(always)]
    fn run<R: Single>(&mut self, _: R::Machine) {
        self();
    }
}
