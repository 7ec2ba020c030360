//! What a check has seen so far, in a form that threads can merge.

use std::collections::BTreeMap;

use math::Float;
use math_tests::arguments::Arguments;
use math_tests::mismatch::Mismatch;
use math_tests::reference::Solved;
use math_tests::subject::Strain;

/// How many of the hardest cases a tally keeps.
pub const HARDEST: usize = 32;

/// Counts and extremes for one function on one type.
#[derive(Default)]
pub struct Tally<T, X = T> {
    /// How many inputs were checked.
    pub inputs: usize,
    /// How many of them went to MPFR.
    pub solved: usize,
    /// How many of them went to the last rung.
    pub last_rung: usize,
    /// The first wrong result.
    pub mismatch: Option<Mismatch>,
    /// Each estimate's greatest strain, by its working type.
    pub worst: BTreeMap<&'static str, Strain<X>>,
    /// The cases nearest to a tie, hardest first.
    pub hardest: Vec<Solved<T, X>>,
}

impl<T: Float, X: Arguments<T>> Tally<T, X> {
    /// Keeps those of `strains` that are the greatest yet.
    pub fn note_strains(&mut self, strains: impl IntoIterator<Item = Strain<X>>) {
        for strain in strains {
            let worst = self.worst.entry(strain.place).or_insert(strain);
            if strain.size > worst.size {
                *worst = strain;
            }
        }
    }

    /// Keeps those of `cases` that are among the hardest yet, whatever order they come in.
    pub fn note_cases(&mut self, cases: Vec<Solved<T, X>>) {
        self.hardest.extend(cases);
        // Clearances are not negative, so their bits sort as they do.
        let rank = |solved: &Solved<T, X>| {
            (
                solved.clearance.abs().to_bits(),
                solved
                    .case
                    .input
                    .each()
                    .fold(0, |key, x| key << 64 | u128::from(x.to_raw())),
            )
        };
        self.hardest.sort_unstable_by_key(rank);
        self.hardest.dedup_by_key(|solved| rank(solved));
        self.hardest.truncate(HARDEST);
    }

    /// Adds up two tallies.
    pub fn merge(mut self, other: Self) -> Self {
        self.inputs += other.inputs;
        self.solved += other.solved;
        self.last_rung += other.last_rung;
        self.mismatch = self.mismatch.or(other.mismatch);
        self.note_strains(other.worst.into_values());
        self.note_cases(other.hardest);
        self
    }
}
