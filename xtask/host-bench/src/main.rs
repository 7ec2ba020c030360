//! Times `math` on the host beside its peers. `cargo xtask bench` builds and runs it.
//!
//! Slices run in the build for this CPU, where the peers are at their best. `core-math` compiles
//! its C for this CPU in either build, as it does for its users.

mod heats;
mod kernel;
mod peers;
mod results;
mod sleef;
mod timing;

use anyhow::{Context, Result};
use clap::Parser;
use math::probe::Path;
use math_inputs::Workload;
use xtask_common::bench::{Options, Part};

use heats::{Beside, Heats, functions};
use sleef::Sleef;
use timing::Timers;

#[derive(Parser)]
struct Arguments {
    /// The CPU that this program was built for
    #[arg(value_parser = ["native", "default"])]
    target: String,

    #[command(flatten)]
    options: Options,
}

fn main() -> Result<()> {
    let Arguments { target, options } = Arguments::parse();
    let native = target == "native";
    let chosen = |beside| match beside {
        Beside::PeerCalls if native => options.has_part(Part::ScalarsNative),
        Beside::PeerCalls => options.has_part(Part::ScalarsDefault),
        Beside::OrdinaryData => native && options.has_part(Part::Cliffs),
        // SLEEF takes whole vectors only, and the half types' peers are slow.
        Beside::Sleef | Beside::Libm | Beside::LibmInBulk if options.length.is_some() => false,
        _ => native && options.has_part(Part::Slices),
    };

    let path = options.path.as_deref().map(path_named).transpose()?;
    let path_name = path
        .or(Path::available().next())
        .context("this CPU has no path")?
        .to_string();
    let sleef = options.sleef.as_ref().filter(|_| chosen(Beside::Sleef));
    let sleef = sleef
        .map(|file| Sleef::open(file, &path_name))
        .transpose()?;

    let length = options.length.map_or(timing::LENGTH, Into::into);
    let mut heats = Heats {
        all: Vec::new(),
        timers: Timers::new(length),
        workloads: if options.spread {
            &[Workload::Spread]
        } else {
            &Workload::ORDINARY
        },
    };
    for function in functions() {
        if options.has_function(function.name) {
            function.enter(&mut heats, path, sleef.as_ref())?;
        }
    }
    let mut heats = heats.all;
    heats.retain(|heat| chosen(heat.beside));
    timing::time_in_turn(
        heats.iter_mut().flat_map(|heat| &mut heat.timers).collect(),
        length,
    );
    Ok(results::print(&heats, &path_name, &target, &options)?)
}

fn path_named(name: &str) -> Result<Path> {
    Path::available()
        .find(|path| path.to_string() == name)
        .with_context(|| {
            let names: Vec<String> = Path::available().map(|path| path.to_string()).collect();
            format!("this CPU has no path called {name:?}, only {names:?}")
        })
}
