// What each of the five kinds of card shows, while it waits and once it has ended.

import { h, icon } from "./dom.js";
import { markdown } from "./markdown.js";
import { issueLink } from "./route.js";
import { toolAction } from "./tool.js";
import { badge, who } from "./words.js";

/** @typedef {import("./form.js").Form} Form */

/** @type {Record<string, string>} */
const ORIGINS = {
  INTERACTION_ORIGIN_STAGE_ESCALATION: "Escalated review",
  INTERACTION_ORIGIN_HOLD: "Hold",
  INTERACTION_ORIGIN_COMPLETION_REVIEW: "Completion review",
};

/** @param {Card} card */
export function kindName(card) {
  if (card.checkbox) return "Checklist";
  if (card.questions) return "Questions";
  if (card.suggestedTasks) return "Suggested tasks";
  if (card.itemVerdicts) return "Item verdicts";
  if (card.confirmation?.toolAction) return "Tool call";
  return ORIGINS[card.origin ?? ""] ?? (card.target ? "Document review" : "Confirmation");
}

/**
 * @param {Card} card
 * @param {Form | null} form Null once the card has ended.
 * @returns {CardContent}
 */
export function content(card, form) {
  if (card.confirmation) return confirmation(card, card.confirmation);
  if (card.checkbox) return checkbox(card, card.checkbox, form);
  if (card.questions) return questions(card, form);
  if (card.suggestedTasks) return suggestedTasks(card, form);
  if (card.itemVerdicts) return itemVerdicts(card, form);
  return { body: null, actions: [] };
}

/**
 * @param {Card} card
 * @param {string} label
 * @param {string} method
 * @param {() => object} fields
 * @returns {Action}
 */
function resolve(card, label, method, fields = () => ({})) {
  const request = (/** @type {string} */ note) => ({ interactionId: card.id, note, ...fields() });
  return { label, look: "primary", icon: "check", rpc: `InteractionService/${method}`, request };
}

/**
 * @param {Card} card
 * @returns {Action}
 */
function reject(card, label = card.target ? "Request changes" : "Reject") {
  return { ...resolve(card, label, "RejectInteraction"), look: "negative", icon: "cross" };
}

/**
 * @param {Card} card
 * @param {Confirmation} confirmation
 */
function confirmation(
  card,
  { prompt, details, acceptLabel = "Accept", rejectLabel, toolAction: call },
) {
  const actions = [resolve(card, acceptLabel, "AcceptInteraction"), reject(card, rejectLabel)];
  return { prompt, body: [markdown(details), call && toolAction(call)], actions };
}

/**
 * A row that can be chosen, or with a boolean, one that shows whether it was.
 * @param {HTMLInputElement | boolean} input
 * @param {Child} label
 * @param {string | undefined} description
 */
function option(input, label, description) {
  const text = h("div", {}, h("div.label", {}, label), markdown(description));
  if (typeof input !== "boolean") return h("label.option", {}, input, text);
  const mark = h(
    "span.mark",
    { role: "img", "aria-label": input ? "Chosen" : "Not chosen" },
    input && icon("check"),
  );
  return h("div.option", { "data-chosen": input }, mark, text);
}

/**
 * @param {Choice[]} choices
 * @param {(id: string) => HTMLInputElement | boolean} input
 */
function options(choices, input) {
  return h(
    "div.options",
    {},
    choices.map(({ id, label, description }) => option(input(id), label ?? id, description)),
  );
}

/**
 * The chosen ids, in the card's order.
 * @param {{id: string}[]} all
 * @param {Set<string> | undefined} chosen
 */
function inOrder(all, chosen) {
  return all.map(({ id }) => id).filter((id) => chosen?.has(id));
}

/**
 * @param {Card} card
 * @param {Checkbox} checkbox
 * @param {Form | null} form
 */
function checkbox(
  card,
  { prompt, options: choices = [], minSelected: min, maxSelected: max },
  form,
) {
  const bounds =
    min && min === max ? [String(min)] : [min && `at least ${min}`, max && `at most ${max}`];
  const hint = `Choose ${bounds.filter(Boolean).join(" and ") || "any that apply"}.`;
  const input = (/** @type {string} */ id) =>
    form?.choice("checkbox", "options", id) ?? Boolean(card.result?.selectedIds?.includes(id));
  const selected = () => ({ selectedIds: inOrder(choices, form?.chosen("options")) });
  return {
    prompt,
    body: h("fieldset", {}, form && h("legend.muted", {}, hint), options(choices, input)),
    actions: [resolve(card, "Accept selected", "AcceptInteraction", selected), reject(card)],
  };
}

/**
 * @param {Card} card
 * @param {Form | null} form
 */
