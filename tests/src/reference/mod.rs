//! The reference: MPFR's value, rounded once. It shares no arithmetic with `math`.

mod activations;
mod complex;
mod functions;
mod interval;
mod rounding;

use math::Float;
use rug::Float as Big;

use crate::arguments::Arguments;
use crate::case::Case;
use crate::format::{Format, power_of_two};
pub use complex::division_error;
use interval::Interval;
use rounding::{round, unrounded};

/// The precisions tried in turn. The first is enough for an `Unrounded`, and the last for a tie
/// that a term 2^-2148 times as large breaks.
const PRECISIONS: [u32; 4] = [128, 512, 2048, 8192];

/// What is known of one function, apart from `math`.
#[derive(Clone, Copy)]
pub struct Reference {
    rule: Rule,
    /// The result for an f32 in a class that an inequality settles: tiny, or in a saturated tail.
    class: fn(f32) -> Option<f32>,
    /// Another library's evaluation, within a few ulp of an f64.
    approximate: Option<fn(f64) -> f64>,
}

/// How the value is found.
#[derive(Clone, Copy)]
enum Rule {
    /// Encloses it, working at the given precision.
    Unary(fn(&Big, u32) -> Interval),
    Binary(fn(&Big, &Big, u32) -> Interval),
    /// Gives its bits from those of the arguments, and of the sign and of infinity.
    Bits(fn([u64; 2], [u64; 2]) -> u64),
}

/// A case, and how hard it is to round.
#[derive(Clone, Copy, Debug)]
pub struct Solved<T, X = T> {
    /// The input and its answer.
    pub case: Case<T, X>,
    /// The distance from the value to the nearest tie, in ulp.
    pub clearance: f64,
}

impl Reference {
    /// A reference with no screen.
    fn of(rule: Rule) -> Self {
        Self {
            rule,
            class: |_| None,
            approximate: None,
        }
    }

    fn unary(enclose: fn(&Big, u32) -> Interval, approximate: fn(f64) -> f64) -> Self {
        Self {
            approximate: Some(approximate),
            ..Self::of(Rule::Unary(enclose))
        }
    }

    fn but(self, class: fn(f32) -> Option<f32>) -> Self {
        Self { class, ..self }
    }

    /// Raises the precision until both ends of the enclosure round alike.
    ///
    /// # Panics
    /// If no precision is enough, which means that the enclosure misses an exact tie.
    pub fn solve<T: Float, X: Arguments<T>>(&self, input: X) -> Solved<T, X> {
        let ends = [0, X::COUNT - 1].map(|index| input.each().nth(index).expect("it has one"));
        let [x, y] = ends.map(|x| Big::with_val(T::PRECISION, x.decode()));
        let decide = |precision| {
            let Interval { low, high } = match self.rule {
                Rule::Unary(enclose) => enclose(&x, precision),
                Rule::Binary(enclose) => enclose(&x, &y, precision),
                Rule::Bits(rule) => {
                    let result =
                        T::from_raw(rule(ends.map(T::to_raw), [T::SIGN_BIT, T::INFINITY_BITS]));
                    let value = unrounded(Big::with_val(T::PRECISION, result.decode()));
                    return Some(Solved {
                        case: Case {
                            input,
                            result,
                            value,
                        },
                        clearance: 0.5,
                    });
                }
            };
            let (result, clearance) = round::<T>(&low);
            (result.to_raw() == round::<T>(&high).0.to_raw()).then(|| {
                let case = Case {
                    input,
                    result,
                    value: unrounded(low),
                };
                Solved { case, clearance }
            })
        };
        (PRECISIONS.into_iter().find_map(decide))
            .unwrap_or_else(|| panic!("MPFR cannot decide the rounding at {}", input.shown()))
    }

    /// The result for an f32 without MPFR, or `None` within 2^-40 of a rounding boundary.
    pub fn screen(&self, x: f32) -> Option<f32> {
        (self.class)(x).or_else(|| {
            let value = self.approximate?(x.into());
            if value.is_nan() {
                return Some(f32::from_raw(f32::NAN_BITS));
            }
            let [inner, outer] =
                [-1.0, 1.0].map(|side| (value * (1.0 + side * power_of_two(-40))) as f32);
            (inner == outer).then_some(inner)
        })
    }
}
