//! A sweep times everything at lengths and on data that nothing was tuned to, to find the worst gap.

use std::io;

use crate::bench::Options;
use crate::report::table;
use crate::speed::{Race, Unit, geometric_mean, races_table};

/// The numbers of elements in a call.
pub const LENGTHS: [usize; 5] = [1, 17, 1000, 1_000_000, 100_000_000];

/// No race should be below this share of its peer's speed.
const FLOOR: f64 = 0.5;

/// Names the races of one interface at one length, as their [`Race::data`].
pub fn label(interface: &str, length: usize) -> String {
    format!("{interface} of {length}")
}

/// Saves `races` as `name`, and prints a summary for each label and the races below the floor.
pub fn report(name: &str, mut races: Vec<Race>, options: &Options) -> io::Result<()> {
    if races.is_empty() {
        return Err(io::Error::other(format!(
            "the sweep has none of {:?}",
            options.functions
        )));
    }
    options.save(name, &races)?;
    let mut labels = Vec::new();
    for race in &races {
        if !labels.contains(&race.data) {
            labels.push(race.data.clone());
        }
    }
    races.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));

    let mut summary = table(["calls", "races", "mean", "least", "which", "our mean, ns"]);
    for label in labels {
        let alike = Vec::from_iter(races.iter().filter(|race| race.data == label));
        let mean = |of: fn(&Race) -> f64| geometric_mean(alike.iter().copied().map(of));
        summary.add_row([
            label,
            alike.len().to_string(),
            format!("{:.2}", mean(Race::ratio).unwrap_or(f64::NAN)),
            format!("{:.2}", alike[0].ratio()),
            format!("{} {}", alike[0].function, alike[0].type_name),
            format!("{:.4}", mean(|race| race.ours).unwrap_or(f64::NAN)),
        ]);
    }
    let behind = &races[..races.partition_point(|race| race.ratio() < FLOOR)];
    let behind = races_table(behind, Unit::Nanoseconds);
    println!("{summary}\n\nUnder {FLOOR} of the peer's speed, the worst first\n\n{behind}\n");
    Ok(())
}
