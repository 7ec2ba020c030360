//! One function on one type beside its reference, on each kind of input.

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use math::Float;
use math_tests::arguments::Arguments;
use math_tests::case::{Case, Unrounded};
use math_tests::digest::{BLOCK, Digest};
use math_tests::inputs::{Workload, beside_steps, consecutive, varied};
use math_tests::mismatch::show;
use math_tests::reference::{Reference, Solved};
use math_tests::subject::{Subject, default_tier};
use rayon::prelude::*;

use super::tally::Tally;
use crate::report::progress;

/// How many inputs a thread takes at a time.
const CHUNK: usize = 4096;

/// The seed of the varied inputs.
const SEED: u32 = 1;

/// Of the varied inputs, one in this many also goes to the last rung, which is slow.
const LAST_RUNG_STRIDE: usize = 8;

/// Of the f32 inputs that the screen settles, one in this many goes to MPFR all the same.
const AUDIT_STRIDE: usize = 4096;

/// One function on `T`, and its reference.
pub struct Trial<T, X = T> {
    pub subject: Subject<T, X>,
    reference: Reference,
}

impl<T: Float, X: Arguments<T>> Trial<T, X> {
    /// The trial of the function called `name`.
    pub fn new(name: &str) -> Result<Self> {
        Ok(Self {
            subject: Subject::named(name)
                .with_context(|| format!("no function is called {name}"))?,
            reference: Reference::named(default_tier(name))
                .with_context(|| format!("{name} has no reference"))?,
        })
    }

    /// Checks each of `inputs` in full.
    pub fn listed(&self, label: &str, inputs: &[X]) -> Tally<T, X> {
        let chunks = inputs.par_chunks(CHUNK);
        self.sum(label, chunks.map(|chunk| self.check(self.solve(chunk), 1)))
    }

    /// Checks at least `count` varied inputs.
    pub fn varied(&self, count: usize) -> Tally<T, X> {
        let chunks = (0..count.div_ceil(CHUNK) as u32).into_par_iter();
        let solved = chunks.map(|chunk| self.solve(&X::varied(SEED, chunk, CHUNK)));
        self.sum(
            "varied",
            solved.map(|solved| self.check(solved, LAST_RUNG_STRIDE)),
        )
    }

    /// The digest of our results on the fixed sample.
    pub fn sample_digest(&self) -> Digest {
        Digest::of_run(0, &self.subject.by_slice(&X::sample()))
    }

    /// The cases worth keeping as vectors: special values, some of each kind, and the `hardest`.
    /// More lie in the range in use, where a bound may break in one corner of a table.
    pub fn vectors(&self, hardest: &[Solved<T, X>]) -> Vec<Case<T, X>> {
        let count = 2 * T::BITS as usize;
        let mut inputs = X::specials();
        inputs.extend(X::varied(SEED, 0, CHUNK).iter().step_by(CHUNK / count));
        let in_use = Workload::Uniform;
        let columns = [
            in_use.generate(2 * count),
            in_use.generate_second(2 * count),
        ];
        inputs.extend((0..2 * count).map(|row| X::from_fn(|index| columns[index][row])));
        let mut solved = self.solve(&inputs);
        if !self.subject.exact {
            solved.extend(hardest);
        }
        solved.iter().map(|solved| solved.case).collect()
    }

    fn solve(&self, inputs: &[X]) -> Vec<Solved<T, X>> {
        inputs.iter().map(|&x| self.reference.solve(x)).collect()
    }

    /// Checks every path and every estimate, and the last rung on one case in `stride`.
    fn check(&self, solved: Vec<Solved<T, X>>, stride: usize) -> Tally<T, X> {
        let cases: Vec<Case<T, X>> = solved.iter().map(|solved| solved.case).collect();
        let last_rung = self.subject.check_last_rung(cases.iter().step_by(stride));
        let mut tally = Tally {
            inputs: cases.len(),
            solved: cases.len(),
            last_rung: *last_rung.as_ref().unwrap_or(&0),
            mismatch: self.subject.check_cases(&cases).and(last_rung).err(),
            ..Tally::default()
        };
        if self.subject.fast {
            tally.note_strains(self.subject.deviations(&cases));
        }
        for case in cases {
            tally.note_strains(
                self.subject
                    .strains(case.input, case.value, Unrounded::PRECISION),
            );
        }
        tally.note_cases(solved);
        tally
    }

