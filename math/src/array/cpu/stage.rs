//! Small buffers on the stack, in which a block's scattered elements become a slice.

use super::blocks::corners;
use crate::arithmetic::with_widest;
use crate::array::plan::{Axis, OUTPUT, Walk};
use crate::ops::Element;

/// The bytes in the widest vector. A shorter row is copied as a whole vector, whose excess the next
/// row overwrites.
pub const VECTOR: usize = 64;

/// Room for one array's part of a block.
pub struct Stage<'a, T> {
    /// Ends in a spare vector.
    room: &'a mut [T],
    /// The start and the length of the block that is in the room.
    held: Option<(usize, usize)>,
}

/// Lends `work` three stages, which together stay in the first-level cache.
pub fn with_stages<T: Element>(work: &mut dyn FnMut([&mut Stage<T>; 3])) {
    #[repr(align(64))]
    struct Aligned<A>(A);

    #[inline(never)]
    fn lend<T: Element, const N: usize>(work: &mut dyn FnMut([&mut Stage<T>; 3])) {
        let mut rooms = Aligned([[T::default(); N]; 3]);
        let mut stages = rooms.0.each_mut().map(|room| Stage { room, held: None });
        work(stages.each_mut());
    }

    if const { size_of::<T>() <= 2 } {
        lend::<T, { 4096 + VECTOR }>(work);
    } else {
        lend::<T, { 1024 + VECTOR / 4 }>(work);
    }
}

impl<T: Element> Stage<'_, T> {
    /// The most elements in a block.
    pub fn capacity(&self) -> usize {
        self.room.len() - VECTOR / size_of::<T>()
    }

    /// Prepares for blocks of another walk.
    pub fn forget(&mut self) {
        self.held = None;
    }

    /// Room for `len` elements.
    #[cfg(feature = "ndarray")]
    pub fn room(&mut self, len: usize) -> &mut [T] {
        &mut self.room[..len]
    }

    /// The elements of `array` in `block`. Those that a broadcast repeats are gathered only once.
    #[inline]
    pub fn read<'a>(&'a mut self, buffer: &'a [T], block: &Walk, array: usize) -> &'a [T] {
        let (start, len) = (block.starts[array], block.len());
        if block.is_flat(array) {
            return &buffer[start..start + len];
        }
        if !self
            .held
            .is_some_and(|held| held.0 == start && held.1 >= len)
        {
            self.gather(buffer, block, array);
            self.held = Some((start, len));
        }
        &self.room[..len]
    }

    /// Has `compute` set the output's elements in `block`, and shows it their values if it `reads`.
    #[inline]
    pub fn write(
        &mut self,
        buffer: &mut [T],
        block: &Walk,
        reads: bool,
        compute: impl FnOnce(&mut [T]),
    ) {
        let (start, len) = (block.starts[OUTPUT], block.len());
        if block.is_flat(OUTPUT) {
            return compute(&mut buffer[start..start + len]);
        }
        if reads {
            self.gather(buffer, block, OUTPUT);
        }
        compute(&mut self.room[..len]);
        scatter(&self.room[..len], block, buffer);
    }

    #[inline(never)]
    fn gather(&mut self, buffer: &[T], block: &Walk, array: usize) {
        with_widest(
            #[inline(always)]
            || gather(buffer, block, array, self.room),
        );
    }
}

#[inline(always)]
fn gather<T: Element>(buffer: &[T], block: &Walk, array: usize, room: &mut [T]) {
    let vector = VECTOR / size_of::<T>();
    let (len, stride) = (block.axes[0].len, block.axes[0].strides[array]);
    // Each case has its own loops, so that a short row costs a few instructions.
    macro_rules! rows {
        (|$from:ident, $to:ident| $copy:expr) => {
            for_each_row(
                block,
                array,
                #[inline(always)]
                |$from, at| {
                    let $to = &mut room[at..];
                    $copy
                },
            )
        };
    }
    match stride {
        0 if len <= vector => rows!(|from, to| to[..vector].fill(buffer[from])),
        0 => rows!(|from, to| {
            let value = buffer[from];
            let vectors = to[..len.next_multiple_of(vector)].chunks_exact_mut(vector);
            vectors.for_each(|vector| vector.fill(value));
        }),
        1 => rows!(|from, to| match buffer.get(from..from + vector) {
            Some(row) if len <= vector => to[..vector].copy_from_slice(row),
            _ => copy(&buffer[from..from + len], &mut to[..len]),
        }),
        -1 => rows!(|from, to| {
            let row = buffer[from + 1 - len..=from].iter().rev();
            to.iter_mut().zip(row).for_each(|(to, from)| *to = *from);
        }),
        _ => rows!(
            |from, to| for (step, to) in to[..len].iter_mut().enumerate() {
                *to = buffer[from.wrapping_add_signed(stride * step as isize)];
            }
        ),
    }
}

/// Out of line, or the compiler merges a short row's one instruction into this call of `memcpy`.
#[inline(never)]
fn copy<T: Copy>(from: &[T], to: &mut [T]) {
    to.copy_from_slice(from);
}

#[inline(never)]
fn scatter<T: Element>(results: &[T], block: &Walk, buffer: &mut [T]) {
    let (len, stride) = (block.axes[0].len, block.axes[0].strides[OUTPUT] as usize);
    for_each_row(block, OUTPUT, |to, at| {
        let row = &results[at..at + len];
        match stride {
            1 => buffer[to..to + len].copy_from_slice(row),
            _ => {
                (row.iter().zip(0..)).for_each(|(&value, step)| buffer[to + step * stride] = value)
            }
        }
    });
}

/// Gives `visit` the place of each row of `array` in its buffer, and in a stage.
#[inline(always)]
fn for_each_row(block: &Walk, array: usize, mut visit: impl FnMut(usize, usize)) {
    let (row, outer) = (block.axes[0], &block.axes()[1..]);
    let (column, planes) = outer.split_first().unwrap_or((&Axis::UNIT, &[]));
    let (rows, stride) = (column.len, column.strides[array]);
    let mut at = 0;
    for corner in corners(planes, block.starts) {
        let mut place = corner[array];
        for _ in 0..rows {
            visit(place, at);
            (place, at) = (place.wrapping_add_signed(stride), at + row.len);
        }
    }
}
