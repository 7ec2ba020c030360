//! The tables of timings, and the host's targets.

use std::io;

use math_inputs::Workload;
use xtask_common::bench::Options;
use xtask_common::report::table;
use xtask_common::speed::{Race, Targets, Unit, races_table};

use crate::heats::{Beside, Heat};

/// Prints and saves what `heats` measured, with slices on `path` and scalar calls built for `target`.
pub fn print(heats: &[Heat], path: &str, target: &str, options: &Options) -> io::Result<()> {
    let races = |keep: &dyn Fn(&Heat) -> bool| -> Vec<Race> {
        heats
            .iter()
            .filter(|heat| keep(heat))
            .map(Heat::race)
            .collect()
    };
    let section = |title: &str, beside| {
        let races = races(&|heat| heat.beside == beside);
        if !races.is_empty() {
            println!("{title}\n\n{}\n", races_table(&races, Unit::Nanoseconds));
        }
        races
    };
    let mut targets = Targets::default();

    let title = format!("Slices ({path}) beside the fastest correctly rounded peer");
    let slices = section(&title, Beside::PeerSlices);
    targets.mean("f32 and f64 slices / fastest peer", 4.0, rounded(&slices));
    targets.each("f32 and f64 slices / fastest peer", 2.0, rounded(&slices));
    targets.each(
        "exact slices / fastest peer",
        0.95,
        slices.iter().filter(|race| race.exact),
    );

    let title = format!("Slices ({path}) beside SLEEF: at 1 ulp, or for `fast` at up to 3.5");
    let sleef = section(&title, Beside::Sleef);
    let single = rounded(&sleef).filter(|race| race.type_name == "f32");
    targets.mean("f32 slices / SLEEF", 1.3, single);
    for types in [&["f32", "f64"][..], &["f32"], &["f64"]] {
        let fast = sleef
            .iter()
            .filter(|race| race.is_fast() && types.contains(&race.type_name));
        targets.mean(
            &format!("fast {} slices / SLEEF", types.join(" and ")),
            1.5,
            fast,
        );
    }

    for (beside, how) in [(Beside::Libm, "singly"), (Beside::LibmInBulk, "in bulk")] {
        let title = format!("Slices ({path}) beside `half` around `libm`, converting {how}");
        let halves = section(&title, beside);
        let name = format!("f16 and bf16 slices / libm, converting {how}");
        targets.mean(&name, 10.0, rounded(&halves));
        targets.each(&name, 10.0, rounded(&halves));
    }

    let title = format!("Scalar calls ({target} target) beside the fastest correctly rounded peer");
    let calls = section(&title, Beside::PeerCalls);
    let name = format!("scalar calls, {target} target / fastest peer");
    targets.mean(&name, 1.0, rounded(&calls));
    targets.each(&name, 0.6, rounded(&calls));

    print_cliffs(&races(&|heat| heat.beside == Beside::OrdinaryData), path);
    for workload in Workload::CLIFFS {
        let cliffs = races(&|heat| heat.workload == workload);
        targets.each(
            &format!("{workload} / ordinary data"),
            workload.allowed_slowdown().recip(),
            &cliffs,
        );
    }
    println!("{targets}\n");
    options.save("slices", &slices)?;
    options.save("sleef", &sleef)?;
    options.save(&format!("scalars-{target}"), &calls)
}

/// The races of the default tier's functions that are not exact.
fn rounded(races: &[Race]) -> impl Iterator<Item = &Race> {
    races.iter().filter(|race| !race.exact && !race.is_fast())
}

/// One row for each function and type, whose races follow each other in the order of the columns.
fn print_cliffs(races: &[Race], path: &str) {
    if races.is_empty() {
        return;
    }
    let columns = Workload::CLIFFS.map(|workload| workload.to_string());
    let mut rows = table(
        ["function".into(), "type".into()]
            .into_iter()
            .chain(columns)
            .collect::<Vec<_>>(),
    );
    for row in races.chunks(Workload::CLIFFS.len()) {
        let slowdowns = row
            .iter()
            .map(|race| format!("{:.2}", race.ratio().recip()));
        let names = [row[0].function, row[0].type_name].map(String::from);
        rows.add_row(names.into_iter().chain(slowdowns).collect::<Vec<_>>());
    }
    println!(
        "Slices ({path}): time as a multiple of that on {}\n\n{rows}\n",
        Workload::Uniform
    );
}
