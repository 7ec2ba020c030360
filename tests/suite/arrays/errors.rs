//! Each refusal names the shapes, and comes before any write.

use math::array::{Broadcast, Cpu, View};

const BUFFER: [i32; 6] = [1, 2, 3, 4, 5, 6];

fn input(shape: &[usize]) -> View<'_, &'static [i32; 6]> {
    View::new(&BUFFER, shape)
}

/// The message of adding into an output that has the layout of `output`.
#[track_caller]
fn refusal(cpu: Cpu, [left, right, output]: [View<&[i32; 6]>; 3]) -> String {
    let mut buffer = BUFFER;
    let error = cpu
        .add(left, right, output.layout.over(&mut buffer))
        .unwrap_err();
    assert_eq!(buffer, BUFFER);
    error.to_string()
}

#[test]
fn shapes_must_combine_under_the_rule() {
    let under = |rule, left, right| {
        refusal(
            Cpu::new().broadcast(rule),
            [input(left), input(right), input(&[2, 3])],
        )
    };
    assert_eq!(
        under(Broadcast::NumPy, &[2, 3], &[2]),
        "the shapes [2, 3] and [2] do not broadcast"
    );
    assert_eq!(
        under(Broadcast::NumPy, &[0], &[3]),
        "the shapes [0] and [3] do not broadcast"
    );
    assert_eq!(
        under(Broadcast::EqualRanks, &[2, 3], &[3]),
        "the shapes [2, 3] and [3] do not broadcast at equal ranks"
    );
    assert_eq!(
        under(Broadcast::None, &[2, 3], &[1, 3]),
        "the shapes [2, 3] and [1, 3] differ, and broadcasting is off"
    );
    assert_eq!(
        under(Broadcast::NumPy, &[3], &[1, 3]),
        "the result has shape [1, 3] but the output has shape [2, 3]"
    );
    assert_eq!(
        under(Broadcast::NumPy, &[1; 9], &[]),
        "a shape has 9 dimensions, of at most 8"
    );
}

#[test]
fn an_array_in_place_cannot_grow() {
    let mut buffer = BUFFER;
    let error = Cpu::new().add_in_place(View::new(&mut buffer, &[3]), input(&[2, 3]));
    assert_eq!(
        error.unwrap_err().to_string(),
        "the result has shape [2, 3] but the output has shape [3]"
    );
}

#[test]
fn views_must_stay_in_their_buffers() {
    let whole = input(&[2, 3]);
    assert_eq!(
        refusal(Cpu::new(), [whole, whole, whole.offset(1)]),
        "the output, of shape [2, 3], reaches element 6 of a buffer that holds 6"
    );
    assert_eq!(
        refusal(
            Cpu::new(),
            [whole.strides(&[-3, 1]).offset(2), whole, whole]
        ),
        "the first operand, of shape [2, 3], reaches element -1 of a buffer that holds 6"
    );
    assert_eq!(
        refusal(Cpu::new(), [whole, whole.strides(&[1]), whole]),
        "the second operand has shape [2, 3] but 1 strides"
    );
}

#[test]
fn sizes_must_not_overflow() {
    let (whole, half) = (input(&[2, 3]), 1 << (usize::BITS / 2));
    for far in [
        whole.strides(&[1, isize::MAX]),
        whole.strides(&[isize::MIN, -1]),
        whole.offset(usize::MAX),
    ] {
        let message = refusal(Cpu::new(), [whole, far, whole]);
        assert_eq!(message, "the size of an array of shape [2, 3] overflows");
    }
    assert_eq!(
        refusal(Cpu::new(), [input(&[half, 1]), input(&[half]), whole]),
        format!("the size of an array of shape [{half}, {half}] overflows")
    );
}

#[test]
fn an_output_must_not_overlap_itself() {
    let whole = input(&[2, 3]);
    for strides in [[0, 1], [3, 0], [1, 1], [2, 1]] {
        assert_eq!(
            refusal(Cpu::new(), [whole, whole, whole.strides(&strides)]),
            "the output, of shape [2, 3], has strides that overlap or interleave"
        );
    }
}

#[test]
fn a_division_names_its_lowest_index_whatever_the_order_in_memory() {
    let mut buffer = [i32::MIN; 6];
    let transposed = View::new(&mut buffer, &[2, 3]).strides(&[1, 2]);
    let error = Cpu::new().int_div_in_place(transposed, View::new(&[2, 2, -1, 0, 2, 2], &[2, 3]));
    assert_eq!(
        error.unwrap_err().to_string(),
        "dividing the least integer by -1 overflows at index 2, which is [0, 2] in shape [2, 3]"
    );
    assert_eq!(buffer, [i32::MIN; 6]);
}

#[test]
fn sincos_writes_both_outputs_or_neither() {
    let (input, mut sines, mut cosines) = ([0.5_f32, 2.0], [0.0; 2], [0.0; 2]);
    let mut call = |shape: &[usize]| {
        let outputs = (View::new(&mut sines, &[2]), View::new(&mut cosines, shape));
        let outcome = Cpu::new().sincos(View::new(&input, &[2]), outputs.0, outputs.1);
        (outcome.is_ok(), (sines, cosines))
    };
    assert_eq!(call(&[1, 2]), (false, Default::default()));
    assert_eq!(call(&[2]), (true, math::sincos(input)));
}
