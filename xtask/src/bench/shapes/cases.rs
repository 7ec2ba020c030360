//! The shapes that are timed.

use std::fmt;

use math::array::Broadcast;
use math_tests::shaped::Array;

/// What a case's speed is held to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Equal,
    Broadcast,
    /// Only half of a peer's speed: it shows how the rest of the world fares.
    Other,
}

/// The operands of one call.
#[derive(Clone, Debug)]
pub struct Case {
    pub group: Group,
    pub operands: [Array; 2],
    pub output: Vec<usize>,
}

impl Case {
    pub fn new(group: Group, operands: [Array; 2]) -> Self {
        let output = Broadcast::NumPy.shape(&operands[0].shape, &operands[1].shape);
        let output = output.expect("the listed shapes broadcast").to_vec();
        Self {
            group,
            operands,
            output,
        }
    }

    /// The output's elements.
    pub fn len(&self) -> usize {
        self.output.iter().product()
    }

    /// The distinct elements that a call reads, and those that it writes.
    pub fn traffic(&self) -> usize {
        let distinct = |array: &Array| array.shape.iter().product::<usize>();
        self.len() + self.operands.iter().map(distinct).sum::<usize>()
    }

    /// The length of a buffer that can hold any of the three arrays.
    pub fn extent(&self) -> usize {
        (self.operands.iter().map(Array::extent)).fold(self.len(), usize::max)
    }

    /// A peer's argument, in JSON: the type, how many calls make a trial, and the operands.
    pub fn for_peer(&self, dtype: &str, calls: usize) -> String {
        let json =
            |array: &Array| format!("[{:?}, {:?}, {}]", array.shape, array.strides, array.offset);
        let [left, right] = self.operands.each_ref().map(json);
        format!("[{dtype:?}, {calls}, {left}, {right}]")
    }
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |array: &Array| match array.offset {
            _ if array.strides != Array::dense(&array.shape).strides => {
                format!("{:?} by {:?}", array.shape, array.strides)
            }
            0 => format!("{:?}", array.shape),
            offset => format!("{:?} from {offset}", array.shape),
        };
        formatter.write_str(&self.operands.each_ref().map(describe).join(" with "))
    }
}

/// Outputs of up to about `2^28 / shrink^2` elements.
pub fn cases(shrink: usize) -> Vec<Case> {
    let dense =
        |group, left: &[usize], right: &[usize]| Case::new(group, [left, right].map(Array::dense));
    let [n, c, many, more, side] = [64, 256, 2001, 470, 16384].map(|len| len / shrink);
    let (images, square) = ([n, c, 128, 128], [side, side]);
    let rows = [side * 4, side / 4];
    let odd = [n * 131, c * 37 + 1];
    let pixels = c as isize * 29;
    let channels_last = Array::dense(&[n * 2, 3, c * 29, 53]).strides(&[pixels * 159, 1, 159, 3]);
    vec![
        dense(Group::Equal, &images, &images),
        dense(Group::Broadcast, &images, &[1, c, 1, 1]),
        dense(Group::Broadcast, &images, &[128]),
        dense(Group::Broadcast, &[n, 1, 128, 128], &[1, c, 128, 1]),
        dense(
            Group::Broadcast,
            &[many, more, 13, 22],
            &[many, more, 1, 22],
        ),
        dense(Group::Other, &[n * 5, c, 55, 55], &[c, 1, 1]),
        dense(Group::Other, &[n * 27, c * 196, 3], &[3]),
        dense(Group::Other, &[side, 1], &[1, side - 1]),
        Case::new(
            Group::Other,
            [Array::dense(&rows).shifted(1), Array::dense(&rows)],
        ),
        Case::new(
            Group::Other,
            [Array::transposed(&square), Array::dense(&square)],
        ),
        dense(Group::Other, &[n * 61, c * 127, 2], &[n * 61, c * 127, 1]),
        dense(Group::Other, &[n * 7, 1, c * 31, 1, 5], &[3, 1, 5, 1]),
        dense(Group::Other, &[n * 97, c * 101], &[]),
        Case::new(
            Group::Other,
            [Array::dense(&odd).reversed(1), Array::dense(&odd)],
        ),
        Case::new(
            Group::Other,
            [
                Array::dense(&odd).strides(&[3 * odd[1] as isize, 3]),
                Array::dense(&odd[1..]),
            ],
        ),
        Case::new(Group::Other, [channels_last, Array::dense(&[3, 1, 1])]),
    ]
}
