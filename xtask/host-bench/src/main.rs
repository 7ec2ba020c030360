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
use xtask_common::bench::{Options, Part};

use heats::{Beside, functions};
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

    let path = options.path.as_deref().map(path_named).transpose()?;
    let path_name = path
        .or(Path::available().next())
        .context("this CPU has no path")?
        .to_string();
    let sleef = options.sleef.as_ref().filter(|_| chosen(Beside::Sleef));
    let sleef = sleef
        .map(|file| Sleef::open(file, &path_name))
        .transpose()?;

    let mut heats = Vec::new();
    for function in functions()
        .into_iter()
        .filter(|function| options.has_function(function.name))
    {
        heats.extend(function.heats(path, sleef.as_ref())?);
    }
    heats.retain(|heat| chosen(heat.beside));
    timing::time_in_turn(heats.iter_mut().flat_map(|heat| &mut heat.timers).collect());
    results::print(&heats, &path_name, &target);
    Ok(())
}

fn path_named(name: &str) -> Result<Path> {
    Path::available()
        .find(|path| path.to_string() == name)
        .with_context(|| {
            let names: Vec<String> = Path::available().map(|path| path.to_string()).collect();
            format!("this CPU has no path called {name:?}, only {names:?}")
        })
}
