//! The scheduler, and the kernel of the operators.

#![allow(clippy::result_large_err, reason = "these are `math`'s own errors")]

use math::array::plan::{LEFT, OUTPUT, Plan, RIGHT};
use math::array::{Broadcast, Cpu, Error, Layout, View};
use math::function::{Ceil, FastPow};
use math::ops::{Binary, BitNot, Div, Element, LogicalXor, Sub};
use math::{Complex, bf16};
use math_gpu::device::Argument;
use math_gpu::kernel::zip::{
    Buffers, Identity, OfFloats, OfOne, OfTwo, Operation, TILE_VECTORS, Task, zip,
};
use math_gpu::kernel::{Grid, Thread, map};
use math_gpu::schedule::{Job, Kernel, Queue, SCRATCH};

/// One thread of an entry point, with its parameters as words.
type Body = unsafe fn(Thread, &[usize]);

/// # Safety
///
/// The words must be the parameters of an operator's kernel, and meet the conditions of [`zip`].
unsafe fn zip_body<O: Operation<T>, T: Element, const N: usize>(thread: Thread, words: &[usize]) {
    let buffers = Buffers {
        output: words[0] as _,
        left: words[1] as _,
        right: words[2] as _,
        status: words[3] as _,
    };
    // SAFETY: the caller vouches for the words, of which the last is the task's address.
    unsafe { zip::<O, T, N>(thread, buffers, &*(words[4] as *const Task), words[4]) }
}

/// # Safety
///
/// The words must be the parameters of a flat kernel, and meet the conditions of [`map`].
unsafe fn ceil_body(thread: Thread, words: &[usize]) {
    // SAFETY: the caller vouches for the words.
    unsafe { map::<Ceil, f32, 4>(thread, words[0] as _, words[1] as _, 0 as _, words[2]) }
}

/// Runs each launch at once, on arrays in the host's memory.
struct OnHost {
    body: Body,
    addresses: [usize; SCRATCH + 1],
    scratch: Vec<u32>,
}

impl Queue for OnHost {
    type Error = Error;

    fn address(&self, buffer: usize) -> usize {
        self.addresses[buffer]
    }

    fn allocate(&mut self, bytes: usize) -> Result<(), Error> {
        self.scratch = vec![0; bytes / size_of::<f32>()];
        self.addresses[SCRATCH] = self.scratch.as_mut_ptr().expose_provenance();
        Ok(())
    }

    fn watch(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<u64, Error> {
        let mut status = 0;
        self.addresses[SCRATCH] = (&raw mut status).expose_provenance();
        work(self).map(|()| status)
    }

    unsafe fn launch(
        &mut self,
        kernel: Kernel,
        grid: Grid,
        arguments: &[Argument],
    ) -> Result<(), Error> {
        let body = match &*kernel.entry() {
            "copy_u32" => zip_body::<Identity, u32, 4>,
            _ => self.body,
        };
        let word = |&argument| crate::word(argument, |buffer| self.addresses[buffer]);
        let words = Vec::from_iter(arguments.iter().map(word));
        // SAFETY: the caller vouches for the arguments, and `body` is that of the job's kernel.
        crate::threads(grid).for_each(|thread| unsafe { body(thread, &words) });
        Ok(())
    }
}

/// What `Cpu` does for a call. It works in place if there is no first operand.
type Call<T> = fn(Option<View<&[T]>>, View<&[T]>, View<&mut [T]>) -> Result<(), Error>;

/// A job with its kernel's body, and the call that it must agree with.
struct Subject<T> {
    job: Job,
    body: Body,
    binary: bool,
    call: Call<T>,
}

impl<T: Element> Subject<T> {
    fn binary<O: Binary<T>>(body: Body) -> Self {
        Self {
            job: const { Job::binary::<O, T>() },
            body,
            binary: true,
            call: |left, right, output| match left {
                Some(left) => Cpu::new().binary::<O, T>(left, right, output),
                None => Cpu::new().binary_in_place::<O, T>(output, right),
            },
        }
    }

    /// Tries every kind of access as each array, in shapes of a little over a tile, and returns how
    /// many calls failed. Each byte of `bits` is set in every element.
    fn check(&self, bits: u8) -> usize {
        let lanes = 16 / size_of::<T>();
        let mut failures = 0;
        // Rows of whole vectors, rows that vectors straddle, and rows shorter than a vector.
        for row in [2 * lanes, lanes + 1, 3] {
            let rows = (TILE_VECTORS * lanes + 200) / row;
            let (shape, step, last) = ([rows, row], row as isize, (rows - 1) * row);
            let strides = [
                ([step, 1], 0),
                ([step, 1], 1),
                ([step + lanes as isize, 1], 0),
                ([1, rows as isize], 0),
                ([-step, 1], last),
                ([step, -1], row - 1),
                // These overlap, and so are for operands only.
                ([1, 0], 0),
                ([0, 1], 0),
            ];
            let layouts = (strides.each_ref()).map(|(strides, offset)| {
                let view = View::new((), &shape).strides(strides);
                view.offset(*offset).layout
            });
            for (index, &layout) in layouts.iter().enumerate() {
                let (dense, other) = (layouts[0], layouts[(index + 3) % layouts.len()]);
                failures += usize::from(self.compare([dense, layout, other], false, bits));
                if index < 6 {
                    failures += usize::from(self.compare([layout, dense, other], false, bits));
                    failures += usize::from(self.compare([layout, layout, other], true, bits));
                }
            }
        }
        failures
    }

