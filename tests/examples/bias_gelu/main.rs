//! A fused bias and GELU on `bf16`, with the same bits on the host and on the device.

use math::bf16;
use math_tests::inputs::Workload;
use math_tests::program::Program;
use rounded::ROW;

math_tests::in_both_tiers!("kernel.rs");

fn main() -> anyhow::Result<()> {
    Program {
        name: "bias_gelu",
        inputs: |len| Workload::Normal.generate(8 * len).as_chunks().0.to_vec(),
        parameters: |_| -> [[bf16; 8]; ROW] {
            let bias = Workload::Uniform.generate::<f32>(8 * ROW);
            std::array::from_fn(|at| {
                std::array::from_fn(|lane| math::convert(bias[8 * at + lane] / 10.0))
            })
        },
        host: [
            |item, values, bias| rounded::activate(values, bias[item % ROW]),
            |item, values, bias| fast::activate(values, bias[item % fast::ROW]),
        ],
        compared: [1 << 12, 1 << 20],
        timed: 1 << 26,
        twin: include_str!("twin.cu"),
    }
    .run()
}
