//! Serves the [Connect protocol](https://connectrpc.com/docs/protocol), and with it plain JSON
//! over HTTP, by turning each call into a gRPC call of the inner service.
//!
//! Nothing here knows who calls or what they may do. The request body is read only when the inner
//! service asks for it, so a call that is shed or not authenticated costs no parsing, and a slow
//! upload counts against its deadline.

mod codec;
mod error;
mod request;
mod response;
#[cfg(test)]
mod tests;

use std::{
    convert::Infallible,
    mem,
    task::{Context, Poll},
};

use futures::future::{BoxFuture, Either};
use http::{Request, Response};
use tonic::body::Body;
use tower::{Layer, Service};

use self::request::Call;

/// Adds the Connect protocol to a gRPC service. Other requests pass through untouched.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConnectLayer;

impl<S> Layer<S> for ConnectLayer {
    type Service = Connect<S>;

    fn layer(&self, inner: S) -> Connect<S> {
        Connect { inner }
    }
}

/// The service that [`ConnectLayer`] makes.
#[derive(Clone, Debug)]
pub struct Connect<S> {
    inner: S,
}

impl<S> Service<Request<Body>> for Connect<S>
where
    S: Service<Request<Body>, Response = Response<Body>, Error = Infallible>,
    S: Clone + Send + 'static,
    S::Future: Send,
{
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = Either<S::Future, BoxFuture<'static, Result<Response<Body>, Infallible>>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        if !request::is_connect(&request) {
            return Either::Left(self.inner.call(request));
        }
        // The service that was polled is the one that is ready, so the clone stays behind.
        let clone = self.inner.clone();
        let mut inner = mem::replace(&mut self.inner, clone);
        Either::Right(Box::pin(async move {
            let call = match Call::of(&request) {
                Ok(call) => call,
                Err(refusal) => return Ok(refusal.into_response()),
            };
            let reply = match call.to_grpc(request) {
                Ok(request) => inner.call(request).await?,
                Err(status) => status.into_http(),
            };
            Ok(response::from_grpc(call, reply).await)
        }))
    }
}
