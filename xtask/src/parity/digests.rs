//! The host's results for all f32 inputs, beside the digests that MPFR's gave.

use anyhow::{Result, ensure};
use math_tests::digest::{self, BLOCK, Digest, EVERY_F32};
use math_tests::inputs::consecutive;
use math_tests::subject::subjects;
use rayon::prelude::*;

use crate::report;

const BLOCKS: u64 = (1 << 32) / BLOCK as u64;

/// Checks `functions`, or all if none is named.
pub fn check(functions: &[String]) -> Result<()> {
    let mut chosen = subjects::<f32>();
    chosen.retain(|subject| {
        functions.is_empty() || functions.iter().any(|name| name == subject.name)
    });
    let mut differing = 0;
    for subject in &chosen {
        let bar = report::progress(BLOCKS).with_message(format!("digest of {}", subject.name));
        let of_block = |block| {
            let first = block * BLOCK as u64;
            let values = subject.by_slice(&consecutive(first..first + BLOCK as u64));
            bar.inc(1);
            Digest::of_run(first, &values)
        };
        let whole = (0..BLOCKS)
            .into_par_iter()
            .map(of_block)
            .reduce(Digest::default, |a, b| a + b);
        if let Err(error) = digest::check(subject.name, EVERY_F32, whole) {
            bar.suspend(|| eprintln!("{error}"));
            differing += 1;
        }
    }
    let matching = chosen.len() - differing;
    println!(
        "The host on all 2^32 f32 inputs: {matching} of {} digests match",
        chosen.len()
    );
    ensure!(differing == 0, "the host's results have changed");
    Ok(())
}