function questions(card, form) {
  const { prompt, questions = [] } = card.questions ?? {};
  const body = questions.map(({ id, prompt = "", type, options: choices = [], required }) => {
    const given = card.result?.answers?.find(({ questionId }) => questionId === id);
    const control = type === "QUESTION_TYPE_MULTIPLE_CHOICE" ? "checkbox" : "radio";
    const input = (/** @type {string} */ choice) =>
      form?.choice(control, `answer/${id}`, choice) ??
      Boolean(given?.selectedIds?.includes(choice));
    const written = given?.text
      ? h("p.quote.plain", {}, given.text)
      : h("p.muted", {}, "No answer");
    return h(
      "fieldset",
      {},
      h("legend.plain", {}, prompt, form && !required && h("span.muted", {}, " (optional)")),
      choices.length > 0
        ? options(choices, input)
        : (form?.text(`answer/${id}`, prompt, "Your answer") ?? written),
    );
  });
  const answers = () => ({
    answers: questions
      .map(({ id, options = [] }) => ({
        questionId: id,
        selectedIds: inOrder(options, form?.chosen(`answer/${id}`)),
        text: form?.texts.get(`answer/${id}`),
      }))
      .filter(({ selectedIds, text }) => selectedIds.length > 0 || text),
  });
  return {
    prompt,
    body,
    actions: [resolve(card, "Send answers", "AnswerInteraction", answers), reject(card)],
  };
}

/**
 * @param {Card} card
 * @param {Form | null} form
 */
function suggestedTasks(card, form) {
  const { prompt, tasks = [] } = card.suggestedTasks ?? {};
  const chosen = form?.chosen(
    "tasks",
    tasks.map(({ id }) => id),
  );

  /**
   * @param {string | undefined} parentId
   * @param {HTMLInputElement} [parentBox]
   * @returns {Child[]}
   */
  const tree = (parentId, parentBox) =>
    tasks
      .filter((task) => task.parentTaskId === parentId)
      .map(({ id, title, description, assigneeId }) => {
        const box = form?.choice("checkbox", "tasks", id);
        const created = card.result?.createdIssueIds?.[card.result.selectedIds?.indexOf(id) ?? -1];
        const label = [
          created ? h("a", { href: issueLink(created) }, title) : title,
          assigneeId && h("span.muted", {}, " for ", who(assigneeId)),
        ];
        const nested = h("div.nested", {}, tree(id, box));
        // A nested task goes only with its parent, so their boxes follow each other.
        box?.addEventListener("change", () => {
          if (box.checked && parentBox?.checked === false) parentBox.click();
          if (!box.checked)
            for (const child of nested.querySelectorAll("input")) if (child.checked) child.click();
        });
        return [
          option(box ?? Boolean(created), label, description),
          nested.hasChildNodes() && nested,
        ];
      });

  const selected = () => ({ selectedIds: inOrder(tasks, chosen) });
  return {
    prompt,
    body: h("div.options", {}, tree(undefined)),
    actions: [resolve(card, "Create selected", "AcceptInteraction", selected), reject(card)],
  };
}

const VERDICTS = [
  { value: "ITEM_DECISION_APPROVE", ask: "Approve", given: "Approved" },
  { value: "ITEM_DECISION_REJECT", ask: "Reject", given: "Rejected" },
  { value: "ITEM_DECISION_DEFER", ask: "Defer", given: "Deferred" },
];

/**
 * @param {Card} card
 * @param {Form | null} form
 */
function itemVerdicts(card, form) {
  const { prompt, items = [] } = card.itemVerdicts ?? {};
  const given = new Map(card.result?.verdicts?.map((verdict) => [verdict.itemId, verdict]));
  const rows = items.map(({ id, label = id, description }) => {
    const text = h("div", {}, h("div.label", {}, label), markdown(description));
    const verdict = given.get(id);
    if (form && !verdict) {
      const choices = VERDICTS.map(({ value, ask }) =>
        h("label", { "data-verdict": ask }, form.choice("radio", `item/${id}`, value), ask),
      );
      const group = h("div.segments", { role: "radiogroup", "aria-label": label }, choices);
      return h(
        "div.item",
        {},
        text,
        group,
        form.text(`item/${id}`, `Note on ${label}`, "Note on this item (optional)"),
      );
    }
    const word = VERDICTS.find(({ value }) => value === verdict?.verdict)?.given ?? "No verdict";
    const note = verdict?.note && h("p.quote.plain", {}, who(verdict.actorId), ": ", verdict.note);
    return h("div.item", {}, text, badge(word), note);
  });
  const verdicts = () => ({
    verdicts: items
      .filter(({ id }) => !given.has(id))
      .flatMap(({ id }) =>
        [...(form?.chosen(`item/${id}`) ?? [])].map((verdict) => ({
          itemId: id,
          verdict,
          note: form?.texts.get(`item/${id}`),
        })),
      ),
  });
  return {
    prompt,
    body: [
      form && h("p.muted", {}, "Judge all the items, or leave some for later. A verdict is final."),
      h("div.options", {}, rows),
    ],
    actions: [resolve(card, "Submit verdicts", "SubmitItemVerdicts", verdicts)],
  };
}
