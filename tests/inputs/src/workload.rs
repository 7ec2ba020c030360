//! The data that benchmarks run on.

use std::fmt;

use math::Float;
use rand::RngExt;
use rand_distr::StandardNormal;

use super::varied::log_uniform;
use super::{Random, random};
use crate::format::Format;

/// A distribution of benchmark inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Workload {
    /// Uniform over `[-10, 10]`.
    Uniform,
    /// Normal, with mean 0 and standard deviation 3.
    Normal,
    /// Uniform data in which a random half is zero, as after a ReLU.
    HalfZeros,
    /// Uniform data in which a random half is `-inf`, as under an attention mask.
    MaskedWithInfinity,
    /// Uniform data in which a random half is NaN, as with missing values.
    MaskedWithNan,
    /// Uniform over `[20, 2000]`, where sigmoid-shaped functions have saturated.
    HighTail,
    /// Uniform over `[-2000, -20]`, where exponentials go subnormal and then vanish.
    LowTail,
    /// Uniform over all bit patterns.
    RandomBits,
    /// Either sign, and each binade from 2^-20 to 2^20 as likely as the next.
    Spread,
}

impl Workload {
    /// The distributions on which speed is compared with peers.
    pub const ORDINARY: [Self; 2] = [Self::Uniform, Self::Normal];

    /// The distributions that must not be much slower than [`Self::Uniform`].
    pub const CLIFFS: [Self; 6] = [
        Self::HalfZeros,
        Self::MaskedWithInfinity,
        Self::MaskedWithNan,
        Self::HighTail,
        Self::LowTail,
        Self::RandomBits,
    ];

    /// The greatest acceptable time, as a multiple of the time on [`Self::Uniform`].
    pub fn allowed_slowdown(self) -> f64 {
        if self == Self::RandomBits { 5.0 } else { 1.5 }
    }

    /// Draws `len` values, the same ones on every call.
    pub fn generate<T: Float>(self, len: usize) -> Vec<T> {
        self.generate_in(Domain::Line, len)
    }

    /// Does the same, but moves ordinary values into `domain`.
    pub fn generate_in<T: Float>(self, domain: Domain, len: usize) -> Vec<T> {
        let random = &mut random(0, self as u32);
        Vec::from_fn(len, |_| self.draw(random, domain))
    }

    /// Draws second arguments to go with those: ordinary ones, whatever the first are.
    pub fn generate_second<T: Float>(self, len: usize) -> Vec<T> {
        let kind = match self {
            Self::Normal | Self::RandomBits => self,
            _ => Self::Uniform,
        };
        let random = &mut random(1, self as u32);
        Vec::from_fn(len, |_| kind.draw(random, Domain::Line))
    }

    fn draw<T: Float>(self, random: &mut Random, domain: Domain) -> T {
        T::nearest(match self {
            Self::RandomBits => return T::from_low_bits(random.random()),
            Self::Normal => domain.take_in(3.0 * random.sample::<f64, _>(StandardNormal)),
            Self::Spread => {
                let sign = if random.random() { 1.0 } else { -1.0 };
                domain.take_in(sign * log_uniform(random, -20..20))
            }
            Self::HighTail => random.random_range(20.0..2000.0),
            Self::LowTail => random.random_range(-2000.0..-20.0),
            Self::HalfZeros if random.random() => 0.0,
            Self::MaskedWithInfinity if random.random() => f64::NEG_INFINITY,
            Self::MaskedWithNan if random.random() => f64::NAN,
            _ => domain.take_in(random.random_range(-10.0..10.0)),
        })
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Uniform => "[-10, 10]",
            Self::Normal => "N(0, 3)",
            Self::Spread => "2^-20 to 2^20",
            Self::HalfZeros => "half zeros",
            Self::MaskedWithInfinity => "half -inf",
            Self::MaskedWithNan => "half NaN",
            Self::HighTail => "high tail",
            Self::LowTail => "low tail",
            Self::RandomBits => "random bits",
        })
    }
}

/// The name of the default tier's function that `name` is, or is the `fast` form of.
pub fn default_tier(name: &str) -> &str {
    name.trim_start_matches("fast_")
}

/// Where a function's first argument must lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Domain {
    /// Anywhere.
    Line,
    /// From 0 up.
    Positive,
    /// From 1 up.
    FromOne,
    /// Between -1 and 1.
    Unit,
}

impl Domain {
    /// The domain of the function called `name`.
    pub fn of(name: &str) -> Self {
        match default_tier(name) {
            "acosh" => Self::FromOne,
            "acos" | "asin" | "atanh" => Self::Unit,
            "log" | "log10" | "log1p" | "log2" | "pow" | "rsqrt" | "sqrt" => Self::Positive,
            _ => Self::Line,
        }
    }

    fn take_in(self, x: f64) -> f64 {
        match self {
            Self::Line => x,
            Self::Positive => x.abs(),
            Self::FromOne => 1.0 + x.abs(),
            Self::Unit => x / (1.0 + x.abs()),
        }
    }
}
