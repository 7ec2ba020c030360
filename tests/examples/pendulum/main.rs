//! A double pendulum. It is chaotic, so one differing bit would soon make another orbit.

use math_tests::inputs::Workload;
use math_tests::program::Program;

math_tests::in_both_tiers!("kernel.rs");

fn main() -> anyhow::Result<()> {
    let starts = |len: usize| {
        let draws = Workload::Uniform.generate::<f32>(2 * len);
        let high_up = |draws: &[f32; 2]| draws.map(|draw| 2.5 + draw / 20.0);
        draws.as_chunks().0.iter().map(high_up).collect()
    };
    Program {
        name: "pendulum",
        inputs: starts,
        parameters: |on_gpu| if on_gpu { 100_000_u32 } else { 1_000 },
        host: [
            |_, angles, &steps| rounded::swing(angles, steps),
            |_, angles, &steps| fast::swing(angles, steps),
        ],
        compared: [32, 256],
        timed: 1 << 19,
        twin: include_str!("twin.cu"),
    }
    .run()
}
