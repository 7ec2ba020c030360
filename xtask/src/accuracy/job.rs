//! Which inputs each type gets, the closing table, and recording.

use anyhow::{Result, ensure};
use comfy_table::Table;
use indicatif::HumanCount;
use math::{Float, bf16, f16};
use math_tests::arguments::Arguments;
use math_tests::digest::{self, Digest, DigestError, Digests, EVERY_F32};
use math_tests::format::Format;
use math_tests::inputs::edges;
use math_tests::subject::{BINARY_NAMES, Strain, default_tier};
use math_tests::{ptx, vectors};
use xshell::Shell;

use super::tally::{HARDEST, Tally};
use super::trial::Trial;
use super::{COMPLEX_DIVISION, Options, complex, errors};
use crate::manual::functions::errors_file;
use crate::report::table;

/// How many varied inputs an f32 or f64 function gets by default.
const SAMPLED: usize = 1 << 16;

/// How many varied inputs an f64 function gets in an exhaustive run.
const EXHAUSTIVE: usize = 10_000_000;

/// For every so many varied f64 inputs, a search for hard ones starts from one.
const SEARCH_SHARE: usize = 32;

/// Checks the chosen functions, and fails if any result, bound or digest is wrong.
pub fn run(options: &Options) -> Result<()> {
    if let Some(folder) = &options.inputs {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    }
    let mut rows = table([
        "function",
        "type",
        "checked",
        "by MPFR",
        "last rung",
        "worst error / bound",
        "verdict",
    ]);
    let mut failed = Vec::new();
    for name in &options.functions {
        if name == COMPLEX_DIVISION {
            if let Err(error) = complex::run(options.exhaustive) {
                eprintln!("{error:#}");
                failed.push(COMPLEX_DIVISION);
            }
            continue;
        }
        let mut job = Job {
            options,
            name,
            table: &mut rows,
            digests: Digests::new(),
            rows: String::new(),
        };
        let passed = if BINARY_NAMES.contains(&name.as_str()) {
            [
                job.row(Job::pairs::<f16>),
                job.row(Job::pairs::<bf16>),
                job.row(Job::pairs::<f32>),
                job.row(Job::double_pairs),
            ]
        } else {
            // The fixed sample of a half type is every input already.
            [
                job.row::<f16, f16>(|_, _| Ok(Tally::default())),
                job.row::<bf16, bf16>(|_, _| Ok(Tally::default())),
                job.row(Job::single),
                job.row(Job::double),
            ]
        };
        if passed.contains(&false) {
            failed.push(name.as_str());
        } else if options.record {
            job.record()?;
        }
    }
    println!("{rows}");
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

/// The checks of one function, and what they leave to be recorded.
struct Job<'a> {
    options: &'a Options,
    name: &'a str,
    table: &'a mut Table,
    digests: Digests<'a>,
    /// The rows of the function's vectors or, if it is `fast`, of its table of errors.
    rows: String,
}

/// Checks the inputs that one type gets beyond its fixed sample.
type Extra<'a, T, X> = fn(&mut Job<'a>, &Trial<T, X>) -> Result<Tally<T, X>>;

impl<'a> Job<'a> {
    /// Checks one type, prints any failure at once, and returns whether it passed.
    fn row<T: Float, X: Arguments<T>>(&mut self, extra: Extra<'a, T, X>) -> bool {
        let mut tally = Tally::default();
        let outcome = Trial::new(self.name).and_then(|trial| {
            tally = trial
                .listed("sample", &X::sample())
                .merge(extra(self, &trial)?);
            self.judge(&mut tally, &trial)
        });
        let [inputs, solved, last_rung] =
            [tally.inputs, tally.solved, tally.last_rung].map(|n| HumanCount(n as u64).to_string());
        let strains: Vec<String> = tally.worst.values().map(Strain::shown::<T>).collect();
        let verdict = if outcome.is_ok() { "ok" } else { "FAILED" };
        self.table.add_row([
            self.name,
            T::NAME,
            &inputs,
            &solved,
            &last_rung,
            &strains.join("\n"),
            verdict,
        ]);
        outcome.inspect_err(|error| eprintln!("{error:#}")).is_ok()
    }

    fn judge<T: Float, X: Arguments<T>>(
        &mut self,
        tally: &mut Tally<T, X>,
        trial: &Trial<T, X>,
    ) -> Result<()> {
        tally.mismatch.take().map_or(Ok(()), Err)?;
        for strain in tally.worst.values() {
            ensure!(
                strain.holds(),
                "{}({}) breaks its bound: {}",
                self.name,
                T::NAME,
                strain.shown::<T>()
            );
        }
        if trial.subject.fast {
            self.rows.extend(
                tally
                    .worst
                    .values()
                    .map(|worst| errors::row(worst, tally.inputs)),
            );
        } else {
            let cases = trial.vectors(&tally.hardest);
            self.rows.extend(cases.iter().map(vectors::to_row));
        }
        self.pin(T::NAME, trial.sample_digest())
    }

