//! The checks of scalar operators, conversions, intrinsics and `Strict`.

use std::path::PathBuf;

use anyhow::Result;
use math::ops::Element;
use math::ops::types::*;
use math_gpu::device::Device;
use math_gpu::kernel::Grid;
use rayon::prelude::*;
use test_kernels::scalar::{Row, evaluate};

use super::rig::{Placement, Rig, decode};
use super::{Build, Outcome, load};
use crate::approximation::Approximation;
use crate::format::show_element;
use crate::inputs::Operand;

/// How many seeded operands of each kind a call gets.
const SEEDED: usize = 1536;

/// The kernels of [`test_kernels::scalar`], loaded on a device.
pub struct ScalarSuite<'a, D: Device> {
    device: &'a D,
    builds: Vec<Build<D>>,
}

impl<'a, D: Device> ScalarSuite<'a, D> {
    /// The name of the kernels' module.
    pub const MODULE: &'static str = "scalar-call";

    /// Loads each folder's kernels.
    pub fn load(device: &'a D, folders: &[PathBuf]) -> Result<Self> {
        let builds = load(device, folders, &[Self::MODULE.into()])?;
        Ok(Self { device, builds })
    }

    /// Compares every call that must have the host's bits.
    pub fn exact(&self) -> Result<Outcome> {
        let mut calls = Vec::new();
        macro_rules! call {
            ($name:ident $element:ident: $function:expr) => {
                calls.push(Call::new::<$element, _, _>(stringify!($name), $function));
            };
        }
        test_kernels::exact_calls!();
        self.compare(&calls)
    }

    /// Compares `a * b + c` in plain `f32`. Where that differs, `Strict` had something to prevent.
    pub fn unguarded(&self) -> Result<Outcome> {
        self.compare(&[Call::new("unguarded", test_kernels::scalar::unguarded)])
    }

    /// Returns each build's worst error, as a share of the bound.
    pub fn worst_errors(&self, approximation: &Approximation) -> Result<Vec<f64>> {
        let operands = approximation.operands();
        let row = |&[x, y]: &[f32; 2]| [x.to_pattern(), y.to_pattern(), 0];
        let rows = Vec::from_iter(operands.iter().map(row));
        let worst = |results: Vec<u128>| {
            approximation.worst_error(&operands, results.into_iter().map(f32::from_pattern))
        };
        let results = self.launch(&format!("{}_f32", approximation.name), &rows)?;
        Ok(results.into_iter().map(worst).collect())
    }

    fn compare(&self, calls: &[Call]) -> Result<Outcome> {
        let compare = |call: &Call| {
            let rows = (call.rows)();
            let expected = Vec::from_iter(rows.iter().map(|&row| (call.host)(row)));
            let results = self.launch(&format!("{}_{}", call.name, call.type_name), &rows)?;
            let reports = results
                .iter()
                .map(|actual| call.report(&rows, actual, &expected));
            Ok((rows.len() as u64, Vec::from_iter(reports)))
        };
        let found: Vec<_> = calls.par_iter().map(compare).collect::<Result<_>>()?;
        Ok(Outcome::of_parts(&found, self.builds.len()))
    }

    /// Returns each build's results.
    fn launch(&self, entry: &str, rows: &[Row]) -> Result<Vec<Vec<u128>>> {
        let mut rig = Rig::new::<Row, u128>(self.device, rows.len(), Placement::ALIGNED)?;
        rig.set_inputs(rows)?;
        let grid = Grid::covering(rows.len());
        let run = |build: &Build<D>| Ok(decode(rig.run(&build[Self::MODULE], entry, grid)?));
        self.builds.iter().map(run).collect()
    }
}

/// One listed call, on bit patterns.
struct Call {
    name: &'static str,
    type_name: &'static str,
    arity: usize,
    rows: fn() -> Vec<Row>,
    host: Box<dyn Fn(Row) -> u128 + Sync>,
    show_operand: fn(u128) -> String,
    show_result: fn(u128) -> String,
}

impl Call {
    fn new<X: Operand, Y: Element, const N: usize>(
        name: &'static str,
        function: fn([X; N]) -> Y,
    ) -> Self {
        Self {
            name,
            type_name: X::TYPE_NAME,
            arity: N,
            rows: || {
                let row =
                    |tuple: [X; N]| std::array::from_fn(|index| tuple[index % N].to_pattern());
                X::tuples(SEEDED).into_iter().map(row).collect()
            },
            host: Box::new(move |row| evaluate(row, function)),
            show_operand: |pattern| show_element(X::from_pattern(pattern)),
            show_result: |pattern| show_element(Y::from_pattern(pattern)),
        }
    }

    fn report(&self, rows: &[Row], actual: &[u128], expected: &[u128]) -> Option<String> {
        let mut differing = (0..rows.len()).filter(|&index| actual[index] != expected[index]);
        let first = differing.next()?;
        Some(format!(
            "{}({}): {} of {} results differ\n   input: {}\n  device: {}\n    host: {}",
            self.name,
            self.type_name,
            1 + differing.count(),
            rows.len(),
            rows[first].map(self.show_operand)[..self.arity].join(", "),
            (self.show_result)(actual[first]),
            (self.show_result)(expected[first]),
        ))
    }
}
