//! Small building blocks that know nothing of Countersign.

pub mod markdown;
pub mod step;
pub mod turns;
