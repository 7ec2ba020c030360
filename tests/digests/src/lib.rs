//! Digests, which pin results from runs that agreed with MPFR.
//!
//! A function has one for each type's [`sample`], and one for all f32 inputs. To check the latter,
//! sum [`Digest::of_run`] over runs that cover them, and pass it to [`check`] with [`EVERY_F32`].

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::Add;

use math::Float;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The file of digests, relative to the workspace.
pub const FILE: &str = "tests/data/digests.tsv";

/// The name of the set of all f32 inputs. A sample goes by its type's name.
pub const EVERY_F32: &str = "every f32";

/// Results are hashed in blocks of this many.
pub const BLOCK: usize = 1 << 16;

/// The sum of the hashes of blocks of results, so that blocks may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(u64);

impl Digest {
    /// The digest of `results`, the first of which belongs to input number `first` of its set.
    /// Among all f32 inputs, an input's number is its bits.
    ///
    /// # Panics
    /// If `first` is not a multiple of [`BLOCK`].
    pub fn of_run<T: Float>(first: u64, results: &[T]) -> Self {
        assert!(first.is_multiple_of(BLOCK as u64), "a run starts a block");
        let width = T::BITS as usize / 8;
        let hash = |(block, start): (&[T], u64)| {
            let mut bytes = vec![0; block.len() * width];
            for (place, y) in bytes.chunks_exact_mut(width).zip(block) {
                place.copy_from_slice(&y.to_raw().to_le_bytes()[..width]);
            }
            Self(xxh3_64_with_seed(&bytes, start))
        };
        results
            .chunks(BLOCK)
            .zip((first..).step_by(BLOCK))
            .map(hash)
            .sum()
    }
}

impl Add for Digest {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sum for Digest {
    fn sum<I: Iterator<Item = Self>>(digests: I) -> Self {
        digests.fold(Self::default(), Add::add)
    }
}

/// The fixed sample: every value of a half type, or 16,384 values spread over the whole range.
///
/// It must never change, so it uses no random generator and no float arithmetic. Its bits are
/// multiples of the golden ratio, and three in four have their exponent brought near zero.
pub fn sample<T: Float>() -> Vec<T> {
    if T::BITS == 16 {
        return (0..1 << 16).map(T::from_raw).collect();
    }
    let (shift, field) = (T::PRECISION - 1, (1 << (T::BITS - T::PRECISION)) - 1);
    let spread = |index: u64| {
        let bits = index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - T::BITS);
        let exponent = bits >> shift & field;
        let exponent = match [None, Some(64), Some(16), Some(4)][index as usize % 4] {
            Some(reach) => field / 2 - reach + exponent % (2 * reach),
            None => exponent,
        };
        T::from_raw(bits & !(field << shift) | exponent << shift)
    };
    (0..1 << 14).map(spread).collect()
}

/// Second arguments to go with the [`sample`]: the same values, in another order.
pub fn second_sample<T: Float>() -> Vec<T> {
    let values = sample();
    let shuffled = |index: usize| values[(index * 40_503 + 1) % values.len()];
    (0..values.len()).map(shuffled).collect()
}

/// Checks `digest` against the one recorded for `function` on the set called `inputs`.
pub fn check(function: &str, inputs: &str, digest: Digest) -> Result<(), DigestError> {
    let subject = format!("{function}({inputs})");
    match recorded().get(&(function, inputs)) {
        None => Err(DigestError::Missing(subject)),
        Some(&recorded) if recorded == digest => Ok(()),
        Some(recorded) => Err(DigestError::Differs(subject, digest.0, recorded.0)),
    }
}

/// Why a digest did not pass.
#[derive(Debug, thiserror::Error)]
pub enum DigestError {
    /// None is recorded.
    #[error("{0} has no digest: run `cargo xtask accuracy --exhaustive --record`")]
    Missing(String),
    /// Another is recorded.
    #[error(
        "{0} has digest {1:016x}, but {2:016x} is recorded: \
         `cargo xtask accuracy --exhaustive` finds the input"
    )]
    Differs(String, u64, u64),
}

/// Digests by function and set of inputs.
pub type Digests<'a> = BTreeMap<(&'a str, &'a str), Digest>;

/// The digests in [`FILE`] when this crate was built, so that a prebuilt program has them too.
pub fn recorded() -> Digests<'static> {
    from_text(include_str!("../../data/digests.tsv"))
}

/// The digests in a text of [`FILE`].
///
/// # Panics
/// If a row is malformed.
pub fn from_text<'a>(text: &'a str) -> Digests<'a> {
    let parse = |row: &'a str| {
        let (key, hex) = row.rsplit_once('\t')?;
        Some((
            key.split_once('\t')?,
            Digest(u64::from_str_radix(hex, 16).ok()?),
        ))
    };
    let rows = text.lines().skip(1);
    rows.map(|row| parse(row).unwrap_or_else(|| panic!("{FILE} has a malformed row: {row}")))
        .collect()
}

/// The text of [`FILE`] that holds `digests`.
pub fn to_text(digests: &Digests) -> String {
    let rows = digests
        .iter()
        .map(|((function, inputs), Digest(hash))| format!("{function}\t{inputs}\t{hash:016x}\n"));
    format!("function\tinputs\tdigest\n{}", rows.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_depends_on_every_bit_and_place_but_not_on_how_runs_are_cut() {
        let mut results = Vec::from_iter((0..3 * BLOCK as u32).map(f32::from_bits));
        let whole = Digest::of_run(0, &results);
        let (head, tail) = results.split_at(BLOCK);
        assert_eq!(
            Digest::of_run(BLOCK as u64, tail) + Digest::of_run(0, head),
            whole
        );
        assert_ne!(
            Digest::of_run(0, tail) + Digest::of_run(2 * BLOCK as u64, head),
            whole
        );

        results[0] = -0.0;
        assert_ne!(Digest::of_run(0, &results), whole);
    }
}
