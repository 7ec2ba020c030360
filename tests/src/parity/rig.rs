//! The buffers around one kernel launch.

use anyhow::{Result, ensure};
use math_gpu::device::{Argument, Buffer, Device};
use math_gpu::kernel::Grid;
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// Fills the output before every launch, so that a result left unwritten cannot pass for the
/// previous build's, and a write outside the output shows.
const POISON: u8 = 0xa5;

/// Bytes of poison after the output. The input has no margin, so that a memory checker sees any
/// read past its end.
const MARGIN: usize = 64;

const INPUT: usize = 0;
const OUTPUT: usize = 1;

/// Where the arrays start, in elements from an aligned address.
#[derive(Clone, Copy, Debug)]
pub enum Placement {
    Apart { input: usize, output: usize },
    InPlace(usize),
}

impl Placement {
    pub const ALIGNED: Self = Self::Apart {
        input: 0,
        output: 0,
    };
}

/// Inputs on a device, and room for the results of kernels that take `(input, output, len)`.
pub struct Rig<'a, D: Device> {
    device: &'a D,
    len: usize,
    pub placement: Placement,
    buffers: [D::Buffer; 2],
    /// In bytes, from the start of each buffer.
    offsets: [usize; 2],
    /// The inputs, if every launch overwrites them.
    kept: Vec<u8>,
}

impl<'a, D: Device> Rig<'a, D> {
    /// Makes room for `len` inputs of type `X` and results of type `Y`.
    pub fn new<X, Y>(device: &'a D, len: usize, placement: Placement) -> Result<Self> {
        let (input, output) = match placement {
            Placement::Apart { input, output } => (input, output),
            Placement::InPlace(both) => (both, both),
        };
        let offsets = [input * size_of::<X>(), output * size_of::<Y>()];
        let buffers = [
            device.allocate((offsets[INPUT] + len * size_of::<X>()).max(1))?,
            device.allocate(offsets[OUTPUT] + len * size_of::<Y>() + MARGIN)?,
        ];
        Ok(Self {
            device,
            len,
            placement,
            buffers,
            offsets,
            kept: Vec::new(),
        })
    }

    /// Sets the inputs of the launches that follow.
    pub fn set_inputs<X: IntoBytes + Immutable>(&mut self, inputs: &[X]) -> Result<()> {
        assert_eq!(inputs.len(), self.len);
        match self.placement {
            Placement::InPlace(_) => self.kept = inputs.as_bytes().into(),
            _ => self.buffers[INPUT].write(self.offsets[INPUT], inputs.as_bytes())?,
        }
        Ok(())
    }

    /// Runs `entry`, and returns the bytes of its results.
    pub fn run(&mut self, module: &D::Module, entry: &str, grid: Grid) -> Result<&[u8]> {
        self.buffers[OUTPUT].fill(POISON)?;
        let mut source = INPUT;
        if let Placement::InPlace(_) = self.placement {
            self.buffers[OUTPUT].write(self.offsets[OUTPUT], &self.kept)?;
            source = OUTPUT;
        }
        let start = |buffer| Argument::Address {
            buffer,
            offset: self.offsets[buffer],
        };
        let arguments = [start(source), start(OUTPUT), Argument::Value(self.len as _)];
        // SAFETY: every kernel under test takes these three parameters, and `new` sized the
        // buffers for its types.
        unsafe { (self.device).launch(module, entry, grid, &mut self.buffers, &arguments) }?;

        let (before, rest) = self.buffers[OUTPUT].read()?.split_at(self.offsets[OUTPUT]);
        let (results, after) = rest.split_at(rest.len() - MARGIN);
        ensure!(
            before.iter().chain(after).all(|&byte| byte == POISON),
            "it wrote outside its output of {} elements, placed {:?}",
            self.len,
            self.placement
        );
        Ok(results)
    }
}

/// Makes a buffer of exactly these bytes.
pub fn upload<D: Device>(device: &D, bytes: &[u8]) -> Result<D::Buffer> {
    let mut buffer = device.allocate(bytes.len())?;
    buffer.write(0, bytes)?;
    Ok(buffer)
}

/// Reads results from their bytes, which need not be aligned.
pub fn decode<Y: FromBytes>(bytes: &[u8]) -> Vec<Y> {
    let read = |chunk| Y::read_from_bytes(chunk).expect("a chunk is the size of one value");
    bytes.chunks_exact(size_of::<Y>()).map(read).collect()
}
