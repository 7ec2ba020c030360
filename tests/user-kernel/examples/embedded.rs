//! Calls `erf` on the host and, if there is a GPU, through the kernels that `math_gpu` embeds.

fn main() -> anyhow::Result<()> {
    let inputs = [0.5_f32, 1.0, 2.0];
    let expected = math::erf(inputs);
    assert_eq!(expected, [0.5204999, 0.8427008, 0.9953223]);
    assert!(user_kernel::PTX.contains(".entry coverage_kernel"));

    let context = match math_gpu::context(0) {
        Err(absent @ (math_gpu::Error::NoDriver | math_gpu::Error::NoDevice)) => {
            println!("{expected:?} on the host; {absent}");
            return Ok(());
        }
        context => context?,
    };
    let stream = context.default_stream();
    let mut values = stream.clone_htod(&inputs)?;
    math_gpu::Kernels::embedded(&context).erf_in_place(&stream, &mut values)?;
    assert_eq!(stream.clone_dtoh(&values)?, expected);
    println!("{expected:?} on the host and on {}", context.name()?);
    Ok(())
}
