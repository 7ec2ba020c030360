//! The counts that each kernel had when they were last recorded.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

use super::Kernel;

/// How far a count may exceed its record.
const MARGIN_PERCENT: usize = 10;

const REMEDY: &str = "if that is meant, run `cargo xtask audit --record`";

/// [`Kernel::counts`] by the kernel's name. As text, it has a header and tab-separated rows.
#[derive(Debug, PartialEq)]
pub struct Record(BTreeMap<String, [usize; 3]>);

impl Record {
    pub fn of(kernels: &[Kernel]) -> Self {
        let row = |kernel: &Kernel| (kernel.name.clone(), kernel.counts());
        Self(kernels.iter().map(row).collect())
    }

    pub fn read(file: &Path) -> Result<Self> {
        let record = xshell::Shell::new()?.read_file(file)?.parse();
        record.with_context(|| format!("in {}", file.display()))
    }

    /// Describes each count of `kernel` that has grown too far.
    pub fn faults(&self, kernel: &Kernel) -> Vec<String> {
        let name = &kernel.name;
        let Some(recorded) = self.0.get(name) else {
            return vec![format!("{name} is new: {REMEDY}")];
        };
        let counts = kernel.counts().into_iter().zip(recorded);
        (counts.zip(Kernel::COUNTS))
            .filter(|&((now, then), _)| 100 * now > (100 + MARGIN_PERCENT) * then)
            .map(|((now, then), what)| format!("{name} has {now} {what}, up from {then}: {REMEDY}"))
            .collect()
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = |row: &str| {
            let (name, counts) = row.split_once('\t')?;
            let counts = counts.split('\t').map(|count| count.parse().ok());
            let counts: Vec<_> = counts.collect::<Option<_>>()?;
            Some((name.into(), counts.try_into().ok()?))
        };
        let rows = text.lines().skip(1);
        let rows = rows.map(|row| parse(row).with_context(|| format!("malformed row: {row}")));
        rows.collect::<Result<_>>().map(Self)
    }
}

impl Display for Record {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "kernel\t{}", Kernel::COUNTS.join("\t"))?;
        self.0.iter().try_for_each(|(name, [registers, hot, all])| {
            writeln!(formatter, "{name}\t{registers}\t{hot}\t{all}")
        })
    }
}
