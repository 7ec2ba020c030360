//! The shape logic that the host and the GPU share, for whoever writes the loops.
//!
//! A [`Plan`] checks a call. Its [`Walk`] is the call as the fewest nested loops.

pub use super::walk::{Axis, LEFT, OUTPUT, RIGHT, Walk};
use super::{Broadcast, Error, Layout, Role, Shape, View};
use crate::error::DivisionError;

/// A view that has its buffer's length in place of the buffer.
pub type Outline<'a> = View<'a, usize>;

/// A call whose arrays agree in shape and lie within their buffers.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    shape: Shape,
    /// An axis for each of the shape's dimensions, the last first.
    loops: Walk,
    walk: Walk,
}

impl Plan {
    /// Checks a call. With no `left` it works in place, and with no `right` it has one operand.
    ///
    /// # Errors
    ///
    /// Any [`Error`] but a division's.
    pub fn new(
        rule: Broadcast,
        left: Option<Outline>,
        right: Option<Outline>,
        output: Outline,
    ) -> Result<Self, Error> {
        let first = left.unwrap_or(output).layout.shape;
        let shape = match right {
            Some(right) => rule.shape(first, right.layout.shape)?,
            None => Shape::new(first)?,
        };
        if *shape != *output.layout.shape {
            let (result, output) = (shape, Shape::new(output.layout.shape)?);
            return Err(Error::OutputShape { result, output });
        }

        let mut loops = Walk::over(&shape);
        let roles = [Role::Output, Role::Left, Role::Right];
        for (array, view) in [Some(output), left, right].into_iter().enumerate() {
            if let Some(view) = view {
                check(roles[array], view)?;
                loops.place(array, view.layout);
            }
        }
        if left.is_none() {
            loops.place(LEFT, output.layout);
        }
        let walk = loops.simplified();
        match walk.is_nested(OUTPUT) {
            true => Ok(Self { shape, loops, walk }),
            false => Err(Error::Overlap(shape)),
        }
    }

    /// Visits every element, in the order of the output's memory.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// Visits every element in row-major order, with its index in place of the output's offset.
    pub fn search(&self) -> Walk {
        let mut loops = self.loops;
        loops.place(OUTPUT, View::new((), &self.shape).layout);
        loops.simplified()
    }

    /// The error for a division that fails first at `index`.
    pub fn failure(&self, index: usize, cause: DivisionError) -> Error {
        let shape = self.shape;
        Error::Division {
            cause,
            index,
            shape,
        }
    }
}

/// The part of its buffer that a view fills in row-major order, if it is valid and has `shape`.
///
/// A call whose arrays all have one needs no [`Plan`]. An empty array has none.
#[cfg(not(target_arch = "nvptx64"))]
#[inline]
pub(super) fn dense_part(view: Outline, shape: &[usize]) -> Option<core::ops::Range<usize>> {
    let layout = view.layout;
    let ranks = [
        layout.shape.len(),
        layout.strides.map_or(shape.len(), <[_]>::len),
    ];
    if ranks != [shape.len(); 2] || shape.len() > super::MAX_RANK {
        return None;
    }
    let mut len: usize = 1;
    for (axis, &steps) in shape.iter().enumerate().rev() {
        let apart = layout
            .strides
            .is_some_and(|strides| strides[axis] != len as isize);
        if layout.shape[axis] != steps || apart && steps > 1 {
            return None;
        }
        len = len.checked_mul(steps)?;
    }
    let end = layout.offset.checked_add(len)?;
    (len > 0 && end <= view.buffer).then_some(layout.offset..end)
}

/// Checks that a view of a valid shape stays within its buffer.
fn check(role: Role, view: Outline) -> Result<(), Error> {
    let (layout, len) = (view.layout, view.buffer);
    let shape = || Shape::new(layout.shape);
    if let Some(strides) = layout.strides.map(<[_]>::len)
        && strides != layout.shape.len()
    {
        let shape = shape()?;
        return Err(Error::Strides {
            role,
            shape,
            strides,
        });
    }
    if layout.shape.contains(&0) {
        return Ok(());
    }
    let place = match extremes(layout) {
        None => return Err(Error::Overflow(shape()?)),
        Some([lowest, _]) if lowest < 0 => lowest,
        Some([_, highest]) if highest as usize >= len => highest,
        Some(_) => return Ok(()),
    };
    let shape = shape()?;
    Err(Error::OutOfBounds {
        role,
        shape,
        place,
        len,
    })
}

/// The lowest and the highest place of an array that is not empty, unless they overflow.
fn extremes(layout: Layout) -> Option<[isize; 2]> {
    let mut extremes = [isize::try_from(layout.offset).ok()?; 2];
    for (len, stride) in dimensions(layout) {
        let reach = stride.checked_mul(len as isize - 1)?;
        let extreme = &mut extremes[usize::from(reach > 0)];
        *extreme = extreme.checked_add(reach)?;
    }
    Some(extremes)
}

/// The length and the stride of each dimension of a valid shape, innermost first.
pub(super) fn dimensions(layout: Layout) -> impl Iterator<Item = (usize, isize)> {
    let lens = layout.shape.iter().enumerate().rev();
    lens.scan(1, move |dense, (dimension, &len)| {
        let stride = layout.strides.map_or(*dense, |strides| strides[dimension]);
        *dense *= len as isize;
        Some((len, stride))
    })
}
