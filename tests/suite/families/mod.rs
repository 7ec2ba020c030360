//! What is particular to each family of functions: its ties, identities and ranges.
mod arc;
mod exp;
mod gamma;
mod gauss;
mod log;
mod power;
mod trig;
