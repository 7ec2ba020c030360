//! Black-Scholes prices, with the same bits on the host and on the device.

use math_tests::inputs::Workload;
use math_tests::program::Program;

math_tests::in_both_tiers!("kernel.rs");

fn main() -> anyhow::Result<()> {
    let options = |len: usize| {
        let draws = Workload::Uniform.generate::<f32>(4 * len);
        let option = |&[a, b, c, d]: &[f32; 4]| {
            [
                100.0 + 5.0 * a,
                100.0 + 5.0 * b,
                1.1 + c / 10.0,
                0.35 + d / 40.0,
            ]
        };
        draws.as_chunks().0.iter().map(option).collect()
    };
    Program {
        name: "black_scholes",
        inputs: options,
        parameters: |_| 0.03_f32,
        host: [
            |_, option, &rate| rounded::price(option, rate),
            |_, option, &rate| fast::price(option, rate),
        ],
        compared: [1 << 12, 1 << 20],
        timed: 1 << 26,
        twin: include_str!("twin.cu"),
    }
    .run()
}