    fn sum(
        &self,
        label: &str,
        tallies: impl IndexedParallelIterator<Item = Tally<T, X>>,
    ) -> Tally<T, X> {
        let bar = self.progress(label, tallies.len());
        tallies
            .inspect(|_| bar.inc(1))
            .reduce(Tally::default, Tally::merge)
    }

    fn progress(&self, label: &str, steps: usize) -> ProgressBar {
        progress(steps as u64).with_message(format!("{} {} {label}", self.subject.name, T::NAME))
    }
}

impl Trial<f64> {
    /// Checks the hard inputs that a search finds from at least `starts` varied ones.
    pub fn searched(&self, starts: usize) -> Tally<f64> {
        let search = |chunk| {
            let starts = varied(SEED, chunk, CHUNK).into_iter();
            let found: Vec<f64> = starts
                .flat_map(|x| beside_steps(x, self.subject.scalar))
                .collect();
            self.check(self.solve(&found), 1)
        };
        self.sum(
            "searched",
            (0..starts.div_ceil(CHUNK) as u32)
                .into_par_iter()
                .map(search),
        )
    }
}

impl Trial<f32> {
    /// Checks all 2^32 inputs, and returns the digest of their results too.
    pub fn every_input(&self) -> Result<(Tally<f32>, Digest)> {
        let blocks = (1_u64 << 32) / BLOCK as u64;
        let bar = self.progress("all", blocks as usize);
        (0..blocks)
            .into_par_iter()
            .map(|block| match self.subject.fast {
                false => self.screened_block(block),
                true => self.measured_block(block),
            })
            .inspect(|_| bar.inc(1))
            .try_reduce(Default::default, |a, b| Ok((a.0.merge(b.0), a.1 + b.1)))
    }

    /// Measures a `fast` function against the default tier's f64 results, which MPFR vouches for.
    fn measured_block(&self, block: u64) -> Result<(Tally<f32>, Digest)> {
        let first = block * BLOCK as u64;
        let inputs = consecutive::<f32>(first..first + BLOCK as u64);
        let name = default_tier(self.subject.name);
        let exact = Subject::<f64>::named(name).context("it has no default tier")?;
        let values = exact.by_slice(&Vec::from_iter(inputs.iter().map(|&x| f64::from(x))));
        let results = self.subject.by_slice(&inputs);
        // Only a result that is not the nearest can be the worst.
        let rows = inputs.iter().zip(&results).zip(values);
        let misrounded =
            rows.filter(|&((_, y), value)| math::convert::<f32>(value).to_bits() != y.to_bits());
        let cases = Vec::from_iter(misrounded.map(|((&input, _), value)| Case {
            input,
            result: math::convert(value),
            value: value.into(),
        }));
        let mut tally = Tally {
            inputs: BLOCK,
            ..Tally::default()
        };
        tally.note_strains(
            self.subject
                .deviations(&cases)
                .max_by(|a, b| a.size.total_cmp(&b.size)),
        );
        Ok((tally, Digest::of_run(first, &results)))
    }

    /// MPFR gets what the screen cannot settle, what it settles against us, and a sample of the
    /// rest.
    fn screened_block(&self, block: u64) -> Result<(Tally<f32>, Digest)> {
        let first = block * BLOCK as u64;
        let inputs = consecutive(first..first + BLOCK as u64);
        let results = self.subject.by_slice(&inputs);
        // The first varied input of a chunk is a random bit pattern.
        let audited = varied::<f32>(SEED, block as u32, 1)[0].to_bits() as usize % AUDIT_STRIDE;

        let mut solved = Vec::new();
        for (index, (&x, y)) in inputs.iter().zip(&results).enumerate() {
            let screened = self.reference.screen(x).map(f32::to_bits);
            if screened != Some(y.to_bits()) || index % AUDIT_STRIDE == audited {
                let answer = self.reference.solve(x);
                let sound = screened.is_none_or(|bits| bits == answer.case.result.to_bits());
                ensure!(
                    sound,
                    "the screen of {} is wrong at {}",
                    self.subject.name,
                    show(x)
                );
                solved.push(answer);
            }
        }
        let mut tally = Tally {
            inputs: BLOCK,
            ..self.check(solved, 1)
        };
        // Stop at once, or a broken function would send billions of inputs to MPFR.
        tally.mismatch.take().map_or(Ok(()), Err)?;

        // The slice form is now known to be right on the whole block.
        let scalars = self.subject.by_scalar(&inputs);
        self.subject
            .compare(&inputs, ("scalar", &scalars), ("reference", &results))?;
        Ok((tally, Digest::of_run(first, &results)))
    }
}
