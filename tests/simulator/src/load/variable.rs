//! The shapes and the contents of declared variables.

use super::Globals;
use crate::error::Fault;
use crate::memory::{Space, Variable};
use crate::syntax::{Atom, Declaration, Heading};
use crate::types::Type;

/// A variable of the module, of at most 64 MiB.
pub fn global(declaration: &Declaration) -> Result<Variable, Fault> {
    shape(declaration, ["global", "const"], Space::Global, 1 << 26)
}

/// A variable of a function, of at most the 512 KiB that CUDA allows a thread.
pub fn private(declaration: &Declaration) -> Result<Variable, Fault> {
    shape(declaration, ["local", "param"], Space::Private, 1 << 19)
}

/// The sizes of a function's results and parameters.
pub fn signature(heading: &Heading) -> Result<Vec<usize>, Fault> {
    let declarations = heading.results.iter().chain(&heading.parameters);
    declarations
        .map(|declaration| Ok(private(declaration)?.len))
        .collect()
}

fn shape(
    declaration: &Declaration,
    spaces: [&str; 2],
    space: Space,
    limit: u64,
) -> Result<Variable, Fault> {
    let require = |holds: bool, reason| holds.ok_or_else(|| refusal(declaration, reason));
    let size = element(declaration)?.bytes() as u64;
    let count = declaration.count.unwrap_or(1);
    let align = declaration.align.unwrap_or(size);
    require(
        spaces.contains(&declaration.space),
        "its state space is not modelled here",
    )?;
    require(count <= limit / size, "it is too large")?;
    require(
        align.is_power_of_two() && align <= limit,
        "its alignment is impossible",
    )?;
    require(
        declaration.values.len() as u64 <= count,
        "it has too many values",
    )?;
    let (name, len) = (format!("`{}`", declaration.name), (size * count) as usize);
    Ok(Variable {
        name,
        space,
        len,
        align,
    })
}

/// The bytes of a variable that [`global`] has accepted.
pub fn initial_bytes(declaration: &Declaration, globals: &Globals) -> Result<Vec<u8>, Fault> {
    let size = element(declaration)?.bytes();
    let mut bytes = vec![0; global(declaration)?.len];
    for (element, datum) in bytes.chunks_mut(size).zip(&declaration.values) {
        let base = match datum.base {
            Atom::Number(number) => number,
            Atom::Name(name) => globals.address(name)?,
        };
        let selected = base.wrapping_add(datum.offset) & datum.mask;
        let value = selected.unbounded_shr(datum.mask.trailing_zeros());
        element.copy_from_slice(&value.to_le_bytes()[..size]);
    }
    Ok(bytes)
}

/// The type of a variable's elements, or of a register.
pub fn element(declaration: &Declaration) -> Result<Type, Fault> {
    Type::named(declaration.element).ok_or_else(|| refusal(declaration, "its type is unknown"))
}

fn refusal(declaration: &Declaration, reason: &'static str) -> Fault {
    Fault::Declaration(declaration.name.into(), reason)
}
