//! What Countersign knows and decides, as pure functions over data.
//!
//! [`authority::authorize`] turns a [`State`] and a [`Command`] into a permit, and
//! [`rules::decide`] turns the permit into [`Changes`]. Nothing here knows SQL, tokio or tonic, so
//! a retry has nothing to reset and a test needs no database. The enums and the content of cards
//! are the protos' own types, so that the vocabulary is written once.

pub mod actor;
pub mod authority;
pub mod card;
pub mod changes;
pub mod command;
pub mod completion;
pub mod directory;
pub mod error;
pub mod inbox;
pub mod issue;
pub mod limits;
pub mod mentions;
pub mod records;
pub mod reply;
pub mod rules;
pub mod run;
pub mod state;
pub mod values;

pub use self::{
    actor::Actor,
    changes::Changes,
    command::Command,
    error::{Error, Result},
    reply::Reply,
    state::State,
    values::{Id, Time},
};
