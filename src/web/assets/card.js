// The frame that every kind of card shares.

import { call, explain } from "./api.js";
import { h, icon, nodes } from "./dom.js";
import { formOf } from "./form.js";
import { content, kindName } from "./kinds.js";
import { markdown } from "./markdown.js";
import { toolReport } from "./tool.js";
import { avatar, badge, meta, phrase, when, who, whoOf } from "./words.js";

export const PENDING = "INTERACTION_STATUS_PENDING";

/** @param {Card} card */
export function cardView(card) {
  const form = formOf(card.id);
  const pending = card.status === PENDING;
  const { prompt, body, actions } = content(card, pending ? form : null);
  const [title, ...rest] = (prompt?.trim() || card.display?.title || kindName(card)).split("\n");
  const tone = phrase(card.display?.tone, "TONE").toLowerCase();
  /** @type {Action} */
  const withdraw = {
    label: "Withdraw",
    look: "quiet",
    rpc: "InteractionService/WithdrawInteraction",
    request: (reason) => ({ interactionId: card.id, reason }),
  };
  return h(
    "article.card",
    { id: card.id, tabindex: "-1", "aria-label": title, "data-pending": pending },
    h(
      "header",
      {},
      avatar(card.creatorId),
      h("div.byline", {}, who(card.creatorId), meta(kindName(card), when(card.createTime))),
      badge(card.display?.badge ?? "Unknown", tone),
    ),
    h(
      "div.card-body",
      {},
      h("h2", { dir: "auto" }, title),
      rest.length > 0 && h("p.plain", {}, rest.join("\n").trim()),
      card.unreadable &&
        h("p.error", {}, "This version of Countersign cannot read all of this card."),
      body,
      card.target && targetDocument(card.issueId, card.target, pending),
      pending && terms(card),
    ),
    pending
      ? form.controls({ label: "Note", hint: noteHint(card) }, [...actions, withdraw])
      : [ending(card, tone), toolReport(card) ?? form.unsent()],
  );
}

/** @param {Card} card */
function noteHint({ origin, confirmation }) {
  if (origin === "INTERACTION_ORIGIN_STAGE_ESCALATION") return "Add a note (required)";
  return `Add a note (${confirmation?.rejectRequiresNote ? "required to reject" : "optional"})`;
}

/** @param {Card} card */
function terms({ addresseeIds, expireTime }) {
  if (!addresseeIds && !expireTime) return null;
  return meta(
    addresseeIds && ["For ", whoOf(addresseeIds)],
    expireTime && ["Expires ", when(expireTime)],
  );
}

/**
 * @param {Card} card
 * @param {string} tone
 */
function ending({ display, result = {} }, tone) {
  const said = result.note ?? result.reason;
  return h(
    "footer.ending",
    { "data-tone": tone },
    meta(
      h("strong", {}, display?.badge),
      result.actorId && who(result.actorId, result.viaId),
      result.endTime && when(result.endTime),
    ),
    said && h("p.plain", {}, said),
  );
}

/**
 * The revision that the card is about, read when it is first unfolded.
 * @param {string} issueId
 * @param {{key: string, revision?: string}} target
 * @param {boolean} open
 */
function targetDocument(issueId, { key, revision }, open) {
  const text = h("div.document", {}, h("p.muted", {}, "Loading…"));
  const ontoggle = async () => {
    if (text.querySelector(".markdown")) return;
    const shown = await call("IssueService/GetDocument", { issueId, key, revision }).then(
      ({ document }) => markdown(document.body),
      (error) => h("p.error", {}, explain(error)),
    );
    text.replaceChildren(...nodes(shown));
  };
  const summary = h(
    "summary.inset-head",
    {},
    icon("document"),
    h("code", {}, key),
    h("span.muted", {}, `revision ${revision}`),
  );
  return h("details.inset", { open, ontoggle }, summary, text);
}
