//! The tests that run the built PTX. Without it they are skipped, or fail where `CI` is set.

mod garbled;
mod own_kernel;
mod planted;
mod scalar;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use libtest_mimic::{Arguments, Completion, Trial};
use math_gpu::device::Device;
use math_tests::parity::{Check, Outcome, Suite, Target, compare_arrays};

const UNBUILT: &str = "the PTX is not built: run `cargo xtask ptx` or `cargo xtask test`";

fn main() -> Result<ExitCode> {
    let arguments = Arguments::from_args();
    let tests = Tests(math_tests::ptx::for_tests()?);
    let device = match Target::best()? {
        Target::Gpu(_) => "gpu",
        Target::Simulator(_) => "simulator",
    };

    let mut trials = Vec::new();
    for check in Check::QUICK {
        let name = format!("{device}::same_bits::{check:?}").to_lowercase();
        trials.push(tests.trial(&name, move |folder| {
            match Target::best()? {
                Target::Gpu(gpu) => same_bits(&gpu, folder, check),
                Target::Simulator(ends) => ends
                    .iter()
                    .try_for_each(|end| same_bits(end, folder, check)),
            }
        }));
    }
    trials.push(tests.trial(
        &format!("{device}::scalar_operators"),
        scalar::agree_with_the_host,
    ));
    trials.push(tests.trial(&format!("{device}::arrays"), |folder| {
        match Target::best()? {
            Target::Gpu(gpu) => same_arrays(&gpu, folder),
            Target::Simulator(ends) => ends.iter().try_for_each(|end| same_arrays(end, folder)),
        }
    }));
    for plant in planted::PLANTS {
        let name = format!("simulator::catches::{}", plant.name);
        trials.push(tests.trial(&name, move |folder| plant.is_caught(folder)));
    }
    trials.extend([
        tests.trial("simulator::a_users_kernel", own_kernel::is_compared),
        tests.trial("simulator::any_blocks", own_kernel::takes_any_blocks),
        tests.trial("simulator::truncated_ptx_is_an_error", garbled::truncated),
        tests.trial(
            "simulator::a_stray_character_is_located",
            garbled::stray_character,
        ),
        tests.trial(
            "simulator::garbled_ptx_never_panics_or_hangs",
            garbled::scrambled,
        ),
    ]);
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

/// The folder of PTX, if there is one.
struct Tests(Option<PathBuf>);

impl Tests {
    fn trial(&self, name: &str, test: impl FnOnce(&Path) -> Result<()> + Send + 'static) -> Trial {
        let folder = self.0.clone();
        Trial::ignorable_test(name, move || match folder {
            Some(folder) => match test(&folder) {
                Ok(()) => Ok(Completion::Completed),
                Err(error) => Err(format!("{error:#}").into()),
            },
            None if std::env::var_os("CI").is_some() => Err(UNBUILT.into()),
            None => Ok(Completion::ignored_with(UNBUILT)),
        })
    }
}

fn same_bits(device: &impl Device, folder: &Path, check: Check) -> Result<()> {
    let outcome = Suite::load(device, &[folder.into()], &[])?.run(check, &|_| ())?;
    agreed(device, &outcome)
}

fn same_arrays(device: &impl Device, folder: &Path) -> Result<()> {
    agreed(device, &compare_arrays(device, &[folder.into()])?)
}

fn agreed(device: &impl Device, outcome: &Outcome) -> Result<()> {
    let differences = outcome.differences.concat().join("\n");
    ensure!(
        differences.is_empty(),
        "on {}:\n{differences}",
        device.name()?
    );
    ensure!(outcome.compared > 0, "nothing was compared");
    Ok(())
}
