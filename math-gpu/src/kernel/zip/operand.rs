//! Reading an operand of a tile, in two steps so that all of a thread's loads overlap.

use math::ops::Element;

use super::task::{Access, Cursor};
use crate::kernel::Vector;

/// An array to read.
#[derive(Clone, Copy)]
pub struct Operand<T> {
    pub lowest: *const T,
    pub cursor: Cursor,
}

impl<T: Element> Operand<T> {
    /// Reads the element at `position`, which must be in the launch.
    #[inline(always)]
    pub unsafe fn element(self, position: u32) -> T {
        let [offset] = self.cursor.locate([position]);
        // SAFETY: a position in the launch has an offset in the array.
        unsafe { self.read(offset) }
    }

    /// Starts a load for each of a tile's vectors: of all of it if that takes one access, and
    /// otherwise of its first element, which also brings the others into the cache.
    #[inline(always)]
    pub unsafe fn request<const N: usize, const LOADS: usize>(
        self,
        positions: [u32; LOADS],
    ) -> [Vector; LOADS] {
        let (offsets, mut vectors) = (self.cursor.locate(positions), [Vector::ZERO; LOADS]);
        if self.cursor.access.kind == Access::WHOLE {
            each_lane!(load < LOADS => {
                // SAFETY: a whole vector of a tile is in the array, and aligned.
                vectors[load] = unsafe { Vector::load(self.lowest.add(offsets[load] as _).cast()) }
            });
        } else {
            each_lane!(load < LOADS => {
                let mut lanes = [T::default(); N];
                // SAFETY: a position in a tile has an offset in the array.
                lanes[0] = unsafe { self.read(offsets[load]) };
                vectors[load] = Vector::pack(lanes);
            });
        }
        vectors
    }

    /// Returns a tile's vector at `position`, given what [`Self::request`] returned for it.
    #[inline(always)]
    pub unsafe fn complete<const N: usize>(self, requested: Vector, position: u32) -> Vector {
        let kind = self.cursor.access.kind;
        if kind == Access::WHOLE {
            return requested;
        }
        if kind == Access::REPEATED {
            return requested.spread::<T>();
        }
        let offsets = if N > 2 && kind == Access::TWO_ROWS {
            self.cursor.locate_in_two_rows::<N>(position)
        } else {
            let mut positions = [position; N];
            each_lane!(lane < N => positions[lane] += lane as u32);
            self.cursor.locate(positions)
        };
        let mut lanes = requested.unpack::<T, N>();
        // SAFETY: a position in a tile has an offset in the array.
        each_lane!(lane < N => if lane > 0 { lanes[lane] = unsafe { self.read(offsets[lane]) } });
        Vector::pack(lanes)
    }

    /// A byte is read as such, because a device's `bool` may hold any.
    #[inline(always)]
    unsafe fn read(self, offset: u32) -> T {
        // SAFETY: the caller's offset is in the array.
        unsafe {
            let element = self.lowest.add(offset as usize);
            match size_of::<T>() {
                1 => T::from_pattern(element.cast::<u8>().read().into()),
                _ => element.read(),
            }
        }
    }
}
