//! Every operator on every type, beside a copy.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use math_gpu::cudarc::driver::CudaContext;
use math_tests::ptx;
use math_tests::shaped::Array;
use math_tests::subject::names;

use super::cases::{Case, Group};
use super::rig::{Rig, open, subjects};
use crate::report;

/// The size of each output.
const BYTES: usize = 1 << 29;

/// Equal shapes show an operator at its best. An outer product reads next to nothing, and so shows
/// the cost of its arithmetic.
pub fn run(context: &Arc<CudaContext>, folder: &Path) -> Result<()> {
    let (kernels, mut rig) = (open(context, folder), Rig::new(context, BYTES)?);
    let copy = rig.time_copy()?;
    let mut subjects = subjects();
    subjects.retain(|subject| !names().contains(&subject.name));

    let bar = report::progress(subjects.len() as u64).with_message("operators");
    let mut table = report::table(["operator", "equal shapes / outer product"]);
    for types in subjects.chunk_by(|a, b| a.name == b.name) {
        let mut cells = Vec::new();
        for &subject in types {
            let rows = BYTES / subject.size / 4096;
            let mut share = |shapes: [&[usize]; 2], bytes: usize| {
                let case = Case::new(Group::Other, shapes.map(Array::dense));
                let time = rig.time(&kernels, subject, &case)?;
                anyhow::Ok(format!("{:.0}", 100.0 * copy * bytes as f64 / time))
            };
            let mut shares = vec![share([&[rows, 4096]; 2], (1 + subject.arity) * BYTES)?];
            if subject.arity == 2 {
                shares.push(share([&[rows, 1], &[4096]], BYTES)?);
            }
            cells.push(format!("{} {}", subject.type_name, shares.join("/")));
            bar.inc(1);
        }
        table.add_row([types[0].name, &cells.join(", ")]);
    }
    drop(bar);
    let (build, gpu) = (ptx::label(folder), context.name()?);
    println!("\n## Operators: {build} on {gpu}, in percent of a copy's speed\n\n{table}");
    Ok(())
}
