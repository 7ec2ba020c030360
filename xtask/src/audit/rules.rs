//! The rules that hold whatever was recorded. Each function describes the breaches that it finds.

use super::Kernel;

/// With more, fewer than 1,024 threads fit on a multiprocessor, too few to keep its memory busy.
const MAX_REGISTERS: usize = 64;

/// A module must stand alone, and must not panic. Under both back ends a panic ends in `trap`.
pub fn of_source(ptx: &str) -> impl Iterator<Item = String> {
    ptx.lines().zip(1..).filter_map(|(line, number)| {
        let code = line.split("//").next()?.trim();
        let fault = code.split([' ', '\t', ';']).find_map(|word| match word {
            ".extern" => Some("an unresolved symbol"),
            "trap" => Some("a panic path"),
            _ => None,
        })?;
        Some(format!("{fault} on line {number}: {code}"))
    })
}

/// A kernel must fit in its registers. Half types and `fast` `f32` must not wait for FP64 units,
/// which most GPUs have few of.
pub fn of_kernel(kernel: &Kernel) -> impl Iterator<Item = String> {
    let (name, registers, spills) = (&kernel.name, kernel.registers, kernel.spills);
    let crowded = (registers > MAX_REGISTERS)
        .then(|| format!("{name} has {registers} registers, and the limit is {MAX_REGISTERS}"));
    let spilling =
        (spills > 0).then(|| format!("{name} spills: {spills} hot instructions use local memory"));
    let single = name.ends_with("f16") || name.starts_with("fast_") && name.ends_with("_f32");
    let doubling = (single && kernel.doubles > 0)
        .then(|| format!("{name} has {} hot FP64 instructions", kernel.doubles));
    crowded.into_iter().chain(spilling).chain(doubling)
}
