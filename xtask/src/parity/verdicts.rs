//! The table of what each check found in each build.

use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use comfy_table::Table;
use indicatif::HumanCount;
use math_tests::parity::Outcome;
use math_tests::ptx;

use crate::report;

/// A row for each check, and a column for each build.
pub struct Verdicts {
    /// What each build is called.
    pub builds: Vec<String>,
    table: Table,
    differs: bool,
}

impl Verdicts {
    pub fn new(folders: &[PathBuf]) -> Self {
        let builds: Vec<_> = folders.iter().map(|folder| ptx::label(folder)).collect();
        let header = ["check", "results a build", "seconds"].map(String::from);
        Self {
            table: report::table(header.iter().chain(&builds)),
            builds,
            differs: false,
        }
    }

    /// Runs a check that must find the same bits, and prints each difference.
    pub fn require(&mut self, title: &str, check: impl FnOnce() -> Result<Outcome>) -> Result<()> {
        let outcome = self.observe(title, check, |kernels| {
            format!("DIFFERING kernels: {kernels}")
        })?;
        for (build, differences) in self.builds.iter().zip(outcome.differences) {
            for difference in differences {
                eprintln!("{build}: {difference}\n");
                self.differs = true;
            }
        }
        Ok(())
    }

    /// Runs a check that only fills a row. `differing` writes a cell from a count of kernels.
    pub fn observe(
        &mut self,
        title: &str,
        check: impl FnOnce() -> Result<Outcome>,
        differing: fn(usize) -> String,
    ) -> Result<Outcome> {
        let start = Instant::now();
        let outcome = check()?;
        let row = [
            title.into(),
            HumanCount(outcome.compared).to_string(),
            format!("{:.1}", start.elapsed().as_secs_f64()),
        ];
        let cells = (outcome.differences.iter()).map(|differences| match differences.len() {
            0 => "same bits".into(),
            kernels => differing(kernels),
        });
        self.table.add_row(row.into_iter().chain(cells));
        Ok(outcome)
    }

    /// Fails if a required check found a difference.
    pub fn conclude(self) -> Result<()> {
        ensure!(!self.differs, "the device and the host differ");
        Ok(())
    }
}

impl fmt::Display for Verdicts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.table.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_required_check_fails_the_run() -> Result<()> {
        let second_differs = || {
            Ok(Outcome {
                compared: 1,
                differences: vec![vec![], vec!["a report".into()]],
            })
        };
        let [mut observed, mut required] =
            [(); 2].map(|()| Verdicts::new(&["a", "b"].map(PathBuf::from)));
        observed.observe("a check", second_differs, |_| "differs".into())?;
        required.require("a check", second_differs)?;
        let table = required.to_string();
        assert!(
            table.contains("same bits") && table.contains("DIFFERING kernels: 1"),
            "{table}"
        );
        assert!(required.conclude().is_err());
        observed.conclude()
    }
}
