//! An example's twin in CUDA C++, built for the device and for the host.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// What one source gives.
pub struct Twin {
    /// Its kernel, for this very GPU.
    pub ptx: String,
    /// The bytes of its host build's results.
    pub on_host: Vec<u8>,
}

impl Twin {
    /// Builds `source` with `nvcc`'s defaults, and runs it on the host.
    pub fn new(source: &str, parameters: &[u8], inputs: &[u8]) -> Result<Self> {
        let shell = Shell::new()?;
        let folder = shell.create_temp_dir()?;
        shell.change_dir(folder.path());
        shell.write_file("twin.cu", [source, include_str!("twin.cu")].concat())?;
        shell.write_file("inputs", [parameters, inputs].concat())?;
        for output in [&["-ptx"][..], &["-o", "twin"]] {
            cmd!(
                shell,
                "nvcc -std=c++17 -O2 -arch=native {output...} twin.cu"
            )
            .quiet()
            .run()
            .context("cannot compile the twin: the CUDA toolkit's nvcc must be on PATH")?;
        }
        shell.cmd(folder.path().join("twin")).quiet().run()?;
        Ok(Self {
            ptx: shell.read_file("twin.ptx")?,
            on_host: shell.read_binary_file("outputs")?,
        })
    }
}
