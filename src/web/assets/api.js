// Calls the services over Connect's JSON protocol.

const END_OF_STREAM = 2;
const TIMEOUT_MS = 30_000;

export class ApiError extends Error {
  /** @param {{code?: string, message?: string}} error */
  constructor({ code = "unknown", message = "The server gave no reason." }) {
    super(message);
    this.code = code;
  }
}

/** Whom calls are made as, and what to do when the server no longer knows them. */
export const credential = { token: "", onRefused: () => {} };

/** @param {{code?: string, message?: string}} error */
function failure(error) {
  if (error.code === "unauthenticated") credential.onRefused();
  return new ApiError(error);
}

/**
 * @param {string} path
 * @param {string} contentType
 * @param {BodyInit} body
 * @param {AbortSignal} signal
 */
async function post(path, contentType, body, signal) {
  const headers = { authorization: `Bearer ${credential.token}`, "content-type": contentType };
  const response = await fetch(path, { method: "POST", headers, body, signal }).catch(() => {
    throw new ApiError({
      code: "unavailable",
      message: "The server cannot be reached. Try again.",
    });
  });
  if (response.ok) return response;
  const code = response.status === 401 ? "unauthenticated" : "unknown";
  const message = `The server answered with HTTP status ${response.status}.`;
  throw failure(await response.json().catch(() => ({ code, message })));
}

/**
 * @param {string} path
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function postJson(path, request) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return (await post(path, "application/json", JSON.stringify(request), signal)).json();
}

/** @param {string} rpc Such as `IssueService/GetIssue`. */
export function call(rpc, request = {}) {
  return postJson(`countersign.v1.${rpc}`, request);
}

/** The ids of writes that have not succeeded, so that sending one again is a safe retry. */
const requestIds = new Map();

/**
 * @param {string} rpc
 * @param {object} request
 */
export async function write(rpc, request) {
  const key = rpc + JSON.stringify(request);
  // `crypto.randomUUID` is missing on plain HTTP.
  if (!requestIds.has(key))
    requestIds.set(key, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  await call(rpc, { ...request, requestId: requestIds.get(key) });
  requestIds.delete(key);
}

/**
 * The first `limit` entries of a list, whose responses hold them in `field`.
 * @param {string} rpc
 * @param {string} field
 * @param {object} request
 * @param {number} limit
 * @returns {Promise<{entries: any[], more: boolean}>}
 */
export async function list(rpc, field, request, limit) {
  const entries = [];
  let pageToken;
  do {
    const pageSize = Math.min(limit - entries.length, 500);
    const page = await call(rpc, { ...request, pageSize, pageToken });
    entries.push(...(page[field] ?? []));
    pageToken = page.nextPageToken;
  } while (pageToken && entries.length < limit);
  return { entries, more: Boolean(pageToken) };
}

/**
 * The messages of a streaming call. Each travels behind a byte of flags and four of length.
 * @param {string} rpc
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* stream(rpc, request, signal) {
  const payload = new TextEncoder().encode(JSON.stringify(request));
  const prefix = new DataView(new ArrayBuffer(5));
  prefix.setUint32(1, payload.length);
  const body = concat(new Uint8Array(prefix.buffer), payload);
  const response = await post(`countersign.v1.${rpc}`, "application/connect+json", body, signal);
  const reader = response.body?.getReader();
  let unread = new Uint8Array();
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    unread = concat(unread, chunk);
    while (unread.length >= 5) {
      const end = 5 + new DataView(unread.buffer, unread.byteOffset).getUint32(1);
      if (unread.length < end) break;
      const message = JSON.parse(new TextDecoder().decode(unread.subarray(5, end)));
      if (unread[0] !== END_OF_STREAM) yield message;
      else if (message.error) throw failure(message.error);
      unread = unread.subarray(end);
    }
  }
}

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
function concat(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** @param {unknown} error */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}
