//! The arguments of one call, so that each check is written once for both arities.

use math::Float;
use math::probe::{Arity, OneArgument, TwoArguments};

use crate::mismatch::show;
use crate::subject::{Subject, listed};
use crate::{digest, inputs};

/// A `T`, or a pair of them.
pub trait Arguments<T: Float>: Copy + Default + Send + Sync + 'static {
    /// The library's name for this many.
    type Arity: Arity<Of<T> = Self>;

    /// How many there are.
    const COUNT: usize = Self::Arity::COUNT;

    /// Every function that takes these.
    fn subjects() -> Vec<Subject<T, Self>> {
        listed()
    }

    /// Calls `with` on one slice for each argument.
    fn in_columns<Y>(rows: &[Self], with: impl FnOnce([&[T]; 2]) -> Y) -> Y;

    /// The special values, in every combination.
    fn specials() -> Vec<Self>;

    /// Those, and others at which behaviour changes.
    fn edges() -> Vec<Self>;

    /// A chunk of seeded inputs, on the terms of [`inputs::varied`].
    fn varied(seed: u32, chunk: u32, len: usize) -> Vec<Self>;

    /// The fixed sample that digests pin.
    fn sample() -> Vec<Self>;

    /// Each argument in turn.
    fn each(self) -> impl Iterator<Item = T> {
        (0..Self::COUNT).map(move |index| Self::Arity::nth::<T>(self, index))
    }

    /// Makes each argument from its index.
    fn from_fn(make: impl FnMut(usize) -> T) -> Self {
        Self::Arity::from_fn(make)
    }

    /// Writes them in hex and in decimal.
    fn shown(self) -> String {
        Vec::from_iter(self.each().map(show)).join(", ")
    }
}

impl<T: Float> Arguments<T> for T {
    type Arity = OneArgument;

    fn in_columns<Y>(rows: &[T], with: impl FnOnce([&[T]; 2]) -> Y) -> Y {
        with([rows; 2])
    }

    fn specials() -> Vec<T> {
        inputs::specials()
    }

    fn edges() -> Vec<T> {
        inputs::edges()
    }

    fn varied(seed: u32, chunk: u32, len: usize) -> Vec<T> {
        inputs::varied(seed, chunk, len)
    }

    fn sample() -> Vec<T> {
        digest::sample()
    }
}

impl<T: Float> Arguments<T> for [T; 2] {
    type Arity = TwoArguments;

    fn in_columns<Y>(rows: &[Self], with: impl FnOnce([&[T]; 2]) -> Y) -> Y {
        let (first, second): (Vec<T>, Vec<T>) = rows.iter().map(|&[x, y]| (x, y)).unzip();
        with([&first, &second])
    }

    fn specials() -> Vec<Self> {
        inputs::special_pairs()
    }

    fn edges() -> Vec<Self> {
        inputs::edge_pairs()
    }

    fn varied(seed: u32, chunk: u32, len: usize) -> Vec<Self> {
        inputs::varied_pairs(seed, chunk, len)
    }

    fn sample() -> Vec<Self> {
        let (first, second) = (digest::sample(), digest::second_sample());
        first.into_iter().zip(second).map(Into::into).collect()
    }
}
