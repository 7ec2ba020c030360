//! What a first call costs in a new process, while the driver's cache is off.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use math_gpu::cudarc::driver::CudaContext;
use math_tests::ptx;
use math_tests::shaped::Array;
use math_tests::subject::names;
use xshell::{Shell, cmd};

use super::cases::{Case, Group};
use super::rig::{Rig, open, subjects};
use crate::report;

/// The driver reads this as it starts.
const NO_CACHE: &str = "CUDA_CACHE_DISABLE";

/// Times the first call of the largest kernels, in a process of their own.
pub fn run(context: &Arc<CudaContext>, folder: &Path) -> Result<()> {
    if std::env::var_os(NO_CACHE).is_none_or(|value| value != "1") {
        let (shell, xtask) = (Shell::new()?, std::env::current_exe()?);
        let child = cmd!(shell, "{xtask} bench --part first-calls --ptx {folder}");
        return Ok(child.env(NO_CACHE, "1").quiet().run()?);
    }
    let (stream, kernels) = (context.default_stream(), open(context, folder));
    let case = Case::new(Group::Other, [[1000]; 2].map(|shape| Array::dense(&shape)));
    let mut rig = Rig::new(context, 16 * case.len())?;
    let mut subjects = subjects();
    subjects.retain(|subject| match names().contains(&subject.name) {
        true => subject.type_name == "f64",
        false => subject.name == "div" || (subject.name, subject.type_name) == ("add", "u8"),
    });

    let mut table = report::table(["kernel", "ms"]);
    let mut times = Vec::new();
    for subject in subjects {
        let start = Instant::now();
        (subject.call)(kernels.on(&stream), &mut rig, &case)?;
        stream.synchronize()?;
        let time = start.elapsed().as_millis();
        table.add_row([
            format!("{} {}", subject.name, subject.type_name),
            time.to_string(),
        ]);
        times.push(time);
    }
    let bound = times[0] + times[1..].iter().max().unwrap_or(&0);
    println!(
        "\n## First calls: {} on {}\n\n{table}\n",
        ptx::label(folder),
        context.name()?
    );
    println!(
        "The first also starts the driver's compiler. It and the slowest other take {bound} ms, of \
         the 1000 ms that one may."
    );
    Ok(())
}
