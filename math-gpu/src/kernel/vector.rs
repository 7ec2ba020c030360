//! The unit of a thread's memory traffic.

#[cfg(target_arch = "nvptx64")]
use core::arch::asm;
use core::array::from_fn;

use math::ops::Element;

/// Sixteen aligned bytes, which one instruction loads or stores.
///
/// Elements stay packed until they are needed, so a waiting vector takes four registers whatever
/// its type.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub struct Vector([u32; 4]);

/// How many values of `T` a [`Vector`] holds.
pub const fn lanes<T>() -> usize {
    size_of::<Vector>() / size_of::<T>()
}

impl Vector {
    /// Every bit clear.
    pub const ZERO: Self = Self([0; 4]);

    /// Packs `values` in memory order.
    #[inline(always)]
    pub fn pack<T: Element, const N: usize>(values: [T; N]) -> Self {
        const { assert!(N == lanes::<T>()) };
        // In halves, because rust-cuda miscompiles a shift of 128 bits by 0.
        let bits = |lane: usize| values[lane].to_pattern() as u64;
        let high = (values[0].to_pattern() >> 64) as u64;
        let byte = |lane: usize| (bits(lane) as u32) << (lane % 4 * 8);
        Self(from_fn(|word| match size_of::<T>() {
            1 => byte(4 * word) | byte(4 * word + 1) | byte(4 * word + 2) | byte(4 * word + 3),
            2 => bits(2 * word) as u32 | (bits(2 * word + 1) as u32) << 16,
            4 => bits(word) as u32,
            16 if word >= 2 => (high >> (word % 2 * 32)) as u32,
            _ => (bits(word / 2) >> (word % 2 * 32)) as u32,
        }))
    }

    /// The values, in memory order.
    #[inline(always)]
    pub fn unpack<T: Element, const N: usize>(self) -> [T; N] {
        const { assert!(N == lanes::<T>()) };
        let words = self.0;
        let pair = |first: usize| u64::from(words[first]) | u64::from(words[first + 1]) << 32;
        from_fn(|lane| {
            T::from_pattern(match size_of::<T>() {
                8 => pair(2 * lane).into(),
                16 => u128::from(pair(0)) | u128::from(pair(2)) << 64,
                size => (words[lane * size / 4] >> (lane * size % 4 * 8)).into(),
            })
        })
    }

    /// Combines two vectors four bytes at a time.
    #[inline(always)]
    pub fn zip_words(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|word| combine(self.0[word], other.0[word])))
    }

    /// The second half of this vector, and then the first half of `next`.
    #[inline(always)]
    pub(super) fn shifted_in(self, next: Self) -> Self {
        Self([self.0[2], self.0[3], next.0[0], next.0[1]])
    }

    /// Repeats the first value of `T` in every lane. The other lanes must be clear.
    #[inline(always)]
    pub fn spread<T>(self) -> Self {
        let [a, b, ..] = self.0;
        match size_of::<T>() {
            1 => Self([a * 0x0101_0101; 4]),
            2 => Self([a * 0x0001_0001; 4]),
            4 => Self([a; 4]),
            8 => Self([a, b, a, b]),
            _ => self,
        }
    }
}

/// Left to themselves, the back ends may split a vector's access, to share a part of it with a
/// narrower access on another branch. So on the device these two are inline PTX.
impl Vector {
    /// Reads a vector in one access.
    ///
    /// # Safety
    ///
    /// `source` must be aligned and readable, and on the device it must be in global memory.
    #[inline(always)]
    pub unsafe fn load(source: *const Self) -> Self {
        core::cfg_select! {
            target_arch = "nvptx64" => {
                let (a, b, c, d);
                // SAFETY: this reads the 16 bytes that the caller vouches for.
                unsafe {
                    asm!(
                        "ld.global.v4.b32 {{{}, {}, {}, {}}}, [{}];",
                        out(reg32) a, out(reg32) b, out(reg32) c, out(reg32) d,
                        in(reg64) global_address(source),
                        options(readonly, nostack),
                    );
                }
                Self([a, b, c, d])
            }
            // SAFETY: the caller vouches for the pointer.
            _ => unsafe { source.read() },
        }
    }

    /// Writes a vector in one access.
    ///
    /// # Safety
    ///
    /// `target` must be aligned and writable, and on the device it must be in global memory.
    #[inline(always)]
    pub unsafe fn store(self, target: *mut Self) {
        core::cfg_select! {
            target_arch = "nvptx64" => {
                let [a, b, c, d] = self.0;
                // SAFETY: this writes the 16 bytes that the caller vouches for.
                unsafe {
                    asm!(
                        "st.global.v4.b32 [{}], {{{}, {}, {}, {}}};",
                        in(reg64) global_address(target),
                        in(reg32) a, in(reg32) b, in(reg32) c, in(reg32) d,
                        options(nostack),
                    );
                }
            }
            // SAFETY: the caller vouches for the pointer.
            _ => unsafe { target.write(self) },
        }
    }
}

#[cfg(target_arch = "nvptx64")]
#[inline(always)]
pub(super) fn global_address<T>(pointer: *const T) -> u64 {
    let address;
    // SAFETY: this only converts an address.
    unsafe {
        asm!(
            "cvta.to.global.u64 {}, {};",
            out(reg64) address,
            in(reg64) pointer.expose_provenance() as u64,
            options(pure, nomem, nostack),
        );
    }
    address
}
