//! What the host accepts as an array.

#[cfg(feature = "ndarray")]
use ndarray::{ArrayViewD, ArrayViewMutD};

use crate::array::View;
use crate::array::plan::{Outline, dense_part};

/// An array that the host can read: a [`View`] of a slice, an array or a `Vec`, or with the
/// `ndarray` feature an `ArrayView`.
pub trait Input<T>: Readable<T> {}
impl<T, A: Readable<T>> Input<T> for A {}

/// An array that the host can write: a [`View`] of a mutable slice, array or `Vec`, or with the
/// `ndarray` feature an `ArrayViewMut`.
pub trait Output<T>: Writable<T> {}
impl<T, A: Writable<T>> Output<T> for A {}

pub trait Readable<T> {
    fn outline(&self) -> Outline<'_>;

    /// The outline's buffer, unless the array may not borrow the gaps between its elements.
    fn buffer(&self) -> Option<&[T]>;

    /// The array, whose outline has been checked and is not empty.
    #[cfg(feature = "ndarray")]
    fn to_ndarray(&self) -> ArrayViewD<'_, T>;
}

/// As [`Readable`].
pub trait Writable<T> {
    fn outline(&self) -> Outline<'_>;

    fn buffer(&mut self) -> Option<&mut [T]>;

    #[cfg(feature = "ndarray")]
    fn to_ndarray(&mut self) -> ArrayViewMutD<'_, T>;
}

/// The elements of `input`, if it has `shape` and they are a slice.
#[inline]
pub fn as_slice<'a, T>(input: &'a dyn Readable<T>, shape: &[usize]) -> Option<&'a [T]> {
    Some(&input.buffer()?[dense_part(input.outline(), shape)?])
}

/// Does the same for an output.
#[inline]
pub fn as_mut_slice<'a, T>(
    output: &'a mut dyn Writable<T>,
    shape: &[usize],
) -> Option<&'a mut [T]> {
    let part = dense_part(output.outline(), shape)?;
    Some(&mut output.buffer()?[part])
}

impl<T, B: AsRef<[T]> + ?Sized> Readable<T> for View<'_, &B> {
    fn outline(&self) -> Outline<'_> {
        self.layout.over(self.buffer.as_ref().len())
    }

    fn buffer(&self) -> Option<&[T]> {
        Some(self.buffer.as_ref())
    }

    #[cfg(feature = "ndarray")]
    fn to_ndarray(&self) -> ArrayViewD<'_, T> {
        let (shape, lowest) = super::ndarray::shape(self.layout);
        ArrayViewD::from_shape(shape, &self.buffer.as_ref()[lowest..]).expect("it was checked")
    }
}

impl<T, B: AsRef<[T]> + AsMut<[T]> + ?Sized> Writable<T> for View<'_, &mut B> {
    fn outline(&self) -> Outline<'_> {
        self.layout.over((*self.buffer).as_ref().len())
    }

    fn buffer(&mut self) -> Option<&mut [T]> {
        Some(self.buffer.as_mut())
    }

    #[cfg(feature = "ndarray")]
    fn to_ndarray(&mut self) -> ArrayViewMutD<'_, T> {
        let (shape, lowest) = super::ndarray::shape(self.layout);
        ArrayViewMutD::from_shape(shape, &mut self.buffer.as_mut()[lowest..])
            .expect("it was checked")
    }
}
