// Runs the examples as a user would, against the server in COUNTERSIGN_BIN.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import process from "node:process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const OWN_SETTINGS = /^(COUNTERSIGN_|DATABASE_URL|OTEL_)/;
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)),
);
const PATIENCE = { timeout: 180_000 };
const children = [];
let folder, server, address;

function start(program, args, env) {
  const child = spawn(program, args, { env: { ...ENV, ...env } });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exit = once(child, "exit").then(([code]) => code);
  const started = {
    exit,
    errors: text(child.stderr),
    line: async () => (await lines.next()).value,
    stop: (signal) => (child.kill(signal), exit),
  };
  children.push(started);
  return started;
}

async function serve(listen) {
  const args = ["serve", "--listen", listen, "--data-dir", `${folder}/data`];
  server = start(process.env.COUNTERSIGN_BIN, args);
  address = ((await server.line()) ?? assert.fail(await server.errors)).split(" ").at(-1);
}

async function restartServer(signal) {
  await server.stop(signal);
  await serve(address.replace("http://", ""));
}

const token = (name) => readFileSync(`${folder}/data/${name}.token`, "utf8");

function example(name, ...args) {
  const env = { COUNTERSIGN_ADDRESS: address, COUNTERSIGN_TOKEN: token("agent") };
  return start(process.execPath, [`build/src/${name}.js`, ...args], env);
}

async function admin(rpc, body = {}) {
  const response = await fetch(`${address}/countersign.v1.${rpc}`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${token("admin").trim()}`,
      "content-type": "application/json",
      connection: "close",
    },
    body: JSON.stringify(body),
  });
  assert.equal(response.status, 200);
  return response.json();
}

async function gate() {
  const run = example("gate", "1042", "1999");
  return [run, (await run.line()).split(" ").at(-1)];
}

beforeEach(async () => {
  folder = mkdtempSync(`${tmpdir()}/countersign-`);
  await serve("127.0.0.1:0");
});

afterEach(async () => {
  await Promise.all(children.splice(0).map((child) => child.stop("SIGTERM")));
  rmSync(folder, { recursive: true });
});

test("gate survives a crash and a restart, and pays once", PATIENCE, async () => {
  const [crashed, interactionId] = await gate();
  await crashed.stop("SIGKILL");
  const [resumed, sameId] = await gate();
  assert.equal(sameId, interactionId);
  await restartServer("SIGKILL");
  await admin("InteractionService/AcceptInteraction", { interactionId });
  assert.equal(await resumed.errors, "");
  assert.equal(await resumed.line(), "refunded 1999 cents for order 1042");
  assert.equal(await resumed.exit, 0);

  const { interactions } = await admin("InteractionService/ListInteractions");
  const states = interactions.map((card) => card.confirmation.toolAction.state);
  assert.deepEqual(states, ["TOOL_ACTION_STATE_EXECUTED"]);
  const [again] = await gate();
  assert.deepEqual([await again.line(), await again.exit], [undefined, 1]);
  assert.match(await again.errors, /failed_precondition/);
});

test("gate does not pay after a rejection", PATIENCE, async () => {
  const [run, interactionId] = await gate();
  await admin("InteractionService/RejectInteraction", { interactionId });
  assert.deepEqual([await run.line(), await run.exit], [undefined, 1]);
  assert.match(await run.errors, /not refunding: Rejected/);
});

test("follow resumes after a crash and restarts", PATIENCE, async ({ signal }) => {
  const cursorFile = `${folder}/cursor`;
  const seen = [];
  async function catchUp(run) {
    await admin("IssueService/CreateIssue", { issue: { title: "Ship" } });
    const { events, nextCursor } = await admin("EventService/ListEvents");
    while (seen.length < events.length) {
      seen.push(((await run.line()) ?? assert.fail(await run.errors)).split(" ", 2));
    }
    const stored = events.map((event) => [event.sequence, event.type.replace("EVENT_TYPE_", "")]);
    assert.deepEqual(seen, stored);
    while (!existsSync(cursorFile) || readFileSync(cursorFile, "utf8") !== nextCursor) {
      await sleep(20, undefined, { signal });
    }
  }

  const crashed = example("follow", cursorFile);
  await catchUp(crashed);
  await crashed.stop("SIGKILL");
  await admin("IssueService/CreateIssue", { issue: { title: "Meanwhile" } });
  const resumed = example("follow", cursorFile);
  await catchUp(resumed);
  for (const stop of ["SIGTERM", "SIGKILL"]) {
    await restartServer(stop);
    await catchUp(resumed);
  }
});
