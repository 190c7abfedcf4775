//! Says what went wrong, and what to do next.

use std::{error::Error, io};

use tonic::{Code, Status};

use super::terminal::{self, inline};
use crate::{
    client::{ConnectError, reason},
    proto::ErrorReason,
};

const CHECK_SERVER: &str = "Start the server with `countersign serve`, or check COUNTERSIGN_ADDRESS \
     (https:// for a server with TLS) and the certificates.";

pub fn report(error: &anyhow::Error) {
    // The reader of the output has had enough, as `head` does.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return;
    }
    let mut causes: Vec<_> = error.chain().map(describe).collect();
    causes.dedup();
    terminal::note(&format!("error: {}", causes.join(": ")));
    if let Some(advice) = error.chain().find_map(advice) {
        terminal::note(advice);
    }
}

fn describe(error: &(dyn Error + 'static)) -> String {
    let Some(status) = error.downcast_ref::<Status>() else { return error.to_string() };
    // The server's message may quote another caller.
    let message = inline(status.message());
    match reason(status) {
        Some(reason) => format!("{message} [{reason}]"),
        None => message,
    }
}

/// The server's messages speak of RPCs. These name the commands.
fn advice(error: &(dyn Error + 'static)) -> Option<&'static str> {
    match error.downcast_ref() {
        Some(ConnectError::Unreachable(..)) => return Some(CHECK_SERVER),
        Some(ConnectError::Cleartext(_)) => {
            return Some(
                "Use https://, or --mesh-encrypts if a service mesh encrypts the traffic.",
            );
        }
        _ => {}
    }
    let status = error.downcast_ref::<Status>()?;
    Some(match reason(status) {
        None if matches!(status.code(), Code::Unavailable | Code::Unknown) => CHECK_SERVER,
        Some(ErrorReason::Unauthenticated) => {
            "Check COUNTERSIGN_TOKEN. An admin issues tokens with `countersign token create`."
        }
        Some(ErrorReason::PermissionDenied) => {
            "`countersign whoami` shows whom you act as. Without COUNTERSIGN_TOKEN, `ask` and \
             `worker` act as the local agent."
        }
        Some(ErrorReason::IssueHeld) => "The board lifts a hold with `countersign resume ISSUE`.",
        Some(ErrorReason::CompanyHalted) => {
            "The board lifts the halt with `countersign resume --company`."
        }
        Some(ErrorReason::InteractionNotPending) => {
            "`countersign card show CARD` shows its ending."
        }
        Some(ErrorReason::DecisionCommentRequired) => "Give the comment with --comment.",
        Some(ErrorReason::StaleGate) => "`countersign issue show ISSUE` shows the active stage.",
        Some(ErrorReason::StaleRevision) => {
            "Read the document again, and give its revision with --base-revision."
        }
        _ => return None,
    })
}
