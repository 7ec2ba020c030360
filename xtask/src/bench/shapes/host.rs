//! Addition on one thread, beside NumPy's.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use math::array::{Cpu, View};
use math::ops::{Add, Binary, Element};
use xtask_common::speed::{Race, Targets};

use super::cases::{Case, Group, cases};
use super::race;
use crate::bench::peer::Peer;
use crate::report;

/// Outputs of about 2^20 and 2^16 elements, which typically fit the third- and second-level caches.
const SHRINKS: [usize; 2] = [16, 64];

/// As in NumPy's driver.
const TRIALS: usize = 100;

/// Each side takes this many turns at a case, with fresh buffers.
const TURNS: usize = 3;

pub fn run() -> Result<()> {
    SHRINKS.into_iter().try_for_each(at_size)
}

fn at_size(shrink: usize) -> Result<()> {
    let cases = cases(shrink);
    // NumPy has no SIMD for `float16`, so the two-byte type is an integer.
    let columns = [
        time::<u8>(&cases, "uint8")?,
        time::<i16>(&cases, "int16")?,
        time::<f32>(&cases, "float32")?,
        time::<f64>(&cases, "float64")?,
    ];
    let types = columns.iter().map(|races| races[0].type_name);
    let mut table = report::table(["shapes"].into_iter().chain(types));
    for (row, case) in cases.iter().enumerate() {
        let cell = |races: &Vec<Race>| {
            format!(
                "{:.1} µs, {:.2}x",
                races[row].ours / 1e3,
                races[row].ratio()
            )
        };
        table.add_row(
            [case.to_string()]
                .into_iter()
                .chain(columns.iter().map(cell)),
        );
    }
    let held = columns.iter().flat_map(|races| races.iter().zip(&cases));
    let held = held
        .filter(|(_, case)| case.group != Group::Other)
        .map(|(race, _)| race);
    let mut targets = Targets::default();
    targets.each("shapes to NumPy", 1.0, held.clone());
    targets.mean("shapes to NumPy", 2.0, held);
    targets.each("any shapes to NumPy", 0.5, columns.iter().flatten());
    let peer = &columns[0][0].peer;
    println!(
        "\n## Shapes on one thread: our time, and our speed beside {peer}\n\n{table}\n\n{targets}"
    );
    Ok(())
}

fn time<T: Element>(cases: &[Case], dtype: &str) -> Result<Vec<Race>>
where
    Add: Binary<T>,
{
    let turns = |case: &Case| std::iter::repeat_n(case.for_peer(dtype, 1), TURNS);
    let mut numpy = Peer::numpy(&Vec::from_iter(cases.iter().flat_map(turns)))?;
    let version = numpy.line()?;
    let time = |case: &Case| {
        let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..TURNS {
            ours = ours.min(nanoseconds::<T>(case)?);
            theirs = theirs.min(numpy.times()?[0]);
        }
        Ok(race(T::TYPE_NAME, case, ours, version.trim(), theirs))
    };
    cases.iter().map(time).collect()
}

fn nanoseconds<T: Element>(case: &Case) -> Result<f64>
where
    Add: Binary<T>,
{
    // Not zeros, whose pages would all be one. These bytes are a normal number in each float.
    let filled = |len| vec![T::from_pattern(u128::from_ne_bytes([0x3d; 16])); len];
    let [left, right] = case.operands.each_ref().map(|array| filled(array.extent()));
    let [first, second] = case.operands.each_ref().map(|array| array.layout());
    let mut output = filled(case.len());
    let mut best = f64::INFINITY;
    for _ in 0..TRIALS {
        let start = Instant::now();
        let sums = View::new(black_box(&mut output), &case.output);
        Cpu::new().add(first.over(&left), second.over(&right), sums)?;
        best = best.min(start.elapsed().as_nanos() as f64);
    }
    Ok(best)
}
