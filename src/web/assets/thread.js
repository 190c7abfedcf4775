// One issue, with everything that has happened on it in order.

import { call, explain, list } from "./api.js";
import { PENDING, cardView } from "./card.js";
import { announce, h, reconcile } from "./dom.js";
import { RUNNING, commentView, decisionView, runView } from "./entries.js";
import { formOf } from "./form.js";
import { coalesce } from "./live.js";
import { markdownSettled } from "./markdown.js";
import { composerView, headView, holdView, stageView } from "./panels.js";

const PAGE = 50;

/**
 * @typedef {object} Contents
 * @property {Issue} issue
 * @property {Card[]} cards
 * @property {IssueComment[]} comments
 * @property {Decision[]} decisions
 * @property {Run[]} runs
 * @property {number} horizon Before this time, some of the lists have not been read.
 */

export class Thread {
  element = h("div.thread", { tabindex: "-1", "aria-busy": "true" });
  refresh = coalesce(() => this.load());
  limit = PAGE;
  error = "";
  /** @type {Contents | undefined} */
  contents;
  /** Cards that stay in view however old they are. @type {Set<string>} */
  pinned = new Set();
  /** The stages seen so far, any of which may have an unsent comment. @type {Set<string>} */
  gateIds = new Set();

  /** @param {string} issueId */
  constructor(issueId) {
    this.issueId = issueId;
  }

  /**
   * Reads the thread and scrolls to one of its parts.
   * @param {string | undefined} partId
   * @param {boolean} takeFocus
   */
  async show(partId, takeFocus) {
    if (partId && partId !== "stage" && partId !== "hold") this.pinned.add(partId);
    await this.refresh();
    // Appearing in its final shape keeps the buttons from moving under the pointer.
    await markdownSettled();
    this.element.removeAttribute("aria-busy");
    if (!this.element.isConnected) return;
    const part = (partId && document.getElementById(partId)) || null;
    part?.scrollIntoView({ block: "nearest" });
    if (takeFocus) (part ?? this.element).focus({ preventScroll: true });
  }

  async load() {
    try {
      const contents = await this.read();
      for (const { id, status, display } of contents.cards) {
        const waited = this.contents?.cards.some(
          (card) => card.id === id && card.status === PENDING,
        );
        if (status === PENDING) this.pinned.add(id);
        else if (waited) announce(`${display?.badge}: ${display?.title}`);
      }
      this.contents = contents;
      this.error = "";
    } catch (error) {
      this.error = explain(error);
    }
    this.draw();
  }

  /** @returns {Promise<Contents>} */
  async read() {
    const { issueId } = this;
    const newest = { issueId, newestFirst: true };
    const [{ issue }, pending, running, cards, comments, decisions, runs] = await Promise.all([
      call("IssueService/GetIssue", { issueId }),
      list(
        "InteractionService/ListInteractions",
        "interactions",
        { issueId, statuses: [PENDING] },
        Infinity,
      ),
      list("RunControlService/ListRuns", "runs", { issueId, statuses: [RUNNING] }, Infinity),
      list("InteractionService/ListInteractions", "interactions", newest, this.limit),
      list("IssueService/ListComments", "comments", newest, this.limit),
      list("IssueDecisionService/ListDecisions", "decisions", newest, this.limit),
      list("RunControlService/ListRuns", "runs", newest, this.limit),
    ]);
    const cardsById = byId([...pending.entries, ...cards.entries]);
    for (const interactionId of this.pinned) {
      if (cardsById.has(interactionId)) continue;
      const { interaction } = await call("InteractionService/GetInteraction", {
        issueId,
        interactionId,
      });
      cardsById.set(interactionId, interaction);
    }
    const cutShort = [cards, comments, decisions, runs].filter(({ more }) => more);
    return {
      issue,
      cards: [...cardsById.values()],
      comments: comments.entries,
      decisions: decisions.entries,
      runs: [...byId([...running.entries, ...runs.entries]).values()],
      horizon: Math.max(0, ...cutShort.map(({ entries }) => timeOf(entries.at(-1)))),
    };
  }

  draw() {
    const failure = part("error", this.error, () => h("p.error", { role: "alert" }, this.error));
    reconcile(this.element, [
      ...(this.error ? [failure] : []),
      ...(this.contents ? this.parts(this.contents) : []),
    ]);
  }

  /** @param {Contents} contents */
  parts(contents) {
    const { issue, cards, horizon } = contents;
    const { id, review, hold, status } = issue;
    const asked = cards.some(
      ({ display, creatorId }) => display?.title === issue.title && creatorId === issue.creatorId,
    );
    const showEarlier = () => {
      this.limit += PAGE;
      void this.refresh();
    };
    if (review) this.gateIds.add(review.gateId);
    const passedGates = [...this.gateIds].filter(
      (gateId) => gateId !== review?.gateId && formOf(gateId).unsent(),
    );
    return [
      part("head", [issue, asked], () => headView(issue, asked)),
      horizon > 0 &&
        part("earlier", null, () => h("button.more", { onclick: showEarlier }, "Show earlier")),
      ...this.timeline(contents),
      ...passedGates.map((gateId) =>
        part(gateId, null, () => h("div.card", {}, formOf(gateId).unsent())),
      ),
      review && part(review.gateId, review, () => stageView(id, review)),
      hold && part(hold.id, hold, () => holdView(id, hold)),
      part(id, status, () => composerView(issue)),
    ].filter((part) => typeof part === "object");
  }

  /** @param {Contents} contents */
  timeline({ cards, comments, decisions, runs, horizon }) {
    // A decision shows its own comment.
    const shownElsewhere = new Set(decisions.map(({ commentId }) => commentId));
    /** @type {<T extends Card | IssueComment | Decision | Run>(records: T[], view: (record: T) => HTMLElement) => (Keyed & {time: number})[]} */
    const entries = (records, view) =>
      records
        .filter(
          (record) =>
            timeOf(record) >= horizon ||
            this.pinned.has(record.id) ||
            ("status" in record && record.status === RUNNING),
        )
        // A heartbeat changes a run and nothing that is shown of it.
        .map((record) => ({
          ...part(record.id, { ...record, leaseExpireTime: null }, () => view(record)),
          time: timeOf(record),
        }));
    return [
      ...entries(runs, runView),
      ...entries(
        comments.filter(({ id }) => !shownElsewhere.has(id)),
        commentView,
      ),
      ...entries(decisions, decisionView),
      ...entries(cards, cardView),
    ].sort((first, second) => first.time - second.time || first.key.localeCompare(second.key));
  }
}

/**
 * A part is built again when its state changes, or its form has been sent.
 * @param {string} key
 * @param {unknown} state
 * @param {() => HTMLElement} build
 * @returns {Keyed}
 */
function part(key, state, build) {
  return { key, state: [state, formOf(key).version], build };
}

/**
 * @template {{id: string}} T
 * @param {T[]} records
 */
function byId(records) {
  return new Map(records.map((record) => [record.id, record]));
}

/** @param {{createTime: string} | {startTime: string}} record */
function timeOf(record) {
  return Date.parse("createTime" in record ? record.createTime : record.startTime);
}
