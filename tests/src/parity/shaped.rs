//! The checks of n-dimensional arrays, through the launches that `math_gpu` schedules.

use std::path::PathBuf;

use anyhow::{Context, Result};
use math::array::plan::{LEFT, OUTPUT, Plan, RIGHT};
use math::array::{Broadcast, Cpu, Error};
use math_gpu::device::{Argument, Buffer, Device};
use math_gpu::kernel::Grid;
use math_gpu::schedule::{Kernel, Queue, SCRATCH};
use rayon::prelude::*;

use super::{Build, Outcome, load, upload};
use crate::shaped::{Case, Operation, operations};

/// Holds every function and operator to the host's bits and errors, in each folder's build.
pub fn compare_arrays<D: Device>(device: &D, folders: &[PathBuf]) -> Result<Outcome> {
    let operations = operations();
    let mut names = Vec::from_iter(operations.iter().map(|operation| operation.name.into()));
    names.dedup();
    names.push("copy".into());
    let builds = load(device, folders, &names)?;

    let compare = |operation: &Operation| {
        let (mut compared, mut reports) = (0, vec![None; builds.len()]);
        for case in operation.cases() {
            compared += case.arrays[OUTPUT].shape.iter().product::<usize>() as u64;
            let host = (operation.host)(Cpu::new(), &case);
            let title = format!("{}({})", operation.name, operation.type_name);
            for (modules, report) in builds.iter().zip(&mut reports) {
                let found = difference(device, modules, operation, &case, &host);
                let found = found.with_context(|| format!("cannot run {title} on\n{case}"))?;
                *report = report
                    .take()
                    .or(found.map(|found| format!("{title}: {found}\n{case}")));
            }
        }
        Ok((compared, reports))
    };
    let found: Vec<_> = operations.par_iter().map(compare).collect::<Result<_>>()?;
    Ok(Outcome::of_parts(&found, builds.len()))
}

/// Runs `case` on the device, and tells how it differs from the `host`'s run.
fn difference<D: Device>(
    device: &D,
    modules: &Build<D>,
    operation: &Operation,
    case: &Case,
    (host, expected): &(Result<(), Error>, Vec<u128>),
) -> Result<Option<String>> {
    let size = operation.size;
    let bytes = |pattern: &u128| pattern.to_le_bytes().into_iter().take(size);
    let upload =
        |patterns: &Vec<u128>| upload(device, &Vec::from_iter(patterns.iter().flat_map(bytes)));
    let mut queue = OnDevice {
        device,
        modules,
        buffers: case.buffers.iter().map(upload).collect::<Result<_>>()?,
    };
    let outline = |array: usize| case.arrays[array].layout().over(case.buffers[array].len());
    let left = (!case.in_place).then(|| outline(LEFT));
    let right = operation.binary.then(|| outline(RIGHT));
    let plan = Plan::new(Broadcast::NumPy, left, right, outline(OUTPUT))?;
    // SAFETY: the plan is for these buffers, which are separate and hold the operation's type.
    let outcome = match unsafe { operation.job.run(&mut queue, &plan, case.in_place) } {
        Ok(()) => Ok(()),
        Err(error) => Err(error.downcast::<Error>()?),
    };
    if outcome != *host {
        return Ok(Some(format!(
            "the device gives {outcome:?}, and the host {host:?}"
        )));
    }
    if outcome.is_err() && !case.in_place {
        return Ok(None);
    }
    let pattern = |bytes: &[u8]| {
        bytes
            .iter()
            .rfold(0, |high, &byte| high << 8 | u128::from(byte))
    };
    let actual = Vec::from_iter(queue.buffers[OUTPUT].read()?.chunks(size).map(pattern));
    Ok(case.difference(operation, [("device", &actual), ("host", expected)]))
}

struct OnDevice<'a, D: Device> {
    device: &'a D,
    modules: &'a Build<D>,
    buffers: Vec<D::Buffer>,
}

impl<D: Device> Queue for OnDevice<'_, D> {
    type Error = anyhow::Error;

    fn address(&self, _: usize) -> usize {
        0
    }

    fn allocate(&mut self, bytes: usize) -> Result<()> {
        self.buffers.truncate(SCRATCH);
        self.buffers.push(self.device.allocate(bytes)?);
        Ok(())
    }

    fn watch(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<u64> {
        self.allocate(size_of::<u64>())?;
        work(self)?;
        Ok(u64::from_le_bytes(
            self.buffers[SCRATCH].read()?.try_into()?,
        ))
    }

    unsafe fn launch(&mut self, kernel: Kernel, grid: Grid, arguments: &[Argument]) -> Result<()> {
        let (module, entry) = (&self.modules[kernel.module()], kernel.entry());
        // SAFETY: the caller vouches for the arguments.
        Ok(unsafe { (self.device).launch(module, &entry, grid, &mut self.buffers, arguments) }?)
    }
}
