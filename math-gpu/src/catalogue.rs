//! The modules that this crate ships, and the kernels in each. The build script reads this too.

/// The module that moves elements between layouts, with a kernel for each size of float.
pub const COPY: &str = "copy";

/// The modules of `sincos`, in the default tier and in the `fast` one.
pub const TWINS: [&str; 2] = ["sincos", "fast_sincos"];

/// These give the same bits for a signed type as for the unsigned one, whose kernel serves both.
const SIGNLESS: [&str; 8] = [
    "add",
    "bit_and",
    "bit_not",
    "bit_or",
    "bit_xor",
    "mul",
    "shift_left",
    "sub",
];

/// The type whose kernel in `module` serves `element`.
pub const fn kernel_type(module: &str, element: &'static str) -> &'static str {
    match element.as_bytes() {
        b"i8" if position(&SIGNLESS, module).is_some() => "u8",
        b"i16" if position(&SIGNLESS, module).is_some() => "u16",
        b"i32" if position(&SIGNLESS, module).is_some() => "u32",
        b"i64" if position(&SIGNLESS, module).is_some() => "u64",
        _ => element,
    }
}

/// Looks `name` up, also while compiling.
pub const fn position(names: &[&str], name: &str) -> Option<usize> {
    let mut index = 0;
    while index < names.len() {
        if names[index].eq_ignore_ascii_case(name) {
            return Some(index);
        }
        index += 1;
    }
    None
}
