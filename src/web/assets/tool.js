// A parked tool call, shown exactly as it will run.

import { formOf } from "./form.js";
import { h, icon } from "./dom.js";
import { badge, phrase } from "./words.js";

/** Characters that draw nothing or reorder their neighbours, other than line ends and tabs. */
const UNSEEN = /((?![\t\n\r])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/u;

/** The text as it is, with each unseen character spelled out. */
function exactly(text = "") {
  return text.split(UNSEEN).map((part, index) => {
    if (index % 2 === 0) return part;
    const code = part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return h("mark", { title: "An invisible character" }, `U+${code}`);
  });
}

/** @param {ToolAction} action */
export function toolAction({ tool, argumentsJson, state, result }) {
  const settled =
    state !== "TOOL_ACTION_STATE_PENDING" && badge(phrase(state, "TOOL_ACTION_STATE"));
  return h(
    "div.inset",
    {},
    h("div.inset-head", {}, icon("tool"), h("code", {}, exactly(tool)), settled),
    h("pre.arguments", {}, exactly(argumentsJson)),
    result && [h("div.inset-head", {}, "Result"), h("pre.output", { tabindex: "0" }, result)],
  );
}

/**
 * Asks what became of a call that was claimed and never reported.
 * @param {Card} card
 */
export function toolReport(card) {
  if (card.confirmation?.toolAction?.state !== "TOOL_ACTION_STATE_UNKNOWN") return null;
  /** @type {(label: string, state: string) => Action} */
  const report = (label, state) => ({
    label,
    rpc: "InteractionService/ReportToolAction",
    request: (result) => ({ interactionId: card.id, state, result }),
  });
  return h(
    "div.follow-up",
    {},
    h(
      "p",
      {},
      "This call was claimed and never reported. Find out whether it ran, and record that here.",
    ),
    formOf(card.id).controls({ label: "What you found" }, [
      report("It ran", "TOOL_ACTION_STATE_EXECUTED"),
      report("It failed", "TOOL_ACTION_STATE_FAILED"),
    ]),
  );
}
