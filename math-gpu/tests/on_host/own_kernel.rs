//! `same_bits` gives a kernel the arrays that it promises.

use std::convert::Infallible;

use math::bf16;
use math_gpu::device::{Argument, Buffer, Device};
use math_gpu::kernel::Grid;
use math_gpu::parity::{Failure, same_bits};

/// Its one kernel widens `bf16` to `f64`.
struct Host;

struct Bytes(Vec<u8>);

impl Buffer for Bytes {
    type Error = Infallible;

    fn fill(&mut self, byte: u8) -> Result<(), Infallible> {
        self.0.fill(byte);
        Ok(())
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) -> Result<(), Infallible> {
        self.0[offset..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn read(&mut self) -> Result<&[u8], Infallible> {
        Ok(&self.0)
    }
}

impl Device for Host {
    type Module = ();
    type Buffer = Bytes;
    type Error = Infallible;

    fn name(&self) -> Result<String, Infallible> {
        Ok("the host".into())
    }

    fn load(&self, _: &str) -> Result<(), Infallible> {
        Ok(())
    }

    fn allocate(&self, bytes: usize) -> Result<Bytes, Infallible> {
        Ok(Bytes(vec![0; bytes]))
    }

    unsafe fn launch(
        &self,
        (): &(),
        _: &str,
        grid: Grid,
        buffers: &mut [Bytes],
        arguments: &[Argument],
    ) -> Result<(), Infallible> {
        let [input, output, len] = [0, 1, 2].map(|index| {
            let start = |buffer: usize| buffers[buffer].0.as_mut_ptr().expose_provenance();
            crate::word(arguments[index], start)
        });
        let (input, output) = (input as *const bf16, output as *mut f64);
        let items = crate::threads(grid).map(|thread| thread.item());
        for item in items.filter(|&item| item < len) {
            // SAFETY: the caller vouches that each array holds `len` elements.
            unsafe {
                let x = input.add(item).read_unaligned();
                output.add(item).write_unaligned(math::convert(x));
            }
        }
        Ok(())
    }
}

#[test]
fn same_bits_sizes_each_array_for_its_type() {
    for len in [0, 1, 257] {
        let inputs = Vec::from_iter((0..len).map(|n| bf16::from_bits(n * 255 + 1)));
        // SAFETY: the kernel takes these types, and touches only `len` elements of each.
        let compare = |host: fn(bf16) -> f64| unsafe { same_bits(&Host, "", "", &inputs, host) };
        compare(math::convert).unwrap();
        let differs = matches!(compare(|_| 0.0), Err(Failure::Mismatch(_)));
        assert_eq!(differs, len > 0);
    }
}
