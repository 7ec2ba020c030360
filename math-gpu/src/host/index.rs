//! Finding a kernel among the modules.

use crate::catalogue::{COPY, kernel_type, position};

/// The element types, as kernels' names spell them.
pub const TYPES: [&str; 15] = [
    "bool",
    "i8",
    "i16",
    "i32",
    "i64",
    "u8",
    "u16",
    "u32",
    "u64",
    "f16",
    "bf16",
    "f32",
    "f64",
    "complex_f32",
    "complex_f64",
];

/// One of the entry points that this crate ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel {
    /// An index in [`modules`].
    pub(super) module: usize,
    /// An index in [`TYPES`].
    pub(super) element: usize,
}

impl Kernel {
    /// Evaluated while compiling, so that a call pays for no search.
    pub(super) const fn named(module: &str, element: &'static str) -> Self {
        let element = position(&TYPES, kernel_type(module, element)).expect("the types are sealed");
        let (mut list, mut before) = (0, 0);
        loop {
            assert!(
                list < MODULES.len(),
                "only `math`'s own operators have kernels"
            );
            if let Some(index) = position(MODULES[list].names, module) {
                let module = before + index;
                return Self { module, element };
            }
            (list, before) = (list + 1, before + MODULES[list].names.len());
        }
    }

    /// The kernel that copies floats of `size` bytes.
    pub(super) const fn copy(size: usize) -> Self {
        Self::named(COPY, ["u16", "u32", "u64"][size / 4])
    }

    /// The name of its module, such as `"add"`.
    pub fn module(self) -> &'static str {
        modules().nth(self.module).expect("`named` found it")
    }

    /// Its own name, such as `"add_u8"`.
    pub fn entry(self) -> String {
        format!("{}_{}", self.module(), TYPES[self.element])
    }

    /// The text of its module.
    #[cfg(feature = "embed")]
    pub(super) fn ptx(self) -> &'static str {
        let mut texts = MODULES.iter().flat_map(|list| list.ptx);
        texts.nth(self.module).expect("`named` found it")
    }
}

/// The name of every module.
pub fn modules() -> impl Iterator<Item = &'static str> {
    MODULES.iter().flat_map(|list| list.names).copied()
}

struct Modules {
    names: &'static [&'static str],
    #[cfg(feature = "embed")]
    ptx: &'static [&'static str],
}

macro_rules! modules {
    ($($name:ident $($rest:ident)* $([$($element:ident)*])?),*) => {
        Modules {
            names: &[$(stringify!($name)),*],
            #[cfg(feature = "embed")]
            ptx: &[$(include_str!(concat!(env!("PTX_FOLDER"), "/", stringify!($name), ".ptx"))),*],
        }
    };
}

const MODULES: [Modules; 4] = [
    math::for_each_function!(modules),
    math::for_each_binary_function!(modules),
    math::for_each_operator!(modules),
    modules!(copy, sincos, fast_sincos),
];