    /// Holds one call to `Cpu`'s results or error, and returns whether it failed.
    fn compare(&self, layouts: [Layout; 3], in_place: bool, bits: u8) -> bool {
        let mut buffers = [OUTPUT, LEFT, RIGHT].map(|array| filled(layouts[array], array, bits));
        let mut expected = buffers[OUTPUT].clone();
        let view = |array: usize| layouts[array].over(&buffers[array][..]);
        let output = layouts[OUTPUT].over(&mut expected[..]);
        let wanted = (self.call)((!in_place).then(|| view(LEFT)), view(RIGHT), output);

        let outline = |array: usize| layouts[array].over(buffers[array].len());
        let left = (!in_place).then(|| outline(LEFT));
        let right = self.binary.then(|| outline(RIGHT));
        let plan = Plan::new(Broadcast::None, left, right, outline(OUTPUT)).unwrap();
        let [output, left, right] =
            (buffers.each_mut()).map(|buffer| buffer.as_mut_ptr().expose_provenance());
        let mut queue = OnHost {
            body: self.body,
            addresses: [output, left, if self.binary { right } else { 0 }, 0],
            scratch: Vec::new(),
        };
        // SAFETY: the plan is for these buffers, which are separate and hold the job's type.
        let outcome = unsafe { self.job.run(&mut queue, &plan, in_place) };

        let call = format!("{} on {layouts:?}, in place: {in_place}", T::TYPE_NAME);
        assert_eq!(outcome, wanted, "{call}");
        // A failure leaves a separate output unspecified.
        if outcome.is_ok() || in_place {
            for (place, (actual, expected)) in buffers[OUTPUT].iter().zip(expected).enumerate() {
                let [found, wanted] = [*actual, expected].map(T::to_pattern);
                assert!(
                    found == wanted,
                    "{call}: place {place} is {found:#x} ({actual}), not {wanted:#x} ({expected})"
                );
            }
        }
        outcome.is_err()
    }
}

/// The shortest buffer that holds `layout`, full of scrambled patterns that have `bits` set.
fn filled<T: Element>(layout: Layout, seed: usize, bits: u8) -> Vec<T> {
    let axes = layout.shape.iter().zip(layout.strides.unwrap());
    let reach: usize = axes
        .map(|(len, &step)| (len - 1) * step.max(0) as usize)
        .sum();
    let element = |place| {
        let scrambled = ((3 * place + seed) as u128).wrapping_mul(u128::MAX / 0x9e37_79b9);
        T::from_pattern(scrambled.rotate_right(40) | u128::from_ne_bytes([bits; 16]))
    };
    Vec::from_iter((0..layout.offset + reach + 1).map(element))
}

#[test]
fn operators_of_each_size() {
    assert_eq!(
        Subject::<u8>::binary::<Sub>(zip_body::<OfTwo<Sub>, u8, 16>).check(0),
        0
    );
    assert_eq!(
        Subject::<f64>::binary::<Sub>(zip_body::<OfTwo<Sub>, f64, 2>).check(0),
        0
    );
    let body = zip_body::<OfTwo<Div>, Complex<f64>, 1>;
    assert_eq!(Subject::<Complex<f64>>::binary::<Div>(body).check(0), 0);
    let body = zip_body::<OfTwo<LogicalXor>, bool, 16>;
    assert_eq!(Subject::<bool>::binary::<LogicalXor>(body).check(0), 0);
}

#[test]
fn an_operator_of_one_operand_reads_no_second() {
    let subject = Subject::<u16> {
        job: const { Job::unary::<BitNot, u16>() },
        body: zip_body::<OfOne<BitNot>, u16, 8>,
        binary: false,
        call: |input, _, output| match input {
            Some(input) => Cpu::new().bit_not(input, output),
            None => Cpu::new().bit_not_in_place(output),
        },
    };
    assert_eq!(subject.check(0), 0);
}

#[test]
fn a_division_finds_its_first_failure() {
    let subject = Subject::<u8>::binary::<Div>(zip_body::<OfTwo<Div>, u8, 16>);
    assert_eq!(subject.check(1), 0, "odd divisors never fail");
    assert!(subject.check(0) > 0, "some divisors are zero");
}

#[test]
fn a_crowded_function_of_two_arguments() {
    let body = zip_body::<OfFloats<FastPow>, bf16, 8>;
    assert_eq!(Subject::<bf16>::binary::<FastPow>(body).check(0), 0);
    let body = zip_body::<OfFloats<FastPow>, f32, 4>;
    assert_eq!(Subject::<f32>::binary::<FastPow>(body).check(0), 0);
}

#[test]
fn a_function_is_staged_through_copies_and_the_scratch() {
    let subject = Subject::<f32> {
        job: const { Job::function::<Ceil, f32>() },
        body: ceil_body,
        binary: false,
        call: |input, _, output| match input {
            Some(input) => Cpu::new().ceil(input, output),
            None => Cpu::new().ceil_in_place(output),
        },
    };
    assert_eq!(subject.check(0), 0);
}
