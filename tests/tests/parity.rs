//! The parity checks can pass and can fail. A stand-in runs the bodies of `ceil`'s kernels on the
//! host, and commits the fault that its "PTX" names.

use std::path::PathBuf;

use anyhow::Result;
use math::function::{Ceil, Function};
use math::{Float, bf16, f16};
use math_gpu::device::{Argument, Buffer, Device};
use math_gpu::kernel::{Grid, Thread, map};
use math_tests::parity::{Check, Outcome, Suite};
use test_kernels::{each, facts, of_integers};
use zerocopy::IntoBytes;

struct StandIn;

/// Bytes that are aligned for any element.
struct Memory {
    words: Vec<u128>,
    len: usize,
}

impl Buffer for Memory {
    type Error = !;

    fn fill(&mut self, byte: u8) -> Result<(), !> {
        self.words.as_mut_bytes().fill(byte);
        Ok(())
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) -> Result<(), !> {
        self.words.as_mut_bytes()[offset..self.len][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn read(&mut self) -> Result<&[u8], !> {
        Ok(&self.words.as_bytes()[..self.len])
    }
}

impl Device for StandIn {
    type Module = String;
    type Buffer = Memory;
    type Error = !;

    fn name(&self) -> Result<String, !> {
        Ok("a stand-in".into())
    }

    fn load(&self, fault: &str) -> Result<String, !> {
        Ok(fault.into())
    }

    fn allocate(&self, len: usize) -> Result<Memory, !> {
        let words = vec![0; len.div_ceil(size_of::<u128>())];
        Ok(Memory { words, len })
    }

    unsafe fn launch(
        &self,
        fault: &String,
        entry: &str,
        grid: Grid,
        buffers: &mut [Memory],
        arguments: &[Argument],
    ) -> Result<(), !> {
        let mut resolve = |index: usize| match arguments[index] {
            Argument::Address { buffer, offset } => {
                buffers[buffer].words.as_mut_ptr().expose_provenance() + offset
            }
            Argument::Value(value) => value as usize,
            Argument::Task(_) => unreachable!("`ceil` takes none"),
        };
        let (input, output, len) = (resolve(0), resolve(1), resolve(2));
        let body = match entry.rsplit('_').next() {
            Some("f16") => body::<f16, 8>,
            Some("bf16") => body::<bf16, 8>,
            Some("f32") => body::<f32, 4>,
            _ => body::<f64, 2>,
        };
        let blocks = if fault == "idle" { 0 } else { grid.blocks };
        for block in 0..blocks {
            for index in 0..grid.threads {
                // SAFETY: the caller vouches for the arguments.
                unsafe {
                    body(
                        entry,
                        Thread {
                            block,
                            index,
                            threads: grid.threads,
                        },
                        input,
                        output,
                        len,
                    )
                }
            }
        }
        if fault == "overrun" {
            let last = buffers[1].len - 1;
            buffers[1].write(last, &[0])?;
        }
        Ok(())
    }
}

/// Runs one thread of `entry`, whose arguments must suit it.
unsafe fn body<T: Float + math::ops::Element, const N: usize>(
    entry: &str,
    thread: Thread,
    from: usize,
    to: usize,
    len: usize,
) {
    // SAFETY: the caller vouches for the arguments.
    unsafe {
        match entry.split('_').collect::<Vec<_>>()[..] {
            ["facts", _] => each(thread, from as _, to as _, len, facts::check::<T>),
            [_, "integers"] => each(thread, from as _, to as _, len, of_integers::<Ceil>),
            [_, "call", _] => each(thread, from as _, to as _, len, Ceil::apply::<T>),
            _ => map::<Ceil, T, N>(thread, from as _, to as _, to as _, len),
        }
    }
}

/// Runs `check` on one build for each of `faults`.
fn run(check: Check, faults: [&str; 2]) -> Result<Outcome> {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(faults.join("-"));
    let folders = faults.map(|fault| root.join(fault));
    for (folder, fault) in folders.iter().zip(faults) {
        std::fs::create_dir_all(folder)?;
        for module in ["ceil.ptx", "ceil-call.ptx", "facts.ptx"] {
            std::fs::write(folder.join(module), fault)?;
        }
    }
    Suite::load(&StandIn, &folders, &["ceil".into()])?.run(check, &|_| ())
}

#[test]
fn a_faithful_build_passes_and_an_idle_one_cannot_pass_on_its_results() -> Result<()> {
    // The mock has only `ceil`, and so no twins.
    for check in Check::QUICK
        .into_iter()
        .filter(|&check| check != Check::Twins)
    {
        let outcome = run(check, ["none", "idle"])?;
        assert_eq!(outcome.differences[0], [""; 0], "{check:?}");
        let wanted: &[_] = match check {
            Check::Facts => &["false on the device", "cos(±0) = 1"],
            _ => &["ceil(", "input: 0x", "device: 0x", "host: 0x"],
        };
        let report = &outcome.differences[1][0];
        assert!(wanted.iter().all(|part| report.contains(part)), "{report}");
    }
    Ok(())
}

#[test]
fn a_write_outside_the_output_is_an_error() {
    let error = run(Check::Layouts, ["none", "overrun"]).unwrap_err();
    let report = format!("{error:#}");
    assert!(report.contains("build 2: it wrote outside"), "{report}");
}