    fn single(&mut self, trial: &Trial<f32>) -> Result<Tally<f32>> {
        let sampled = trial.listed("edges", &edges()).merge(trial.varied(SAMPLED));
        if !self.options.exhaustive {
            return Ok(sampled);
        }
        let (every, digest) = trial.every_input()?;
        self.pin(EVERY_F32, digest)?;
        Ok(sampled.merge(every))
    }

    fn double(&mut self, trial: &Trial<f64>) -> Result<Tally<f64>> {
        let count = self.count(trial);
        let mut given = trial.listed("given", &self.given_inputs()?);
        let mut searched = trial.searched(count / SEARCH_SHARE);
        // The vectors must not depend on the user's files. The search's cases all come from flat
        // stretches, so they leave half of the places to those from elsewhere.
        given.hardest.clear();
        searched.hardest.truncate(HARDEST / 2);
        let generated = trial.listed("edges", &edges()).merge(trial.varied(count));
        Ok(given.merge(searched).merge(generated))
    }

    fn pairs<T: Float>(&mut self, trial: &Trial<T, [T; 2]>) -> Result<Tally<T, [T; 2]>> {
        let edges = trial.listed("edges", &Arguments::<T>::edges());
        Ok(edges.merge(trial.varied(self.count(trial))))
    }

    fn double_pairs(&mut self, trial: &Trial<f64, [f64; 2]>) -> Result<Tally<f64, [f64; 2]>> {
        let mut given = trial.listed("given", &self.given_inputs()?);
        given.hardest.clear();
        Ok(given.merge(self.pairs(trial)?))
    }

    /// How many varied inputs to draw. No rare input decides a `fast` function's worst error, and a
    /// half type's go to the cold step often, so those get a tenth.
    fn count<T: Float, X>(&self, trial: &Trial<T, X>) -> usize {
        match (self.options.exhaustive, trial.subject.fast || T::BITS == 16) {
            (false, _) => SAMPLED,
            (true, false) => EXHAUSTIVE,
            (true, true) => EXHAUSTIVE / 10,
        }
    }

    /// The user's inputs, in every combination of signs.
    fn given_inputs<X: Arguments<f64>>(&self) -> Result<Vec<X>> {
        let Some(folder) = &self.options.inputs else {
            return Ok(Vec::new());
        };
        let file = folder.join(format!("{}.f64", default_tier(self.name)));
        if !file.exists() {
            eprintln!(
                "there is no {}: using generated inputs only",
                file.display()
            );
            return Ok(Vec::new());
        }
        let bytes = Shell::new()?.read_binary_file(&file)?;
        let (values, rest) = bytes.as_chunks();
        ensure!(
            rest.is_empty() && values.len().is_multiple_of(X::COUNT),
            "the length of {} is not a multiple of {}",
            file.display(),
            8 * X::COUNT
        );
        let signed = |row: &[[u8; 8]], signs: u32| {
            X::from_fn(|index| match f64::from_le_bytes(row[index]) {
                x if signs >> index & 1 == 1 => x.negated(),
                x => x,
            })
        };
        let rows = values.chunks(X::COUNT);
        Ok(Vec::from_iter(rows.flat_map(|row| {
            (0..1 << X::COUNT).map(move |signs| signed(row, signs))
        })))
    }

    /// Keeps the digest of results that agreed with MPFR. Unless recording, it must equal any
    /// that is recorded.
    fn pin(&mut self, inputs: &'a str, digest: Digest) -> Result<()> {
        self.digests.insert((self.name, inputs), digest);
        match digest::check(self.name, inputs, digest) {
            Err(error @ DigestError::Differs(..)) if !self.options.record => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn record(self) -> Result<()> {
        let shell = Shell::new()?;
        shell.change_dir(ptx::root());
        let text = shell.read_file(digest::FILE)?;
        let mut digests = digest::from_text(&text);
        digests.extend(self.digests);
        shell.write_file(digest::FILE, digest::to_text(&digests))?;
        let (file, header) = match self.name.strip_prefix("fast_") {
            Some(name) => (errors_file(name).into(), errors::HEADER),
            None => (vectors::file(self.name), vectors::HEADER),
        };
        shell.write_file(&file, [header, &self.rows].concat())?;
        eprintln!(
            "recorded {} and the digests of {}",
            file.display(),
            self.name
        );
        Ok(())
    }
}
