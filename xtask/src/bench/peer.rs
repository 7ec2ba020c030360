//! The Python processes that time NumPy and PyTorch.
//!
//! A driver takes its cases as arguments, prepares, and prints a line. For each line that it then
//! reads, it prints its times for the next case in nanoseconds. So all can prepare at once, and
//! each timing has the machine to itself.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use math_tests::inputs::default_tier;

/// PyTorch's case for a function or an operator, whose `file` holds one period of each operand. A
/// trial is a length, and how many calls it makes.
pub fn function_case(
    name: &str,
    type_name: &str,
    arity: usize,
    file: &Path,
    trials: &[[usize; 2]],
) -> String {
    let name = default_tier(name);
    format!("[{type_name:?}, {name:?}, {arity}, {file:?}, {trials:?}]")
}

/// A running driver. It ends when this is dropped.
pub struct Peer {
    name: &'static str,
    child: Child,
    lines: BufReader<ChildStdout>,
}

impl Peer {
    pub fn numpy(cases: &[String]) -> Result<Self> {
        Self::start("NumPy", include_str!("numpy_peer.py"), cases)
    }

    pub fn pytorch(cases: &[String]) -> Result<Self> {
        Self::start("PyTorch", include_str!("torch_peer.py"), cases)
    }

    fn start(name: &'static str, source: &str, cases: &[String]) -> Result<Self> {
        let mut python = Command::new("python3");
        python.args(["-u", "-c", source]).args(cases);
        // Our buffers get no huge pages either.
        python.env("NUMPY_MADVISE_HUGEPAGE", "0");
        let child = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("timing {name} needs python3"))?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Self { name, child, lines })
    }

    /// Waits for the driver's next line.
    pub fn line(&mut self) -> Result<String> {
        let (mut line, name) = (String::new(), self.name);
        let read = self.lines.read_line(&mut line)?;
        ensure!(read > 0, "the driver stopped: does python3 have {name}?");
        Ok(line)
    }

    /// Has the next case timed.
    pub fn times(&mut self) -> Result<Vec<f64>> {
        writeln!(self.child.stdin.as_ref().expect("it is piped"))?;
        let line = self.line()?;
        let times: Result<Vec<f64>, _> = line.split_whitespace().map(str::parse).collect();
        times.with_context(|| format!("{}'s driver printed {line:?}", self.name))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
