//! Small building blocks that know nothing of Countersign.

pub mod step;
pub mod turns;
