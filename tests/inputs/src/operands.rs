//! Operands for operators and intrinsics.

use std::array::from_fn;

use math::ops::Element;
use math::{Complex, Float, bf16, f16};
use rand::RngExt;

use super::{every_half, random, specials, varied, with_both_signs};
use crate::format::Format;

const SEED: u32 = 4;

/// A type with a sample of operands.
pub trait Operand: Element {
    /// Every combination of edge values, and then a few times `count` seeded tuples.
    fn tuples<const N: usize>(count: usize) -> Vec<[Self; N]>;
}

/// Every tuple of `values`.
fn combinations<X: Copy, const N: usize>(values: &[X]) -> Vec<[X; N]> {
    let digit =
        |number: usize, place: usize| number / values.len().pow(place as u32) % values.len();
    let tuple = |number| from_fn(|place| values[digit(number, place)]);
    (0..values.len().pow(N as u32)).map(tuple).collect()
}

impl Operand for bool {
    fn tuples<const N: usize>(_: usize) -> Vec<[bool; N]> {
        combinations(&[false, true])
    }
}

/// An 8-bit type gets every tuple. A wider one gets magnitudes of every length.
fn integers<X: Element, const N: usize>(count: usize) -> Vec<[X; N]> {
    let width = 8 * size_of::<X>() as i128;
    let integer = |n: i128| X::from_pattern(n.cast_unsigned());
    if width == 8 {
        return combinations(&Vec::from_iter((0..256).map(integer)));
    }
    let centres = [0, 3, width, -width, 256, 1 << (width / 2), 1 << (width - 1)];
    let edges = centres.into_iter().flat_map(|n| n - 1..=n + 1).map(integer);
    let random = &mut random(SEED, 0);
    let mut any = |_| integer(random.random::<i128>() >> (128 - random.random_range(1..=width)));
    let mut tuples = combinations(&Vec::from_iter(edges));
    tuples.extend((0..count).map(|_| from_fn(&mut any)));
    tuples
}

/// Tuples of like kind, tuples of any bits, and tuples whose last value nearly cancels the others.
fn seeded_floats<T: Float, const N: usize>(count: usize) -> Vec<[T; N]> {
    let columns: [_; N] = from_fn(|column| varied::<T>(SEED, column as u32, count));
    let random = &mut random(SEED, 1);
    let mut tuples = Vec::new();
    for row in (0..count).map(|row| columns.each_ref().map(|column| column[row])) {
        let balance = match row.map(T::widen)[..] {
            [a, _] => a,
            [a, b, _] => a * b,
            [a, b, c, _] => a * c / b,
            _ => row[0].widen(),
        };
        let side = if random.random() { 1.0 } else { -1.0 };
        let mut cancelling = row;
        cancelling[N - 1] = T::nearest(side * balance).stepped(random.random_range(-2..=2));
        tuples.extend([
            row,
            cancelling,
            from_fn(|_| T::from_low_bits(random.random())),
        ]);
    }
    tuples
}

/// The values of `T` at and beside the tie above each finite `narrow` value.
pub fn around_ties<T: Float, U: Float>(narrow: impl IntoIterator<Item = U>) -> Vec<T> {
    let tie = |x: U| {
        let inner = x.decode();
        let step = match x.stepped(1).decode() - inner {
            step if step.is_finite() => step,
            _ => inner - x.stepped(-1).decode(),
        };
        T::nearest(inner + step / 2.0)
    };
    let ties = narrow
        .into_iter()
        .filter(|x| x.decode().is_finite())
        .map(tie);
    ties.flat_map(|x| [-1, 0, 1].map(|steps| x.stepped(steps)))
        .collect()
}

/// A lone operand is also every half, or lies around a narrower type's ties.
fn floats<T: Float, const N: usize>(count: usize) -> Vec<[T; N]> {
    let mut edges = with_both_signs([1.0, 3.0, 0.1].map(T::nearest));
    edges.extend(
        specials::<T>()
            .into_iter()
            .filter(|x| N < 3 || !x.decode().is_nan()),
    );
    edges.push(T::from_raw(T::INFINITY_BITS + 1));
    if N == 1 && T::BITS == 16 {
        edges = every_half();
    } else if N == 1 {
        edges.extend(around_ties::<T, f16>(varied(SEED, 0, count)));
        edges.extend(around_ties::<T, bf16>(varied(SEED, 0, count)));
        edges.extend(around_ties::<T, f32>(varied(SEED, 0, count)));
    }
    [combinations(&edges), seeded_floats(count)].concat()
}

/// Takes up to two operands. Some of the seeded ones have a zero part.
fn complex<T: Float, const N: usize>(count: usize) -> Vec<[Complex<T>; N]> {
    let bits = [0, 1, T::INFINITY_BITS - 1, T::INFINITY_BITS];
    let mut edges = with_both_signs(bits.map(T::from_raw));
    edges.extend([1.0, f64::NAN].map(T::nearest));
    let mut seeded = seeded_floats::<T, 4>(count);
    for (index, parts) in seeded.iter_mut().step_by(7).enumerate() {
        parts[index % 4] = T::default();
    }
    let pair =
        |parts: [T; 4]| from_fn(|index| Complex::new(parts[2 * index], parts[2 * index + 1]));
    combinations(&edges)
        .into_iter()
        .chain(seeded)
        .map(pair)
        .collect()
}

macro_rules! operands {
    ($($sample:ident: $($element:ty),*;)*) => {$($(
        impl Operand for $element {
            fn tuples<const N: usize>(count: usize) -> Vec<[Self; N]> {
                $sample(count)
            }
        }
    )*)*};
}

operands! {
    integers: i8, i16, i32, i64, u8, u16, u32, u64;
    floats: f16, bf16, f32, f64;
    complex: Complex<f32>, Complex<f64>;
}
