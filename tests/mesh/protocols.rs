//! gRPC, gRPC-Web and Connect share one port and one authorization.

use countersign::proto::{schema::POOL, *};
use prost::Message;
use serde_json::json;
use tonic::{Code, Request, client::Grpc};
use tonic_prost::ProstCodec;
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest, server_reflection_response::MessageResponse,
};

use crate::{
    common::{http, post, send},
    support::{self, Server, assert_refused},
};

/// The `grpc-status` of a gRPC-Web call, from its headers or from the trailer in its body.
async fn grpc_web(server: &Server, token: &str, rpc: &str, message: impl Message) -> Code {
    let length = u32::try_from(message.encoded_len()).unwrap().to_be_bytes();
    let request = http().post(format!("{}/countersign.v1.{rpc}", server.url())).bearer_auth(token);
    let request = request.header("content-type", "application/grpc-web+proto");
    let response = request.body([&[0][..], &length, &message.encode_to_vec()].concat()).send();
    let response = response.await.unwrap();
    if let Some(status) = response.headers().get("grpc-status") {
        return Code::from_bytes(status.as_bytes());
    }
    let body = response.text().await.unwrap();
    Code::from_bytes(body.rsplit_once("grpc-status:").unwrap().1.trim().as_bytes())
}

/// Sends an empty message to any path.
async fn grpc(client: &countersign::client::Client, path: &str) -> Result<(), tonic::Status> {
    let mut grpc = Grpc::new(client.transport());
    grpc.ready().await.unwrap();
    let codec = ProstCodec::<(), ()>::default();
    grpc.unary(Request::new(()), path.parse().unwrap(), codec).await.map(drop)
}

#[tokio::test]
async fn no_rpc_answers_without_a_token_in_any_protocol() {
    let server = Server::start(&[]).await;
    let stranger = server.client("cs_unknown").await;
    let methods: Vec<_> = POOL.services().flat_map(|it| it.methods().collect::<Vec<_>>()).collect();
    assert!(methods.len() > 50);
    for method in methods {
        let rpc = format!("{}/{}", method.parent_service().name(), method.name());
        let refused = grpc(&stranger, &format!("/countersign.v1.{rpc}")).await;
        assert_refused(refused, Code::Unauthenticated, ErrorReason::Unauthenticated);
        assert_eq!(grpc_web(&server, "", &rpc, ()).await, Code::Unauthenticated, "{rpc}");
        if !method.is_server_streaming() {
            assert_eq!(send(post(&server, "", &rpc, json!({}))).await.0, 401, "{rpc}");
        }
    }
}

#[tokio::test]
async fn nobody_accepts_their_own_card_in_any_protocol() {
    const ACCEPT: &str = "InteractionService/AcceptInteraction";
    let (server, company) = support::start().await;
    let (admin, agent) = (&company.admin, company.agent("builder").await);

    let ask = json!({ "interaction": { "confirmation": { "prompt": "Deploy?" } } });
    let (_, asked) =
        send(post(&server, &agent.token, "InteractionService/CreateInteraction", ask)).await;
    let accept = json!({ "interactionId": asked["interaction"]["id"] });
    let (status, error) = send(post(&server, &agent.token, ACCEPT, accept.clone())).await;
    assert_eq!((status, &error["code"]), (403, &json!("permission_denied")));
    let (_, answered) = send(post(&server, &admin.token, ACCEPT, accept)).await;
    assert_eq!(answered["interaction"]["status"], "INTERACTION_STATUS_ACCEPTED");

    let id = agent.confirm("", "Deploy again?").await.unwrap().id;
    let accept = AcceptInteractionRequest { interaction_id: id.clone(), ..Default::default() };
    assert_eq!(
        grpc_web(&server, &agent.token, ACCEPT, accept.clone()).await,
        Code::PermissionDenied
    );
    assert_eq!(grpc_web(&server, &admin.token, ACCEPT, accept).await, Code::Ok);
    assert_eq!(agent.get_card(&id).await.status(), InteractionStatus::Accepted);
}

#[tokio::test]
async fn an_rpc_that_is_not_declared_is_refused_even_to_an_admin() {
    let (server, company) = support::start().await;
    for path in ["/countersign.v1.IssueService/DeleteIssue", "/other.v1.Service/GetIssue"] {
        assert_refused(
            grpc(&company.admin, path).await,
            Code::Unimplemented,
            ErrorReason::Unimplemented,
        );
    }
    let call = post(&server, &company.admin.token, "IssueService/DeleteIssue", json!({}));
    assert_eq!(send(call).await.0, 404);
}

#[tokio::test]
async fn reflection_describes_the_services_and_the_error_details() {
    let server = Server::start(&[]).await;
    let mut reflection = ServerReflectionClient::new(server.client("").await.channel());
    let mut ask = async |question| {
        let request =
            ServerReflectionRequest { message_request: Some(question), ..Default::default() };
        let answers = reflection.server_reflection_info(futures::stream::iter([request])).await;
        answers.unwrap().into_inner().message().await.unwrap().unwrap().message_response.unwrap()
    };

    let MessageResponse::ListServicesResponse(list) =
        ask(MessageRequest::ListServices(String::new())).await
    else {
        panic!("no list of services");
    };
    for service in POOL.services() {
        assert!(list.service.iter().any(|listed| listed.name == service.full_name()));
    }
    for symbol in ["countersign.v1.Interaction", "google.rpc.ErrorInfo", "grpc.health.v1.Health"] {
        let answer = ask(MessageRequest::FileContainingSymbol(symbol.into())).await;
        assert!(matches!(answer, MessageResponse::FileDescriptorResponse(_)), "{symbol}");
    }
}
