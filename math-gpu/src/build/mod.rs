//! Compiles kernels to PTX, from a build script or from a tool.
//!
//! Each module becomes a small crate in a generated workspace. So a module holds only the code and
//! tables that it uses, and one run of Cargo builds them all, in parallel and only when stale.
//!
//! ```no_run
//! use math_gpu::build::{Backend, Builder};
//!
//! Builder::new(Backend::Rustc, "target/kernels")
//!     .module("mine", &std::fs::read_to_string("src/kernels.rs")?)
//!     .build("target/ptx".as_ref())?;
//! # anyhow::Ok(())
//! ```

mod rust_cuda;
mod rustc;
mod workspace;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::catalogue::{COPY, TWINS, kernel_type};
use workspace::Workspace;

const TARGET: &str = "nvptx64-nvidia-cuda";

macro_rules! functions {
    ($($name:ident $function:ident),*) => { &[$((stringify!($name), stringify!($function))),*] };
}

/// The name of each function of one argument, and the name of its type.
const FUNCTIONS: &[(&str, &str)] = math::for_each_function!(functions);
/// The same for two arguments.
const BINARY_FUNCTIONS: &[(&str, &str)] = math::for_each_binary_function!(functions);

macro_rules! operators {
    ($($name:ident $operator:ident $arity:ident [$($element:ident)*]),*) => {
        /// Each module of `kernel::zip`: its name, its operation, and the types that it serves.
        const ZIPS: &[(&str, &str, &[&str])] = &[
            (COPY, "Identity", &["u16", "u32", "u64"]),
            $((stringify!($name), operators!($arity $operator), &[$(stringify!($element)),*])),*
        ];
    };
    (unary $operator:ident) => { concat!("OfOne<ops::", stringify!($operator), ">") };
    (binary $operator:ident) => { concat!("OfTwo<ops::", stringify!($operator), ">") };
}
math::for_each_operator!(operators);

/// A compiler from Rust to PTX. Both emit code for sm_75, which newer GPUs run too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// rustc's own `nvptx64-nvidia-cuda` target.
    Rustc,
    /// rust-cuda's `cuda_builder`, with a current copy patched in.
    RustCuda {
        /// Turns on `ftz`, `fast_div` and `fast_sqrt`, none of which changes `math`'s results.
        fast_math: bool,
    },
}

/// A set of PTX modules to build.
#[derive(Debug)]
pub struct Builder {
    backend: Backend,
    work: PathBuf,
    project: Option<PathBuf>,
    install: bool,
    dependencies: Vec<(String, PathBuf)>,
    modules: Vec<Module>,
}

#[derive(Debug)]
struct Module {
    name: String,
    source: String,
}

impl Builder {
    /// Starts an empty set. Generated crates and their build products are kept under `work`.
    pub fn new(backend: Backend, work: impl Into<PathBuf>) -> Self {
        Self {
            backend,
            work: work.into(),
            project: None,
            install: false,
            dependencies: Vec::new(),
            modules: Vec::new(),
        }
    }

    /// Follows the `Cargo.lock` and the `[patch.crates-io]` of the workspace in `root`. Patches in
    /// Cargo's configuration files apply without this.
    pub fn project(mut self, root: impl Into<PathBuf>) -> Self {
        self.project = Some(root.into());
        self
    }

    /// Lets [`Backend::Rustc`] install what it lacks. Otherwise it only names the command.
    pub fn install_toolchain(mut self) -> Self {
        self.install = true;
        self
    }

    /// Lets modules use the `no_std` package in `folder`, beside `math` and `math_gpu`.
    pub fn dependency(mut self, package: &str, folder: impl Into<PathBuf>) -> Self {
        self.dependencies.push((package.into(), folder.into()));
        self
    }

    /// Adds `NAME.ptx`, from Rust items that define entry points with `math_gpu::kernel!`.
    pub fn module(mut self, name: &str, source: &str) -> Self {
        let (name, source) = (name.into(), source.into());
        self.modules.push(Module { name, source });
        self
    }

    /// Adds a module for each function: `erfSUFFIX.ptx` from `MACRO!(unary erf Erf);`, and
    /// `powSUFFIX.ptx` from `MACRO!(binary pow Pow);`. Those of `sincos` are from
    /// `MACRO!(twins sincos false);` and `MACRO!(twins fast_sincos true);`.
    #[doc(hidden)]
    pub fn module_per_function(mut self, suffix: &str, macro_path: &str) -> Self {
        let twins = [(TWINS[0], "false"), (TWINS[1], "true")];
        for (arity, functions) in [
            ("unary", FUNCTIONS),
            ("binary", BINARY_FUNCTIONS),
            ("twins", &twins),
        ] {
            for (name, function) in functions {
                let source = format!("{macro_path}!({arity} {name} {function});");
                self = self.module(&format!("{name}{suffix}"), &source);
            }
        }
        self
    }

    /// Adds the modules that `Kernels` runs.
    pub fn array_kernels(self) -> Self {
        let functions = self.module_per_function("", "math_gpu::array_kernels");
        ZIPS.iter()
            .fold(functions, |builder, (name, operation, elements)| {
                let own =
                    (elements.iter()).filter(|&&element| kernel_type(name, element) == element);
                let entry =
                    |element| format!("math_gpu::zip_kernel!({name} {element} {operation});\n");
                builder.module(name, &String::from_iter(own.map(entry)))
            })
    }

    /// Builds every module into `folder`, and returns the files in the order they were added.
    pub fn build(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        ensure!(!self.modules.is_empty(), "there is no module to build");
        let shell = Shell::new()?;
        let folder = shell.create_dir(folder)?;
        let workspace = Workspace::new(self)?;
        let built = match self.backend {
            Backend::Rustc => rustc::build(&workspace, self.install)?,
            Backend::RustCuda { fast_math } => rust_cuda::build(&workspace, fast_math)?,
        };
        let deliver = |module: &Module| {
            let file = folder.join(format!("{}.ptx", module.name));
            let ptx = shell.read_file(built.join(format!("{}.ptx", module.crate_name())))?;
            workspace.write(&file, &place_directives(&ptx))?;
            Ok(file)
        };
        self.modules.iter().map(deliver).collect()
    }
}

/// Gives each entry point the directive that `kernel::limit_registers` left in its body.
fn place_directives(ptx: &str) -> String {
    let place = |entry: &str| {
        let marked = entry.split_once("// on the entry: ");
        match marked.and_then(|(_, rest)| rest.lines().next()) {
            Some(directive) => entry.replacen("\n{", &format!("\n{directive}\n{{"), 1),
            None => entry.into(),
        }
    };
    ptx.split_inclusive(".entry ").map(place).collect()
}

impl Module {
    /// The prefix keeps a module's name from clashing with a dependency's.
    fn crate_name(&self) -> String {
        format!("ptx_{}", self.name.replace('-', "_"))
    }
}
