//! One call, and the report on it.

use std::fmt;

use math::array::plan::{LEFT, OUTPUT, RIGHT};

use super::{Array, Operation};

/// One call's arrays, in the order of [`math::array::plan`].
#[derive(Clone)]
pub struct Case {
    /// The layouts.
    pub arrays: [Array; 3],
    /// Whether the output is the first operand.
    pub in_place: bool,
    /// What the buffers hold beforehand.
    pub buffers: [Vec<u128>; 3],
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [output, left, right] = &self.arrays;
        writeln!(formatter, "  output: {output:?}")?;
        match self.in_place {
            true => writeln!(formatter, "    left: in place")?,
            false => writeln!(formatter, "    left: {left:?}")?,
        }
        write!(formatter, "   right: {right:?}")
    }
}

impl Case {
    /// The operands of the result's element number `index`.
    pub fn operands(&self, index: usize) -> [u128; 2] {
        let shape = &self.arrays[OUTPUT].shape;
        let read = |array: usize| self.buffers[array][self.arrays[array].place(shape, index)];
        [if self.in_place { OUTPUT } else { LEFT }, RIGHT].map(read)
    }

    /// Describes the first difference between two named versions of the output's buffer.
    pub fn difference(&self, operation: &Operation, sides: [(&str, &[u128]); 2]) -> Option<String> {
        let [(actual, found), (expected, wanted)] = sides;
        let place = found.iter().zip(wanted).position(|(a, b)| a != b)?;
        let (output, show) = (&self.arrays[OUTPUT], operation.show);
        let mut indices = 0..output.shape.iter().product();
        let input = match indices.find(|&index| output.place(&output.shape, index) == place) {
            Some(index) => {
                self.operands(index).map(show)[..1 + usize::from(operation.binary)].join(", ")
            }
            None => "none, since the place is outside the output".into(),
        };
        Some(format!(
            "place {place} differs\n   input: {input}\n{actual:>8}: {}\n{expected:>8}: {}",
            show(found[place]),
            show(wanted[place]),
        ))
    }
}
