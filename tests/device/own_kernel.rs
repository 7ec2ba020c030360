//! The helper that holds a user's own kernel to the host can pass, and can fail.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use math_gpu::device::{Argument, Buffer, Device, read_ptx};
use math_gpu::kernel::Grid;
use math_gpu::parity::{Failure, same_bits};
use math_simulator::{Simulator, Skew};
use zerocopy::IntoBytes;

pub fn is_compared(folder: &Path) -> Result<()> {
    let (simulator, ptx) = (Simulator::new(Skew::Low), read_ptx(folder, "ceil-call")?);
    let compare = |entry, inputs: &[f32], host: fn(f32) -> f32| {
        // SAFETY: the simulator checks every access.
        unsafe { same_bits(&simulator, &ptx, entry, inputs, host) }
    };
    let inputs = [1.0, -0.5, 1.5, 2.0, 2.5, 3.5];
    compare("ceil_call_f32", &inputs, f32::ceil)?;
    compare("ceil_call_f32", &[], f32::floor)?;

    let Err(Failure::Mismatch(report)) = compare("ceil_call_f32", &inputs, f32::floor) else {
        bail!("ceil passes for floor");
    };
    let expected = "ceil_call_f32(f32): 4 of 6 results differ
         input: 0xbf000000 (-0.5) at index 1
        device: 0x80000000 (-0.0)
          host: 0xbf800000 (-1.0)
         input: 0x3fc00000 (1.5) at index 2
        device: 0x40000000 (2.0)
          host: 0x3f800000 (1.0)
         input: 0x40200000 (2.5) at index 4
        device: 0x40400000 (3.0)
          host: 0x40000000 (2.0)";
    ensure!(report.to_string() == expected, "{report}");

    let absent = compare("absent", &inputs, f32::ceil);
    ensure!(matches!(absent, Err(Failure::Device(_))), "{absent:?}");
    Ok(())
}

/// A launcher may choose its own blocks, as `cudarc`'s `for_num_elems` does.
pub fn takes_any_blocks(folder: &Path) -> Result<()> {
    let simulator = Simulator::new(Skew::Low);
    let module = simulator.load(&read_ptx(folder, "ceil-call")?)?;
    let inputs: [f32; 2048] = std::array::from_fn(|index| index as f32 + 0.5);
    for threads in [32, 1024] {
        let bytes = size_of_val(&inputs);
        let mut buffers = [simulator.allocate(bytes)?, simulator.allocate(bytes)?];
        buffers[0].write(0, inputs.as_bytes())?;
        let start = |buffer| Argument::Address { buffer, offset: 0 };
        let arguments = [start(0), start(1), Argument::Value(inputs.len() as u64)];
        let blocks = inputs.len() / threads;
        let grid = Grid { blocks, threads };
        // SAFETY: the simulator checks every access.
        unsafe { simulator.launch(&module, "ceil_call_f32", grid, &mut buffers, &arguments) }?;
        ensure!(
            buffers[1].read()? == inputs.map(f32::ceil).as_bytes(),
            "blocks of {threads} threads miss some items"
        );
    }
    Ok(())
}
