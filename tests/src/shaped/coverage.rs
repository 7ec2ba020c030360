//! The layouts and the operands that arrays are checked on.

use math::array::plan::{LEFT, OUTPUT, RIGHT};
use math::ops::DivisionError;
use math_gpu::kernel::zip::TILE_VECTORS;

use super::{Array, Case, Operation};

/// All operators share their shape logic, so only these get every layout. They cover each size of
/// element, each arity, failures and functions.
const THOROUGH: [&str; 6] = [
    "bit_not",
    "ceil",
    "int_div",
    "logical_xor",
    "real_div",
    "sub",
];

impl Operation {
    /// Every pair of operands side by side, then layouts of all kinds, and each of those again with
    /// each kind of failure planted.
    pub fn cases(&self) -> Vec<Case> {
        let fails = |&[a, b]: &[u128; 2]| (self.scalar)(a, b).err();
        let (sound, failing): (Vec<_>, Vec<_>) = (self.pairs)()
            .into_iter()
            .partition(|pair| fails(pair).is_none());
        let plant = |cause| failing.iter().find(|pair| fails(pair) == Some(cause));
        let plants = [DivisionError::ByZero, DivisionError::Overflow].map(plant);

        // Whole tiles, so that every pair takes a kernel's vector path.
        let lanes = 16 / self.size;
        let flat = Array::dense(&[sound.len().next_multiple_of(TILE_VECTORS * lanes)]);
        let mut cases = vec![self.case([&flat; 3].map(Array::clone), false, &sound, 1)];

        // Broadcasting pairs any two operands, so no divisor may ever fail.
        let safe = |pair: &[u128; 2]| plants.iter().flatten().all(|plant| plant[1] != pair[1]);
        let safe = Vec::from_iter(sound.into_iter().filter(safe));
        let count = if THOROUGH.contains(&self.name) {
            usize::MAX
        } else {
            4
        };
        for (arrays, in_place) in layouts(lanes).into_iter().take(count) {
            let case = self.case(arrays, in_place, &safe, 7919);
            cases.extend(plants.iter().flatten().map(|&&plant| planted(&case, plant)));
            cases.push(case);
        }
        cases
    }

    /// Fills the buffers with every `step`th of `pairs`, over and over.
    fn case(
        &self,
        mut arrays: [Array; 3],
        in_place: bool,
        pairs: &[[u128; 2]],
        step: usize,
    ) -> Case {
        if !self.binary {
            arrays[LEFT] = stretched(&arrays[LEFT], &arrays[OUTPUT].shape);
            arrays[RIGHT] = Array::dense(&[]);
        }
        let fill = |len, side: usize| {
            (0..len)
                .map(|place| pairs[place * step % pairs.len()][side])
                .collect()
        };
        let [output, left, right] = arrays.each_ref().map(Array::extent);
        // The output has a margin, and the inputs have none, so that any stray access shows.
        let mut buffers: [Vec<u128>; 3] = [fill(output + 16, 0), fill(left, 0), fill(right, 1)];
        if self.type_name == "bool" {
            // The host's copy of the output must be able to hold the same bytes.
            buffers[OUTPUT].iter_mut().for_each(|byte| *byte %= 2);
        }
        Case {
            arrays,
            in_place,
            buffers,
        }
    }
}

/// Makes two late elements of `case` fail, and whichever others share their operands.
fn planted(case: &Case, plant: [u128; 2]) -> Case {
    let mut planted = case.clone();
    let shape = &case.arrays[OUTPUT].shape;
    let len: usize = shape.iter().product();
    for index in [len * 5 / 7, len * 2 / 3]
        .into_iter()
        .filter(|&index| index < len)
    {
        let first = if case.in_place { OUTPUT } else { LEFT };
        for (array, operand) in [first, RIGHT].into_iter().zip(plant) {
            planted.buffers[array][case.arrays[array].place(shape, index)] = operand;
        }
    }
    planted
}

/// `array` repeated to `shape` by strides of zero.
fn stretched(array: &Array, shape: &[usize]) -> Array {
    let mut strides = vec![0; shape.len()];
    let own = array.shape.iter().zip(&array.strides).rev();
    for (to, (&len, &stride)) in strides.iter_mut().rev().zip(own) {
        *to = if len == 1 { 0 } else { stride };
    }
    Array::dense(shape).strides(&strides).shifted(array.offset)
}

/// The output, the two operands, and whether the call is in place. Most are a little larger than a
/// kernel's tile, and between them they take each way through the kernel and the host's stages.
fn layouts(lanes: usize) -> Vec<([Array; 3], bool)> {
    let (dense, transposed) = (Array::dense, Array::transposed);
    let apart = |output, left, right| ([output, left, right], false);
    let in_place = |output: Array, right| ([output.clone(), output, right], true);
    let flat = dense(&[TILE_VECTORS * lanes + 200]);
    let (row, rows) = (2 * lanes, TILE_VECTORS / 2 + 3);
    let (odd, odd_rows) = (lanes + 6, TILE_VECTORS * lanes / (lanes + 6) / 13 + 1);
    let (matrix, pitch) = (dense(&[rows, row]), (row + lanes) as isize);
    let (thin, square) = ([TILE_VECTORS * lanes / 3 + 9, 3], [2, 133, 135]);
    let deep = [2, 3, 2, 3, 2, 3, 2, 3 * lanes];
    vec![
        // One for each kind of access, on both sides.
        apart(matrix.clone(), dense(&[rows, 1]), dense(&[row])),
        in_place(dense(&[odd_rows, 13, odd]), dense(&[odd_rows, 1, odd])),
        apart(dense(&thin), dense(&[thin[0], 1]), dense(&[3])),
        apart(flat.clone().shifted(1), flat.clone(), dense(&[])),
        // Offsets, negative strides and gaps.
        apart(
            flat.clone().shifted(3),
            flat.clone().shifted(3),
            flat.clone().shifted(2),
        ),
        apart(
            matrix.clone().shifted(1),
            matrix.clone().shifted(1),
            dense(&[rows, 1]),
        ),
        apart(
            matrix.clone().reversed(1),
            matrix.clone(),
            matrix.clone().reversed(0),
        ),
        apart(
            matrix.clone().strides(&[pitch, 1]),
            matrix.clone(),
            dense(&[row]).strides(&[3]),
        ),
        in_place(
            matrix.clone().strides(&[pitch + 1, 1]).reversed(0),
            dense(&[rows, 1]),
        ),
        in_place(flat.clone().strides(&[2]), flat.clone().strides(&[0])),
        in_place(flat.clone(), flat),
        // Transposes, small and large enough for tiles.
        apart(transposed(&[rows, row]), transposed(&[rows, row]), matrix),
        apart(dense(&square), transposed(&square), dense(&square)),
        apart(dense(&[130, 128]), transposed(&[130, 128]), dense(&[128])),
        in_place(transposed(&[131, 137]), dense(&[131, 137])),
        // The least and the greatest rank, and no elements.
        apart(
            dense(&deep),
            transposed(&deep),
            dense(&[3, 1, 3, 1, 3, 1, 3 * lanes]),
        ),
        apart(dense(&[]), dense(&[]), dense(&[])),
        apart(dense(&[0]), dense(&[0]), dense(&[1])),
        apart(dense(&[3, 0, 2]), dense(&[3, 1, 2]), dense(&[0, 1])),
    ]
}
