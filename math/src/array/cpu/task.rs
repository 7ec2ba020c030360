//! One call, from its checks to its threads.

use super::Cpu;
use super::blocks::{self, Operands};
use super::operand::{Readable, Writable, as_slice};
use super::rows::{self, Rows};
use crate::array::Error;
use crate::array::plan::{OUTPUT, Plan, Walk, dense_part};
use crate::ops::{Binary, DivisionError, Element, Routine, slices};

/// Below this many bytes of output, waking another thread costs more than it saves.
const LEAST_SHARED: usize = 1 << 18;

/// Up to this many bytes of output, a plan costs more than its aligned stores save.
const SHORT: usize = 1 << 14;

/// Looks for the first pair of operands that has no result.
pub type Search<T> = fn(&[T], &[T]) -> Failure;

/// An index, and why it has no result.
pub type Failure = Option<(usize, DivisionError)>;

/// An operation, and the options that it runs under.
#[derive(Clone, Copy)]
pub struct Task<T> {
    cpu: Cpu,
    routine: Routine<T>,
    rows: Option<Rows<T>>,
    pub search: Option<Search<T>>,
}

impl<T: Element> Task<T> {
    pub fn new(cpu: Cpu, routine: Routine<T>) -> Self {
        Self {
            cpu,
            routine,
            rows: None,
            search: None,
        }
    }

    pub fn binary<O: Binary<T>>(cpu: Cpu) -> Self {
        let mut task = Self::new(cpu, O::SLICES.unwrap_or(slices::binary::<O, T>));
        // A shortcut is worth its code only where memory, not arithmetic, sets the pace.
        if const { O::SLICES.is_none() && !O::CAN_FAIL && align_of::<T>() == size_of::<T>() } {
            task.rows = Some(rows::of::<O, T>());
        }
        if const { O::CAN_FAIL } {
            task.search = Some(slices::first_failure::<O, T>);
        }
        task
    }

    /// Runs in place if there is no `left`, and on one operand if there is no `right`.
    pub fn run(
        self,
        left: Option<&dyn Readable<T>>,
        right: Option<&dyn Readable<T>>,
        output: &mut dyn Writable<T>,
    ) -> Result<(), Error> {
        if self.on_short_slices(left, right, output).is_some() {
            return Ok(());
        }
        self.with_plan(left, right, output)
    }

    /// Runs a call on short, dense arrays of one shape, or declines one that is not so or fails.
    #[inline(always)]
    fn on_short_slices(
        self,
        left: Option<&dyn Readable<T>>,
        right: Option<&dyn Readable<T>>,
        output: &mut dyn Writable<T>,
    ) -> Option<()> {
        let outline = output.outline();
        let shape = outline.layout.shape;
        let part =
            dense_part(outline, shape).filter(|part| part.len() <= SHORT / size_of::<T>())?;
        let left = match left {
            Some(left) => Some(as_slice(left, shape)?),
            None => None,
        };
        let right = right.map_or(Some(&[][..]), |right| as_slice(right, shape))?;
        let output = &mut output.buffer()?[part];
        let fails = |search: Search<T>| search(left.unwrap_or(output), right).is_some();
        (!self.search.is_some_and(fails)).then(|| (self.routine)(left, right, output))
    }

    #[inline(never)]
    fn with_plan(
        self,
        left: Option<&dyn Readable<T>>,
        right: Option<&dyn Readable<T>>,
        output: &mut dyn Writable<T>,
    ) -> Result<(), Error> {
        let outlines = [left, right].map(|input| input.map(Readable::outline));
        let plan = Plan::new(self.cpu.rule, outlines[0], outlines[1], output.outline())?;
        if plan.walk().is_empty() {
            return Ok(());
        }
        let buffers = [left, right].map(|input| input.map(Readable::buffer));
        let operands = buffers.map(Option::flatten);
        let lent = !buffers.iter().any(|buffer| matches!(buffer, Some(None)));
        let failure = match output.buffer().filter(|_| lent) {
            Some(output) => self.on_buffers(&plan, operands, output),
            #[cfg(feature = "ndarray")]
            None => self.with_gaps([left, right], output.to_ndarray()),
            #[cfg(not(feature = "ndarray"))]
            None => unreachable!("only `ndarray`'s views withhold their buffers"),
        };
        failure.map_or(Ok(()), |(index, cause)| Err(plan.failure(index, cause)))
    }

    fn on_buffers(self, plan: &Plan, operands: Operands<T>, output: &mut [T]) -> Failure {
        let [left, right] = operands;
        if let Some((search, right)) = self.search.zip(right)
            && let Some(failure) = self.find(search, &plan.search(), left.unwrap_or(output), right)
        {
            return Some(failure);
        }
        self.compute(plan.walk(), operands, output);
        None
    }

    fn find(self, search: Search<T>, walk: &Walk, left: &[T], right: &[T]) -> Failure {
        if !self.shares(walk.len()) {
            return blocks::find(search, walk, left, right);
        }
        let find = |half| move || self.find(search, &half, left, right);
        let [first, second] = walk.halves().map(find);
        let (first, second) = join(first, second);
        first.or(second)
    }

    fn compute(self, walk: &Walk, operands: Operands<T>, output: &mut [T]) {
        if !self.shares(walk.len()) {
            return match (self.rows, operands) {
                (Some(rows), [Some(left), Some(right)]) if rows::suit::<T>(walk) => {
                    rows::compute(rows, walk, [left, right], output);
                }
                _ => blocks::compute(self.routine, walk, operands, output),
            };
        }
        // The output's loops are nested and ascending, so each half has a stretch of its own.
        let [first, mut second] = walk.halves();
        let (low, high) = output.split_at_mut(core::mem::take(&mut second.starts[OUTPUT]));
        join(
            || self.compute(&first, operands, low),
            || self.compute(&second, operands, high),
        );
    }

    /// Whether `len` elements should be halved between threads.
    pub fn shares(self, len: usize) -> bool {
        self.cpu.parallel && len >= LEAST_SHARED / size_of::<T>()
    }
}

#[cfg(feature = "rayon")]
pub use rayon::join;

#[cfg(not(feature = "rayon"))]
pub fn join<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
    (first(), second())
}
