//! The one look of every job's progress bar and closing table.

use comfy_table::{Row, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps on standard error, which clears itself when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {percent:>3}% {eta:>4}")
        .expect("the template is well formed");
    ProgressBar::new(steps)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// An empty table that prints as Markdown, so that it can be pasted into the docs.
pub fn table(header: impl Into<Row>) -> Table {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(header);
    table
}
