//! Times `math` on the host beside its peers. `cargo xtask bench` builds and runs it.
//!
//! Slices run in the build for this CPU, where the peers are at their best. `core-math` compiles
//! its C for this CPU in either build, as it does for its users.

#![allow(clippy::result_large_err, reason = "the array methods return it")]

mod heats;
mod kernel;
mod operators;
mod others;
mod peers;
mod results;
mod sleef;
mod sweep;
mod timing;

use anyhow::{Context, Result};
use clap::Parser;
use math::probe::Path;
use xtask_common::bench::{Options, Part};

use heats::{Beside, Heats, functions};
use sleef::Sleef;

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
        _ => native && options.has_part(Part::Slices),
    };

    let path = Path::available()
        .next()
        .context("this CPU has no path")?
        .to_string();
    let sleef = options.sleef.as_ref().filter(|_| chosen(Beside::Sleef));
    let sleef = sleef.map(|file| Sleef::open(file, &path)).transpose()?;

    let mut heats = Heats::default();
    for function in functions() {
        if options.has_function(function.name) {
            function.enter(&mut heats, sleef.as_ref())?;
        }
    }
    let mut heats = heats.all;
    heats.retain(|heat| chosen(heat.beside));
    if !heats.is_empty() {
        timing::time_in_turn(heats.iter_mut().flat_map(|heat| &mut heat.timers).collect());
        results::print(&heats, &path, &target, &options)?;
    }
    if native && options.has_part(Part::HostSweep) {
        sweep::run(&options, &path)?;
    }
    Ok(())
}
