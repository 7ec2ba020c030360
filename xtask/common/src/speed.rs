//! Timings as ratios to a peer, and how they stand against their targets.

use std::fmt;

use comfy_table::Table;

use crate::report::table;

/// One function on one type and one kind of data, timed beside a peer in the same run.
#[derive(Clone, Debug)]
pub struct Race {
    /// The function's name.
    pub function: &'static str,
    /// Whether the function is an exact operation, which stays out of geometric means.
    pub exact: bool,
    /// The element type's name.
    pub type_name: &'static str,
    /// The distribution of the inputs.
    pub data: String,
    /// Our time for one element, in nanoseconds.
    pub ours: f64,
    /// The peer's name.
    pub peer: String,
    /// The peer's time for one element, in nanoseconds.
    pub theirs: f64,
}

impl Race {
    /// Whether the function belongs to the `fast` tier.
    pub fn is_fast(&self) -> bool {
        self.function.starts_with("fast_")
    }

    /// Our speed as a multiple of the peer's.
    pub fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }
}

/// How a table shows a time.
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    /// Nanoseconds an element.
    Nanoseconds,
    /// Billions of elements a second.
    BillionsPerSecond,
}

/// A table with one row a race.
pub fn races_table(races: &[Race], unit: Unit) -> Table {
    let (label, show): (_, fn(f64) -> String) = match unit {
        Unit::Nanoseconds => ("ns", |time| format!("{time:.3}")),
        Unit::BillionsPerSecond => ("G/s", |time| format!("{:.0}", time.recip())),
    };
    let (ours, theirs) = (format!("ours, {label}"), format!("peer, {label}"));
    let mut rows = table(["function", "type", "data", &ours, &theirs, "peer", "ratio"]);
    for race in races {
        rows.add_row([
            race.function,
            race.type_name,
            &race.data,
            &show(race.ours),
            &show(race.theirs),
            &race.peer,
            &format!("{:.2}", race.ratio()),
        ]);
    }
    rows
}

/// The geometric mean of `values`, or `None` if there are none.
pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let logarithms: Vec<f64> = values.into_iter().map(f64::ln).collect();
    let mean = logarithms.iter().sum::<f64>() / logarithms.len() as f64;
    (!logarithms.is_empty()).then(|| mean.exp())
}

/// The closing table: each target beside what was measured. A target with no races has no row.
pub struct Targets(Table);

impl Targets {
    /// Adds a target for the geometric mean of the ratios, exact operations left out.
    pub fn mean<'a>(&mut self, name: &str, least: f64, races: impl IntoIterator<Item = &'a Race>) {
        let ratios = races
            .into_iter()
            .filter(|race| !race.exact)
            .map(Race::ratio);
        if let Some(mean) = geometric_mean(ratios) {
            self.add(name, least, mean, "geometric mean");
        }
    }

    /// Adds a target that every race must reach, and names the one that comes last.
    pub fn each<'a>(&mut self, name: &str, least: f64, races: impl IntoIterator<Item = &'a Race>) {
        let by_ratio = |a: &&Race, b: &&Race| a.ratio().total_cmp(&b.ratio());
        if let Some(last) = races.into_iter().min_by(by_ratio) {
            let which = format!("least: {} {}, {}", last.function, last.type_name, last.data);
            self.add(name, least, last.ratio(), &which);
        }
    }

    fn add(&mut self, name: &str, least: f64, measured: f64, which: &str) {
        let verdict = if measured >= least { "met" } else { "MISSED" };
        let (least, measured) = (format!("{least:.2}"), format!("{measured:.2}"));
        self.0.add_row([name, &least, &measured, which, verdict]);
    }
}

impl Default for Targets {
    fn default() -> Self {
        Self(table([
            "speed ratio",
            "target",
            "measured",
            "as",
            "verdict",
        ]))
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn means_leave_exact_operations_out_and_each_names_the_last() {
        let race = |function, exact, theirs| Race {
            function,
            exact,
            type_name: "f32",
            data: "ones".into(),
            ours: 1.0,
            peer: "peer".into(),
            theirs,
        };
        let races = [
            race("sin", false, 2.0),
            race("tan", false, 8.0),
            race("ceil", true, 0.5),
        ];
        let mut targets = Targets::default();
        targets.mean("first", 3.0, &races);
        targets.each("second", 1.0, &races);
        targets.mean("empty", 1.0, &races[2..]);

        let rows: Vec<Vec<String>> = (targets.0.row_iter())
            .map(|row| row.cell_iter().map(|cell| cell.content()).collect())
            .collect();
        let expected = [
            ["first", "3.00", "4.00", "geometric mean", "met"],
            ["second", "1.00", "0.50", "least: ceil f32, ones", "MISSED"],
        ];
        assert_eq!(rows, expected);
    }
}
