// Keeps the page current. An event is only a hint to read again, so none needs to be replayed.

import { stream } from "./api.js";

/** However busy the company is, one view is read at most this often. */
const READ_GAP_MS = 250;
const MAX_RECONNECT_MS = 5000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Runs one `read` at a time, so that an old answer never lands on a newer one. The result resolves
 * after a read that began after it was called.
 * @param {() => Promise<void>} read Must not reject.
 */
export function coalesce(read) {
  /** @type {Promise<unknown>} */
  let free = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let queued;
  return () => {
    if (!queued) {
      let gap = Promise.resolve();
      queued = free.then(() => {
        queued = undefined;
        gap = pause(READ_GAP_MS);
        return read();
      });
      free = queued.then(() => gap);
    }
    return queued;
  };
}

/**
 * Follows the company's events while the page is visible. A hidden tab gives up its stream, since
 * a browser has only six HTTP/1 connections to a host for all its tabs.
 * @param {object} listener
 * @param {() => void} listener.onConnected Anything may have been missed before this.
 * @param {() => void} listener.onLost
 * @param {(events: ApiEvent[]) => void} listener.onEvents
 */
export function followEvents({ onConnected, onLost, onEvents }) {
  let visit = new AbortController();

  /** @param {AbortSignal} signal */
  async function follow(signal) {
    for (let failures = 0; !signal.aborted; failures += 1) {
      try {
        let first = true;
        for await (const { events = [] } of stream(
          "EventService/WatchEvents",
          { fromNow: true },
          signal,
        )) {
          if (first) onConnected();
          first = false;
          failures = 0;
          onEvents(events);
        }
      } catch {
        // Whatever ended the stream, the remedy is to open another.
      }
      if (!signal.aborted) onLost();
      await pause(Math.min(250 * 2 ** failures, MAX_RECONNECT_MS) * (0.5 + Math.random()));
    }
  }

  const restart = () => {
    visit.abort();
    visit = new AbortController();
    if (!document.hidden) void follow(visit.signal);
  };
  document.addEventListener("visibilitychange", restart);
  restart();
}
