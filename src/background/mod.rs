//! Timers and the reconciler. Every replica runs them, with no leader: they send ordinary
//! commands, and a command that another replica has made moot changes nothing.

pub mod reconciler;
pub mod sweep;
