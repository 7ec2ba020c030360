//! The GPU's sweep: every function and operator over arrays of each length, beside PyTorch, and
//! every function in registers, beside CUDA.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use math_gpu::cudarc::driver::CudaContext;
use math_tests::inputs::Domain;
use math_tests::ptx;
use math_tests::shaped::Array;
use xshell::Shell;
use xtask_common::bench::Options;
use xtask_common::speed::Race;
use xtask_common::sweep::{LENGTHS, label, report};

use super::cases::{Case, Group};
use super::rig::{Rig, open, subjects};
use crate::bench::gpu::in_registers;
use crate::bench::peer::{Peer, function_case};
use crate::report::progress;

/// How many calls of `length` elements make a trial.
fn calls(length: usize) -> usize {
    (LENGTHS[4] / length).clamp(2, 100)
}

pub fn run(context: &Arc<CudaContext>, folders: &[PathBuf], options: &Options) -> Result<()> {
    let mut subjects = subjects();
    subjects.retain(|subject| options.has_function(subject.name));
    subjects.sort_by_key(|subject| (subject.type_name, Domain::of(subject.name)));
    let lengths = Vec::from_iter(options.lengths());
    let trials = Vec::from_iter(lengths.iter().map(|&length| [length, calls(length)]));

    let samples = Shell::new()?.create_temp_dir()?;
    let file = |type_name, domain| samples.path().join(format!("{type_name}-{domain:?}"));
    let mut cases = Vec::new();
    for subject in &subjects {
        let (name, type_name, domain) = (subject.name, subject.type_name, Domain::of(subject.name));
        let file = file(type_name, domain);
        if !file.exists() {
            fs::write(&file, (subject.operands)(domain).concat())?;
        }
        cases.push(function_case(
            name,
            type_name,
            subject.arity,
            &file,
            &trials,
        ));
    }
    let mut pytorch = Peer::pytorch(&cases)?;
    let mut races = in_registers(options, folders)?;
    let version = pytorch.line()?;

    let builds = Vec::from_iter(folders.iter().map(|folder| open(context, folder)));
    let mut rig = Rig::new(context, size_of::<[f64; 2]>() * options.longest)?;
    let mut filled = None;
    let bar = progress(subjects.len() as u64).with_message("sweeping the GPU");
    for subject in bar.wrap_iter(subjects.into_iter()) {
        let data = (subject.type_name, Domain::of(subject.name));
        if filled.replace(data) != Some(data) {
            rig.fill((subject.operands)(data.1))?;
        }
        for (&length, theirs) in lengths.iter().zip(pytorch.times()?) {
            let case = Case::new(
                Group::Other,
                [[length]; 2].map(|shape| Array::dense(&shape)),
            );
            for (kernels, races) in builds.iter().zip(&mut races) {
                races.push(Race {
                    function: subject.name,
                    exact: false,
                    type_name: subject.type_name,
                    data: label("arrays", length),
                    ours: rig.time_calls(kernels, subject, &case, calls(length))? / length as f64,
                    peer: version.trim().into(),
                    theirs: theirs / length as f64,
                });
            }
        }
    }
    drop(bar);

    for (folder, races) in folders.iter().zip(races) {
        let build = ptx::label(folder);
        println!("\n## Sweep: {build} on {}\n", context.name()?);
        report(&format!("{build}-sweep"), races, options)?;
    }
    Ok(())
}
