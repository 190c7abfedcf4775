//! Page tokens and event cursors. Each is a place in a list, sealed to the list that it came from.
//!
//! The seal catches mistakes and is no secret: a forged place only skips rows that its bearer may
//! read anyway.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use prost::Message;

use super::parse;
use crate::{
    domain::{Error, Id, Result, Time, limits, values::Digest},
    middleware::Call,
    store::{
        events::Cursor,
        select::{Listed, Page},
    },
};

const SEAL_BYTES: usize = 6;

/// Pages through one list.
pub struct Pager {
    /// The RPC, the company and the filters.
    scope: Digest,
    pub size: usize,
    /// Lists in order of id leave the time at its default.
    pub after: Option<(Time, Id)>,
}

/// Takes the paging fields out of a request, so that the rest of it is its filters.
macro_rules! pager {
    ($call:expr, $request:expr) => {{
        let (size, token) =
            (std::mem::take(&mut $request.page_size), std::mem::take(&mut $request.page_token));
        $crate::api::paging::Pager::new(&$call, size, &token, &$request)?
    }};
}
pub(super) use pager;

impl Pager {
    pub fn new(call: &Call, size: i32, token: &str, filters: &impl Message) -> Result<Self> {
        let company_id = call.caller.identity.company_id;
        let scope = Digest::of(&[
            call.route.name.as_bytes(),
            company_id.as_bytes(),
            &filters.encode_to_vec(),
        ]);
        let parse = || {
            let (time, id) = unseal::<16>(&scope.0, token)?;
            Some((time, Id::from_bytes(id)))
        };
        let invalid = || Error::invalid("page_token", "is not from this list with these filters");
        let after = (!token.is_empty()).then(|| parse().ok_or_else(invalid)).transpose()?;
        Ok(Self { scope, size: page_size(size)?, after })
    }

    pub fn page(&self, newest_first: bool) -> Page {
        Page { after: self.after.map(|(_, id)| id), size: self.size, newest_first }
    }

    /// A page's messages and the token for the next.
    pub fn finish<T, M: Message>(
        &self,
        listed: Listed<T>,
        present: impl Fn(T) -> M,
    ) -> (Vec<M>, String) {
        let rows =
            listed.rows.into_iter().map(|(id, row)| ((Time::default(), id), Some(present(row))));
        self.cut(rows, listed.more)
    }

    /// Takes rows until the page is as large as a response may be. A row without a message has
    /// been filtered out, and only moves the token on.
    pub fn cut<M: Message>(
        &self,
        rows: impl IntoIterator<Item = ((Time, Id), Option<M>)>,
        mut more: bool,
    ) -> (Vec<M>, String) {
        let (mut messages, mut bytes, mut last) = (Vec::new(), 0, None);
        for (place, message) in rows {
            bytes += message.as_ref().map_or(0, Message::encoded_len);
            if bytes > limits::PAGE_BYTES && !messages.is_empty() {
                more = true;
                break;
            }
            messages.extend(message);
            last = Some(place);
        }
        let token =
            last.filter(|_| more).map(|(time, id)| seal(&self.scope.0, time, id.as_bytes()));
        (messages, token.unwrap_or_default())
    }
}

pub fn page_size(size: i32) -> Result<usize> {
    Ok(match parse::non_negative("page_size", size)? {
        0 => limits::DEFAULT_PAGE,
        size => (size.unsigned_abs() as usize).min(limits::PAGE),
    })
}

pub fn cursor_text(company_id: Id, cursor: Cursor) -> String {
    seal(company_id.as_bytes(), cursor.time, &cursor.sequence.to_be_bytes())
}

pub fn cursor(company_id: Id, text: &str) -> Result<Option<Cursor>> {
    let parse = || {
        let (time, sequence) = unseal(company_id.as_bytes(), text)?;
        Some(Cursor { sequence: i64::from_be_bytes(sequence), time })
    };
    let invalid = || Error::invalid("cursor", "is not a cursor of this company's events");
    (!text.is_empty()).then(|| parse().ok_or_else(invalid)).transpose()
}

fn seal(scope: &[u8], time: Time, key: &[u8]) -> String {
    let place = [&time.timestamp_micros().to_be_bytes(), key].concat();
    URL_SAFE_NO_PAD.encode([&place, &Digest::of(&[scope, &place]).0[..SEAL_BYTES]].concat())
}

fn unseal<const N: usize>(scope: &[u8], text: &str) -> Option<(Time, [u8; N])> {
    let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (micros, rest) = bytes.split_first_chunk()?;
    let time = Time::from_timestamp_micros(i64::from_be_bytes(*micros))
        .filter(|time| *time >= Time::UNIX_EPOCH)?;
    let key = *rest.first_chunk::<N>()?;
    (seal(scope, time, &key) == text).then_some((time, key))
}
