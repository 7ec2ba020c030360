//! Layouts to build cases from.

use math::array::{Layout, View};

/// A layout that owns its shape and strides.
#[derive(Clone, Debug)]
pub struct Array {
    /// The lengths of the dimensions.
    pub shape: Vec<usize>,
    /// The step along each.
    pub strides: Vec<isize>,
    /// The place of the first element.
    pub offset: usize,
}

impl Array {
    /// Row-major, with no gaps.
    pub fn dense(shape: &[usize]) -> Self {
        let stride = |axis| shape[axis + 1..].iter().product::<usize>() as isize;
        Self {
            shape: shape.into(),
            strides: (0..shape.len()).map(stride).collect(),
            offset: 0,
        }
    }

    /// Column-major, with no gaps.
    pub fn transposed(shape: &[usize]) -> Self {
        let mut array = Self::dense(&Vec::from_iter(shape.iter().rev().copied()));
        array.shape.reverse();
        array.strides.reverse();
        array
    }

    /// With other strides.
    pub fn strides(self, strides: &[isize]) -> Self {
        let strides = strides.into();
        Self { strides, ..self }
    }

    /// Further into its buffer.
    pub fn shifted(mut self, elements: usize) -> Self {
        self.offset += elements;
        self
    }

    /// With `axis` running backward.
    pub fn reversed(mut self, axis: usize) -> Self {
        self.offset += (self.shape[axis] - 1) * self.strides[axis] as usize;
        self.strides[axis] *= -1;
        self
    }

    /// The borrowed form.
    pub fn layout(&self) -> Layout<'_> {
        let view = View::new((), &self.shape).strides(&self.strides);
        view.offset(self.offset).layout
    }

    /// The length of the shortest buffer that holds it.
    pub fn extent(&self) -> usize {
        let axes = self.shape.iter().zip(&self.strides);
        let reach = axes.map(|(len, &stride)| len.saturating_sub(1) * stride.max(0) as usize);
        self.offset + reach.sum::<usize>() + 1
    }

    /// The place of the element that is broadcast to number `index` of `shape`.
    pub fn place(&self, shape: &[usize], mut index: usize) -> usize {
        let mut place = self.offset;
        for ((&len, stride), whole) in self
            .shape
            .iter()
            .zip(&self.strides)
            .rev()
            .zip(shape.iter().rev())
        {
            place = place.wrapping_add_signed(stride * (index % whole % len) as isize);
            index /= whole;
        }
        place
    }
}
