//! Running `ptxas` and `nvdisasm`, and reading what they print.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// Counts differ from one release of the assembler to the next, so it is pinned.
const CUDA_RELEASE: &str = "13.0";

/// One entry point, as assembled for one architecture.
#[derive(Debug)]
pub struct Kernel {
    pub name: String,
    /// For each thread, and enough for every callee too.
    pub registers: usize,
    /// Instructions in the entry's own body, which is the hot path: only cold code is out of line.
    pub hot: usize,
    /// Instructions in its callees.
    pub cold: usize,
    /// Loads and stores of local memory on the hot path.
    pub spills: usize,
    /// Instructions on the hot path that compute in FP64, or convert to or from it.
    pub doubles: usize,
}

impl Kernel {
    /// What each of [`Self::counts`] counts.
    pub const COUNTS: [&str; 3] = ["registers", "hot instructions", "instructions in all"];

    pub fn counts(&self) -> [usize; 3] {
        [self.registers, self.hot, self.hot + self.cold]
    }
}

/// The folder of both tools.
pub struct Assembler(PathBuf);

impl Assembler {
    /// Takes the tools from conda-forge into a folder in `parent`, unless they are there.
    pub fn install(parent: &Path) -> Result<Self> {
        let prefix = parent.join(format!("cuda-{CUDA_RELEASE}"));
        let bin = prefix.join("bin");
        if !(bin.join("ptxas").exists() && bin.join("nvdisasm").exists()) {
            let shell = Shell::new()?;
            let packages = ["cuda-nvcc-tools", "cuda-nvdisasm"];
            let packages = packages.map(|package| format!("{package}={CUDA_RELEASE}"));
            cmd!(
                shell,
                "micromamba create -y -q -c conda-forge --no-deps -p {prefix} {packages...}"
            )
            .run()
            .with_context(|| {
                let bin = bin.display();
                format!("the audit needs micromamba, or else `ptxas` and `nvdisasm` in {bin}")
            })?;
        }
        Ok(Self(bin))
    }

    /// Returns every kernel of a module.
    pub fn assemble(&self, ptx: &str, architecture: &str) -> Result<Vec<Kernel>> {
        let (ptxas, nvdisasm) = (self.0.join("ptxas"), self.0.join("nvdisasm"));
        let shell = Shell::new()?;
        let scratch = shell.create_temp_dir()?;
        shell.change_dir(scratch.path());
        shell.write_file("module.ptx", ptx)?;
        let command = cmd!(shell, "{ptxas} -v -arch {architecture} -o cubin module.ptx");
        let output = command.ignore_status().output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{}", log.trim_end());
        let listing = cmd!(shell, "{nvdisasm} --print-code cubin").read()?;

        let reports = log.split("Compiling entry function '").skip(1);
        let kernels: Vec<_> = reports
            .map(|report| kernel(report, &listing).with_context(|| format!("misread: {report}")))
            .collect::<Result<_>>()?;
        ensure!(!kernels.is_empty(), "it has no kernel");
        Ok(kernels)
    }
}

/// Reads a `report` of `ptxas`, which starts with the kernel's name, and the kernel's section of
/// the `listing`, where a copy of each callee follows its own body.
fn kernel(report: &str, listing: &str) -> Option<Kernel> {
    let (name, _) = report.split_once('\'')?;
    let (registers, _) = report.split_once("Used ")?.1.split_once(" registers")?;
    let (_, onwards) = listing.split_once(&format!("\n.text.{name}:"))?;
    let section = onwards.split(".section").next()?;
    let (body, callees) = section.split_once("@function").unwrap_or((section, ""));
    let is_local = |opcode: &&str| matches!(*opcode, "LDL" | "STL");
    let is_double = |opcode: &&str| matches!(*opcode, "DADD" | "DFMA" | "DMUL" | "DSETP");
    Some(Kernel {
        name: name.into(),
        registers: registers.parse().ok()?,
        hot: Some(opcodes(body).count()).filter(|&count| count > 0)?,
        cold: opcodes(callees).count(),
        spills: opcodes(body).filter(is_local).count(),
        doubles: opcodes(body).filter(is_double).count() + body.matches(".F64").count(),
    })
}

/// Finds the `STL` in each line like `/*04b0*/ @!P0 STL.64 [R1], R4 ;`, but leaves out padding.
fn opcodes(code: &str) -> impl Iterator<Item = &str> {
    let opcodes = code.lines().filter_map(|line| {
        let (_, instruction) = line.split_once("*/")?;
        let mut words = instruction.split_whitespace();
        let word = words.find(|word| !word.starts_with('@'))?;
        word.split(['.', ';']).next()
    });
    opcodes.filter(|&opcode| opcode != "NOP")
}
