//! Lets a tower layer be written as one `async fn`.

use std::{
    sync::Arc,
    task::{Context, Poll},
};

use futures::future::BoxFuture;
use tower::{Layer, Service};

/// The services below a step.
pub trait Next<Request, Response, Error>:
    Service<Request, Response = Response, Error = Error, Future: Send> + Clone + Send + Sync + 'static
{
}

impl<S, Request> Next<Request, S::Response, S::Error> for S where
    S: Service<Request, Future: Send> + Clone + Send + Sync + 'static
{
}

/// What a layer does with a request, given the services below it.
pub trait Step<Request, S>: Send + Sync + 'static {
    type Response;
    type Error;

    fn run(
        &self,
        request: Request,
        next: S,
    ) -> impl Future<Output = Result<Self::Response, Self::Error>> + Send;
}

pub fn layer<T>(step: T) -> StepLayer<T> {
    StepLayer(Arc::new(step))
}

pub struct StepLayer<T>(Arc<T>);

impl<T, S> Layer<S> for StepLayer<T> {
    type Service = Stepped<T, S>;

    fn layer(&self, next: S) -> Self::Service {
        Stepped(Arc::new((self.0.clone(), next)))
    }
}

/// Shared, so that a clone costs the same however deep the stack below it is.
pub struct Stepped<T, S>(Arc<(Arc<T>, S)>);

impl<T, S> Clone for Stepped<T, S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, S, Request> Service<Request> for Stepped<T, S>
where
    T: Step<Request, S>,
    S: Clone + Send + Sync + 'static,
    Request: Send + 'static,
{
    type Response = T::Response;
    type Error = T::Error;
    type Future = BoxFuture<'static, Result<T::Response, T::Error>>;

    /// A step waits for the service below it when it calls it, with `oneshot`.
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Self::Error>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let (step, next) = (self.0.0.clone(), self.0.1.clone());
        Box::pin(async move { step.run(request, next).await })
    }
}
