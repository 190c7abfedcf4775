// The protocol that the page speaks, as any HTTP client meets it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Caller, Server } from "./harness.js";

const CREATE = "InteractionService/CreateInteraction";
let server, agent;

before(async () => {
  server = await Server.start();
  agent = await server.saved("agent");
});
after(() => server?.remove());

async function failure(responding) {
  const response = await responding;
  const { code, message, details } = await response.json();
  const detail = (type) => details.find((detail) => detail.type === `google.rpc.${type}`)?.debug;
  assert.equal(detail("ErrorInfo").domain, "countersign");
  const field = detail("BadRequest")?.fieldViolations[0].field;
  return { status: response.status, code, message, reason: detail("ErrorInfo").reason, field };
}

function envelope(message) {
  const bytes = Buffer.concat([Buffer.alloc(5), Buffer.from(message)]);
  bytes.writeUInt32BE(bytes.length - 5, 1);
  return bytes;
}

test("an empty body, and JSON as an editor saves it, are understood", async () => {
  for (const body of [undefined, "\n", "\ufeff{\r\n}\r\n"]) {
    const response = await agent.post("DirectoryService/WhoAmI", { body });
    assert.equal((await response.json()).principal.name, "agent");
  }
});

test("bad JSON is refused with its cause and its field", async () => {
  for (const [body, field, cause] of [
    ['{"interaction": ', "request", /not valid JSON/],
    ["{} {}", "request", /trailing/],
    ["[]", "request", /malformed/],
    ['{"colour": 1}', "colour", /not a field/],
    [
      '{"interaction": {"checkbox": {"options": [{"lable": ""}]}}}',
      "interaction.checkbox.options[0].lable",
      /not a field/,
    ],
    ['{"interaction": {"skipWake": "yes"}}', "interaction.skipWake", /boolean/],
    ['{"interaction": {"escalateAfter": "1h"}}', "interaction.escalateAfter", /duration/],
  ]) {
    const { message, ...error } = await failure(agent.post(CREATE, { body }));
    assert.deepEqual(error, {
      status: 400,
      code: "invalid_argument",
      reason: "INVALID_ARGUMENT",
      field,
    });
    assert.match(message, cause);
  }
});

test("a request that is no call says how to make one", async () => {
  for (const [rpc, init, status, advice] of [
    [
      CREATE,
      { body: "{}", headers: { "content-type": "application/x-www-form-urlencoded" } },
      415,
      /--json/,
    ],
    [CREATE, { method: "GET" }, 405, /POST/],
    [CREATE, { headers: { "content-encoding": "gzip" } }, 501, /compressed/],
    [CREATE, { headers: { "connect-timeout-ms": "soon" } }, 400, /milliseconds/],
    ["IssueService/Nothing", {}, 404, /no such RPC/],
    ["EventService/WatchEvents", {}, 415, /connect\+json/],
  ]) {
    const error = await failure(agent.post(rpc, init));
    assert.equal(error.status, status);
    assert.match(error.message, advice);
  }
});

test("the service's errors keep their reason and get an HTTP status", async () => {
  const { id: interactionId } = await agent.raise({ confirmation: { prompt: "Mine?" } });
  for (const [caller, request, status, reason] of [
    [new Caller(server, "wrong"), { interactionId }, 401, "UNAUTHENTICATED"],
    [agent, { interactionId }, 403, "PERMISSION_DENIED"],
    [agent, { interactionId: crypto.randomUUID() }, 404, "NOT_FOUND"],
  ]) {
    const error = await failure(
      caller.post("InteractionService/AcceptInteraction", { body: JSON.stringify(request) }),
    );
    assert.deepEqual([error.status, error.reason], [status, reason]);
  }
});

test("a message over the limit is refused, and escapes do not count against it", async () => {
  const { id: issueId } = await agent.issue({ title: "Large" });
  const put = (text) =>
    agent.post("IssueService/PutDocument", {
      body: `{"issueId":"${issueId}","key":"plan","body":"${text}"}`,
    });
  assert.equal((await put("\\u044f".repeat(500_000))).status, 200);
  assert.equal((await failure(put("x".repeat(3 << 20)))).reason, "LIMIT_EXCEEDED");
});

test("connect-timeout-ms bounds a call", async () => {
  const { id: interactionId } = await agent.raise({ confirmation: { prompt: "Slow?" } });
  const init = {
    body: JSON.stringify({ interactionId }),
    headers: { "connect-timeout-ms": "300" },
    signal: AbortSignal.timeout(10_000),
  };
  const response = await agent.post("InteractionService/WaitInteraction", init);
  // A wait may return its card, still pending, just ahead of the deadline.
  const { code, interaction } = await response.json();
  assert.match(code ?? interaction.status, /^deadline_exceeded$|PENDING$/);
});

test("a stream that is refused ends with its error", async () => {
  const init = { body: envelope("{}"), headers: { "content-type": "application/connect+json" } };
  const response = await new Caller(server, "wrong").post("EventService/WatchEvents", init);
  const body = Buffer.from(await response.arrayBuffer());
  assert.deepEqual([response.status, body[0]], [200, 2]);
  assert.equal(JSON.parse(body.subarray(5)).error.code, "unauthenticated");
});

test("binary Connect and gRPC-Web are served on the same port", async () => {
  for (const [type, body] of [
    ["application/proto", ""],
    ["application/grpc-web+proto", envelope("")],
  ]) {
    const response = await agent.post("DirectoryService/WhoAmI", {
      body,
      headers: { "content-type": type },
    });
    assert.equal(response.headers.get("content-type"), type);
    assert.match(await response.text(), /agent/);
  }
});
