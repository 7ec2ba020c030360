//! Which kernels run beside which, and on what data.

use anyhow::{Context, Result};
use math::function::{self, BinaryFunction, Function};
use math::{Float, bf16, f16};
use math_inputs::Workload;
use math_inputs::default_tier;
use xtask_common::speed::Race;

use crate::kernel::{Forms, Kernel};
use crate::peers::{AroundLibm, Peers};
use crate::sleef::Sleef;
use crate::timing::{Timer, Timers, assert_comparable};

/// What our kernel runs beside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beside {
    /// The correctly rounded peers, over slices.
    PeerSlices,
    Sleef,
    /// `half` around `libm`, converting one element at a time.
    Libm,
    /// The same, converting whole slices.
    LibmInBulk,
    /// Itself, on uniform data.
    OrdinaryData,
    /// The correctly rounded peers, one call at a time.
    PeerCalls,
}

/// Our kernel and its rivals, on one kind of data.
pub struct Heat {
    pub beside: Beside,
    pub workload: Workload,
    function: Listed,
    type_name: &'static str,
    /// Ours comes first.
    pub timers: Vec<Timer>,
}

impl Heat {
    /// Our best time beside that of the fastest rival.
    pub fn race(&self) -> Race {
        let (ours, rivals) = self.timers.split_first().expect("ours comes first");
        let fastest = rivals
            .iter()
            .min_by(|a, b| a.best.total_cmp(&b.best))
            .expect("a heat has a rival");
        Race {
            function: self.function.name,
            exact: self.function.exact,
            type_name: self.type_name,
            data: self.workload.to_string(),
            ours: ours.best,
            peer: fastest.name.into(),
            theirs: fastest.best,
        }
    }
}

/// The heats so far, and what makes more.
#[derive(Default)]
pub struct Heats {
    pub all: Vec<Heat>,
    timers: Timers,
}

/// Our forms of one function on each type.
type Ours = (Forms<f16>, Forms<bf16>, Forms<f32>, Forms<f64>);

/// One function of the list.
#[derive(Clone, Copy)]
pub struct Listed {
    pub name: &'static str,
    pub exact: bool,
    pub ours: fn() -> Ours,
}

/// Every function.
pub fn functions() -> Vec<Listed> {
    macro_rules! list {
        ($trait:ident $form:ident: $($name:ident $function:ident),*) => {
            vec![$(Listed {
                name: stringify!($name),
                exact: <function::$function as $trait>::EXACT,
                ours: || (
                    Forms::$form::<function::$function>(),
                    Forms::$form::<function::$function>(),
                    Forms::$form::<function::$function>(),
                    Forms::$form::<function::$function>(),
                ),
            }),*]
        };
    }
    macro_rules! unary {
        ($($list:tt)*) => { list!(Function unary: $($list)*) };
    }
    macro_rules! binary {
        ($($list:tt)*) => { list!(BinaryFunction binary: $($list)*) };
    }
    [
        math::for_each_function!(unary),
        math::for_each_binary_function!(binary),
    ]
    .concat()
}

impl Listed {
    pub fn peers(self) -> Result<Peers> {
        Peers::named(default_tier(self.name))
            .with_context(|| format!("{} has no peers to run beside", self.name))
    }

    /// Adds every heat of this function.
    pub fn enter(self, heats: &mut Heats, sleef: Option<&Sleef>) -> Result<()> {
        let peers = self.peers()?;
        let (half, brain, single, double) = (self.ours)();
        self.add_half(heats, &half, &peers.halves.0);
        self.add_half(heats, &brain, &peers.halves.1);
        self.add_wide(heats, &single, &peers.single);
        self.add_wide(heats, &double, &peers.double);
        if let Some(sleef) = sleef {
            self.add_sleef(heats, &single.slice, &sleef.kernels(self.name)?);
            self.add_sleef(heats, &double.slice, &sleef.kernels(self.name)?);
        }
        Ok(())
    }

    fn add_sleef<T: Float>(self, heats: &mut Heats, ours: &Kernel<T>, rivals: &[Kernel<T>]) {
        if !rivals.is_empty() {
            self.add(
                heats,
                Beside::Sleef,
                &Vec::from_iter([ours].into_iter().chain(rivals)),
            );
        }
    }

    fn add_half<T: Float>(self, heats: &mut Heats, ours: &Forms<T>, libm: &AroundLibm<T>) {
        self.add(heats, Beside::Libm, &[&ours.slice, &libm.singly.slice]);
        self.add(heats, Beside::LibmInBulk, &[&ours.slice, &libm.in_bulk]);
        self.add_cliffs(heats, &ours.slice);
    }

    fn add_wide<T: Float>(self, heats: &mut Heats, ours: &Forms<T>, peers: &[Forms<T>]) {
        let (slices, scalars): (Vec<_>, Vec<_>) = [ours]
            .into_iter()
            .chain(peers)
            .map(|forms| (&forms.slice, &forms.scalar))
            .unzip();
        self.add(heats, Beside::PeerSlices, &slices);
        self.add(heats, Beside::PeerCalls, &scalars);
        self.add_cliffs(heats, &ours.slice);
    }

    fn add<T: Float>(self, heats: &mut Heats, beside: Beside, kernels: &[&Kernel<T>]) {
        for rival in &kernels[1..] {
            assert_comparable(self.name, kernels[0], rival);
        }
        for workload in Workload::ORDINARY {
            let timers = kernels
                .iter()
                .map(|kernel| heats.timers.of(self.name, kernel, workload));
            heats
                .all
                .push(self.heat::<T>(beside, workload, timers.collect()));
        }
    }

    fn add_cliffs<T: Float>(self, heats: &mut Heats, ours: &Kernel<T>) {
        for workload in Workload::CLIFFS {
            let timers =
                [workload, Workload::Uniform].map(|data| heats.timers.of(self.name, ours, data));
            heats
                .all
                .push(self.heat::<T>(Beside::OrdinaryData, workload, timers.into()));
        }
    }

    fn heat<T: Float>(self, beside: Beside, workload: Workload, timers: Vec<Timer>) -> Heat {
        Heat {
            beside,
            workload,
            function: self,
            type_name: T::NAME,
            timers,
        }
    }
}
