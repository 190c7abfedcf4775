// Names, times and enum values as people read them.

import { list } from "./api.js";
import { h } from "./dom.js";

/** @type {Map<string, Principal>} */
let principals = new Map();

export async function loadPrincipals() {
  const { entries } = await list("DirectoryService/ListPrincipals", "principals", {}, Infinity);
  principals = new Map(entries.map((principal) => [principal.id, principal]));
}

/** @param {string | undefined} id Absent where Countersign itself acted. */
export function nameOf(id) {
  return id ? (principals.get(id)?.name ?? id.slice(-8)) : "Countersign";
}

/**
 * A name that follows a renaming without its surroundings being built again.
 * @param {string | undefined} id
 * @param {string} [viaId] The relay that carried the call.
 * @returns {Child}
 */
export function who(id, viaId) {
  return [h("bdi.who", { "data-principal": id }, nameOf(id)), viaId && [" via ", who(viaId)]];
}

/** @param {string[]} ids */
export function whoOf(ids) {
  return ids.map((id, index) => [index > 0 && ", ", who(id)]);
}

/** @param {string | undefined} id */
export function avatar(id) {
  const person = principals.get(id ?? "")?.kind === "PRINCIPAL_KIND_USER";
  const attributes = { "aria-hidden": "true", "data-person": person };
  return h("span.avatar", attributes, [...nameOf(id)][0]?.toUpperCase());
}

/**
 * "In progress" for `ISSUE_STATUS_IN_PROGRESS`.
 * @param {string | undefined} value
 * @param {string} prefix
 */
export function phrase(value, prefix) {
  const words = String(value ?? "Unknown")
    .replace(`${prefix}_`, "")
    .replace("TODO", "TO_DO");
  return words.charAt(0) + words.slice(1).toLowerCase().replaceAll("_", " ");
}

/** @type {Record<string, string[]>} */
const TONES = {
  positive: ["Done", "Succeeded", "Approved", "Executed"],
  negative: ["Blocked", "Failed", "Lost", "Stopped", "Rejected", "Unknown", "Critical priority"],
  waiting: ["In review", "Held", "Deferred", "High priority"],
  active: ["In progress", "Running", "Executing"],
};

/** @param {string} text */
export function badge(text, tone = Object.keys(TONES).find((tone) => TONES[tone]?.includes(text))) {
  return h("span.badge", { "data-tone": tone }, text);
}

const RELATIVE = new Intl.RelativeTimeFormat("en", { style: "short" });
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {string} timestamp */
function relative(timestamp) {
  const seconds = (Date.parse(timestamp) - Date.now()) / 1000;
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  if (unit) return RELATIVE.format(Math.round(seconds / unit[1]), unit[0]);
  return seconds > 5 ? "in under a minute" : "just now";
}

/** @param {string} timestamp */
export function when(timestamp) {
  const title = new Date(timestamp).toLocaleString();
  return h("time", { datetime: timestamp, title }, relative(timestamp));
}

/** Brings the times and names on the page up to date. */
export function reword() {
  for (const time of document.querySelectorAll("time")) time.textContent = relative(time.dateTime);
  for (const name of document.querySelectorAll("[data-principal]")) {
    name.textContent = nameOf(name.getAttribute("data-principal") ?? undefined);
  }
}

/** Small facts on one line. @param {...Child} facts */
export function meta(...facts) {
  return h(
    "div.meta",
    {},
    facts.map((fact) => fact && h("span", {}, fact)),
  );
}
