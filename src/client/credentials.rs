//! The headers that say who calls.

use tonic::{Request, Status, metadata::AsciiMetadataValue, service::Interceptor};

/// Adds the bearer token to every call. `Debug` does not show it.
///
/// A value that no header can carry fails each call as the server would have failed it, so that
/// callers have one place to handle a bad token.
#[derive(Clone, Debug)]
pub struct Credentials {
    authorization: Result<AsciiMetadataValue, Status>,
    on_behalf_of: Option<Result<AsciiMetadataValue, Status>>,
}

impl Credentials {
    pub(super) fn bearer(token: &str) -> Self {
        // A token that was read from a file ends in a line break.
        let authorization = match AsciiMetadataValue::try_from(format!("Bearer {}", token.trim())) {
            Ok(mut value) => {
                value.set_sensitive(true);
                Ok(value)
            }
            Err(_) => Err(Status::unauthenticated("The token holds a control character.")),
        };
        Self { authorization, on_behalf_of: None }
    }

    pub(super) fn on_behalf_of(&self, user_id: &str) -> Self {
        let user = AsciiMetadataValue::try_from(user_id)
            .map_err(|_| Status::invalid_argument("The user's id holds a control character."));
        Self { authorization: self.authorization.clone(), on_behalf_of: Some(user) }
    }
}

impl Interceptor for Credentials {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        let headers = request.metadata_mut();
        headers.insert("authorization", self.authorization.clone()?);
        if let Some(user) = &self.on_behalf_of {
            headers.insert("countersign-on-behalf-of", user.clone()?);
        }
        Ok(request)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_from_a_file_is_sent_without_its_line_break() {
        let request = Credentials::bearer("secret\r\n").call(Request::new(())).unwrap();
        assert_eq!(request.metadata().get("authorization").unwrap(), "Bearer secret");
    }

    #[test]
    fn debug_output_hides_the_token() {
        assert!(!format!("{:?}", Credentials::bearer("secret")).contains("secret"));
    }
}
