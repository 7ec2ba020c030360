//! Enclosures by directed rounding, from which compound references are built.

use std::cmp::Ordering;

use rug::Float as Big;
use rug::float::Round;
use rug::ops::{AssignRound, MulAssignRound};

/// The real numbers from `low` to `high`.
pub struct Interval {
    pub low: Big,
    pub high: Big,
}

impl Interval {
    /// Encloses one MPFR operation on exact operands: a point if the result is exact too.
    pub fn of<Operation>(precision: u32, operation: Operation) -> Self
    where
        Big: AssignRound<Operation, Round = Round, Ordering = Ordering>,
    {
        let (low, side) = Big::with_val_round(precision, operation, Round::Down);
        Self::from_below(low, side)
    }

    /// Encloses a value that was rounded down, to the given `side` of itself.
    pub fn from_below(low: Big, side: Ordering) -> Self {
        let mut high = low.clone();
        if side.is_lt() {
            high.next_up();
        }
        Self { low, high }
    }

    /// The image under an increasing function, which works in place and rounds as it is told.
    pub fn then_increasing(mut self, function: impl Fn(&mut Big, Round) -> Ordering) -> Self {
        function(&mut self.low, Round::Down);
        function(&mut self.high, Round::Up);
        self
    }

    /// The product with an exact factor.
    pub fn times(self, factor: &Big) -> Self {
        let multiply = |end: &mut Big, round| end.mul_assign_round(factor, round);
        if factor.is_sign_negative() {
            self.then_decreasing(multiply)
        } else {
            self.then_increasing(multiply)
        }
    }

    /// The image under a decreasing function, likewise.
    pub fn then_decreasing(self, function: impl Fn(&mut Big, Round) -> Ordering) -> Self {
        let Self {
            low: high,
            high: low,
        } = self;
        Self { low, high }.then_increasing(function)
    }
}
