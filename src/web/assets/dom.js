// Builds the page from nodes and text. No string becomes markup here.

/**
 * An element, such as `h("p.muted", {title: "Hint"}, "Text")`. Attributes named `on…` are
 * listeners.
 * @param {string} selector A tag and its classes.
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
export function nodes(child) {
  return Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : [];
}

/** @type {Record<string, string>} */
const ICONS = {
  back: "m14 6-6 6 6 6",
  card: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-7l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 4v4l3 2",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  document: "M7 3h7l4 4v13a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zm3 9h4m-4 4h4",
  hold: "M9 6v12m6-12v12",
  run: "M8 5.5v13l10-6.5z",
  stage: "M6 21V4h12l-3 4.5 3 4.5H6",
  stop: "M6 6h12v12H6z",
  tool: "m5 7 5 5-5 5m8 1h6",
  warning: "M12 4 3 19.5h18zm0 6v4m0 2.7v.1",
};

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name] ?? "");
  return svg;
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * Makes `parent` hold these nodes. One whose state is unchanged is left alone, and one that is
 * built again keeps the focus and the caret.
 * @param {HTMLElement} parent
 * @param {Keyed[]} wanted
 */
export function reconcile(parent, wanted) {
  const present = new Map(
    [...parent.children].map((node) => [node.getAttribute("data-key"), node]),
  );
  const focused = document.activeElement;
  let refocus = () => {};
  const next = wanted.map(({ key, state, build }) => {
    const old = present.get(key);
    const signature = JSON.stringify(state);
    if (old && builtFrom.get(old) === signature) return old;
    const node = build();
    node.dataset.key = key;
    builtFrom.set(node, signature);
    if (focused && old?.contains(focused)) refocus = () => moveFocus(focused, node);
    return node;
  });
  const kept = new Set(next);
  for (const node of present.values()) if (!kept.has(node)) node.remove();
  next.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
  refocus();
}

/**
 * @param {Element} from
 * @param {HTMLElement} within
 */
function moveFocus(from, within) {
  const twin = from.id ? document.getElementById(from.id) : null;
  if (!twin && within.tabIndex < 0) within.tabIndex = -1;
  (twin ?? within).focus({ preventScroll: true });
  if (from instanceof HTMLTextAreaElement && twin instanceof HTMLTextAreaElement) {
    twin.setSelectionRange(from.selectionStart, from.selectionEnd);
  }
}

export const announcer = h("div.unseen", { role: "status" });

/** Tells a screen reader of a change that sighted users see. @param {string} message */
export function announce(message) {
  announcer.textContent = message;
}
