// What both examples need: a connection with the token, and a retry loop.

import { setTimeout as sleep } from "node:timers/promises";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const TRANSIENT = [
  Code.Unavailable,
  Code.DeadlineExceeded,
  Code.ResourceExhausted,
  // A lock was contended. A request with an etag or a revision must not be retried on this code.
  Code.Aborted,
  // What Node makes of a connection that breaks in mid-call.
  Code.Canceled,
];

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function setting(name: string): string {
  return process.env[name]?.trim() || fail(`set ${name}`);
}

export function connect(): Transport {
  const baseUrl = setting("COUNTERSIGN_ADDRESS");
  const token = setting("COUNTERSIGN_TOKEN");
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url?.protocol !== "https:" && !LOOPBACK.test(url?.hostname ?? "")) {
    fail("COUNTERSIGN_ADDRESS must be an https:// URL, or an http:// URL on loopback");
  }
  return createGrpcTransport({
    baseUrl,
    interceptors: [
      (next) => (request) => {
        request.header.set("authorization", `Bearer ${token}`);
        return next(request);
      },
    ],
  });
}

/** Repeats a call until it is answered or refused. A write needs a `requestId` for this. */
export async function retry<T>(call: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ConnectError)) throw error;
      if (!TRANSIENT.includes(error.code)) fail(error.message);
    }
    await sleep(250 + Math.random() * 750);
  }
}
