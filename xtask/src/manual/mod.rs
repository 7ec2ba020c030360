//! The pages of the manual that are written from the lists and from measurements.

pub mod functions;
mod plot;
pub mod speeds;
