//! What `xtask` shares with the host benchmark, which is a program of its own so that it can be
//! built for several CPUs.

pub mod bench;
pub mod report;
pub mod speed;
pub mod sweep;
