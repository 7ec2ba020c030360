//! The table of functions.

use anyhow::{Context, Result};
use math_tests::ptx::root;
use math_tests::subject::{binary_subjects, names, subjects};

use crate::report;

/// Where the page goes, relative to the workspace.
pub const FILE: &str = "docs/functions.md";

const INTRODUCTION: &str = "\
# Functions

<!-- Written by `cargo xtask generate`. Do not edit. -->

Each takes `f16`, `bf16`, `f32` or `f64`, a `Strict` of one, an integer, or an array of any of those.
Each has a slice form, a GPU kernel and an [array](arrays.md) form, and its rustdoc page gives its
special values. `sincos` and `powi` are correctly rounded too, and the other exact operations are on
[a page of their own](exact.md).

The default tier's error is at most half an ulp. A few operations give some results outright, and the
others come from [the ladder](design.md#the-ladder). [Accuracy](accuracy.md) says how they are checked.
The `fast` tier's cells give the worst measured error in ulps, for `f16` / `bf16` / `f32` / `f64`.

";

/// Returns the page's text.
pub fn page() -> Result<String> {
    let unary = subjects::<f32>()
        .into_iter()
        .map(|it| (it.name, it.fast, it.exact, "x"));
    let binary = binary_subjects::<f32>()
        .into_iter()
        .map(|it| (it.name, it.fast, it.exact, "x, y"));
    let mut functions = Vec::from_iter(unary.chain(binary).filter(|&(_, fast, ..)| !fast));
    functions.sort_unstable();

    let mut table = report::table([
        "Function",
        "Method",
        "Every input checked",
        "Sampled",
        "`fast` tier",
    ]);
    for (name, _, exact, arguments) in functions {
        let (exhaustive, sampled) = match arguments {
            "x" => ("`f16`, `bf16`, `f32`", "`f64`"),
            _ => ("", "all types"),
        };
        let kind = if exact { "outright" } else { "ladder" };
        let has_fast = names().contains(&format!("fast_{name}").as_str());
        let fast = if has_fast {
            worst_errors(name)?
        } else {
            String::new()
        };
        table.add_row([
            &format!("`{name}({arguments})`"),
            kind,
            exhaustive,
            sampled,
            &fast,
        ]);
    }
    Ok(format!("{INTRODUCTION}{table}\n"))
}

/// The file of the errors of the `fast` form of the function called `name`, relative to the
/// workspace.
pub fn errors_file(name: &str) -> String {
    format!("math/src/fast/errors/{name}.md")
}

fn worst_errors(name: &str) -> Result<String> {
    let text = xshell::Shell::new()?.read_file(root().join(errors_file(name)))?;
    let cells = text.lines().skip(2).map(|row| row.split(" | ").nth(1));
    let cells: Option<Vec<_>> = cells.collect();
    Ok(cells
        .with_context(|| format!("{} is malformed", errors_file(name)))?
        .join(" / "))
}
