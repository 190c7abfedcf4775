// Callers' Markdown, which the server renders and sanitises in batches.

import { postJson } from "./api.js";
import { h } from "./dom.js";

const BATCH_TEXTS = 100;
const BATCH_CHARS = 500_000;
const CACHED_TEXTS = 1000;

/** The content security policy lets no other code turn a string into markup. */
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("markdown", {
  createHTML: (/** @type {string} */ html) => html,
});

/** @type {Map<string, string>} */
const cache = new Map();
/** @type {{text: string, element: HTMLElement}[]} */
const waiting = [];
let rendering = Promise.resolve();

/**
 * Shows the text plain until it has been rendered, and for good if that fails.
 * @param {string | undefined} text
 */
export function markdown(text) {
  if (!text) return null;
  const element = h("div.markdown.plain", {}, text);
  const html = cache.get(text);
  if (html !== undefined) fill(element, html);
  else if (waiting.push({ text, element }) === 1) rendering = rendering.then(renderWaiting);
  return element;
}

/** Resolves when all the Markdown asked for so far has its final shape. */
export function markdownSettled() {
  return rendering;
}

async function renderWaiting() {
  while (waiting.length > 0) {
    let chars = 0;
    const full = waiting.findIndex(
      ({ text }, index) =>
        ((chars += text.length) > BATCH_CHARS && index > 0) || index === BATCH_TEXTS,
    );
    const batch = waiting.splice(0, full < 0 ? waiting.length : full);
    const response = await postJson("markdown", { texts: batch.map(({ text }) => text) }).catch(
      () => null,
    );
    if (!response) continue;
    if (cache.size > CACHED_TEXTS) cache.clear();
    batch.forEach(({ text, element }, index) => {
      cache.set(text, response.html[index]);
      fill(element, response.html[index]);
    });
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} html
 */
function fill(element, html) {
  element.innerHTML = policy?.createHTML(html) ?? html;
  element.classList.remove("plain");
}
