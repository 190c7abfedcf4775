// The lists beside the thread: what waits for the user, and the company's issues.

import { explain, list } from "./api.js";
import { h, icon, reconcile } from "./dom.js";
import { kindName } from "./kinds.js";
import { coalesce } from "./live.js";
import { issueLink } from "./route.js";
import { badge, meta, phrase, when, who } from "./words.js";

const PAGE = 50;

/** @type {Record<string, {icon: string, name?: string, part?: string}>} */
const ITEM_KINDS = {
  INBOX_ITEM_KIND_STAGE: { icon: "stage", name: "Stage to decide", part: "stage" },
  INBOX_ITEM_KIND_HOLD: { icon: "hold", name: "Held", part: "hold" },
  INBOX_ITEM_KIND_REPORTED_BLOCKER: { icon: "warning", name: "Blocker reported" },
  INBOX_ITEM_KIND_UNKNOWN_TOOL_ACTION: { icon: "warning", name: "Tool result unknown" },
  INBOX_ITEM_KIND_STALLED: { icon: "clock", name: "Stalled" },
};

/**
 * @param {string} href
 * @param {Child} marker
 * @param {string} title
 * @param {...Child} lines
 */
function row(href, marker, title, ...lines) {
  return h("a.row", { href }, marker, h("div", {}, h("div.title", { dir: "auto" }, title), lines));
}

/**
 * @param {InboxItem} item
 * @returns {Keyed}
 */
function inboxRow({ kind = "", issue, interaction: card, sinceTime }) {
  const look = ITEM_KINDS[kind] ?? {
    icon: card?.confirmation?.toolAction ? "tool" : card?.target ? "document" : "card",
  };
  const title = card?.display?.title ?? issue.title;
  const from = card ? card.creatorId : issue.assigneeId;
  const build = () =>
    row(
      issueLink(issue.id, card?.id ?? look.part),
      h("span.marker", { "data-kind": look.icon }, icon(look.icon)),
      title,
      title !== issue.title && h("div.context", { dir: "auto" }, issue.title),
      meta(look.name ?? (card && kindName(card)), from && who(from), when(sinceTime)),
    );
  return { key: `${kind}/${card?.id ?? issue.id}`, state: [issue.title, from, sinceTime], build };
}

/**
 * @param {Issue} issue
 * @returns {Keyed}
 */
function issueRow({ id, title, status, assigneeId, createTime }) {
  const facts = () =>
    meta(badge(phrase(status, "ISSUE_STATUS")), assigneeId && who(assigneeId), when(createTime));
  return {
    key: id,
    state: [title, status, assigneeId],
    build: () => row(issueLink(id), null, title, facts()),
  };
}

/** A list that reads only as much as it shows, so that its length costs nothing. */
class Pane {
  element = h("div.rows");
  refresh = coalesce(() => this.load());
  limit = PAGE;
  /** Such as "3" or "50+". Empty for none. */
  count = "";
  /** @type {Keyed[]} */
  rows = [];

  /**
   * @param {(limit: number) => ReturnType<typeof list>} read
   * @param {(entry: any) => Keyed} toRow
   * @param {string} emptyText
   * @param {() => void} onDrawn
   */
  constructor(read, toRow, emptyText, onDrawn) {
    this.read = read;
    this.toRow = toRow;
    this.emptyText = emptyText;
    this.onDrawn = onDrawn;
  }

  async load() {
    /** @type {(key: string, state: unknown, build: () => HTMLElement) => Keyed[]} */
    const optional = (key, state, build) => (state ? [{ key, state, build }] : []);
    const onclick = () => {
      this.limit += PAGE;
      void this.refresh();
    };
    let failure = "";
    try {
      const { entries, more } = await this.read(this.limit);
      this.count = `${entries.length || ""}${more ? "+" : ""}`;
      this.rows = [
        ...entries.map(this.toRow),
        ...optional("empty", !this.count, () => h("p.empty", {}, this.emptyText)),
        ...optional("more", more, () => h("button.more", { onclick }, "Show more")),
      ];
    } catch (error) {
      failure = explain(error);
    }
    reconcile(this.element, [
      ...optional("error", failure, () => h("p.error", {}, failure)),
      ...this.rows,
    ]);
    this.onDrawn();
  }
}

export class Sidebar {
  /** @param {() => void} onDrawn */
  constructor(onDrawn) {
    const drawn = () => {
      this.counter.textContent = this.inbox.count;
      this.markCurrent();
      onDrawn();
    };
    this.inbox = new Pane(
      (limit) => list("InteractionService/ListInbox", "items", {}, limit),
      inboxRow,
      "Nothing is waiting for you.",
      drawn,
    );
    this.issues = new Pane(
      (limit) => list("IssueService/ListIssues", "issues", { newestFirst: true }, limit),
      issueRow,
      "There are no issues yet.",
      drawn,
    );
    this.shown = this.inbox;
    this.counter = h("span.count");
    this.tabs = new Map([
      [this.inbox, h("button", { onclick: () => this.show(this.inbox) }, "Inbox", this.counter)],
      [this.issues, h("button", { onclick: () => this.show(this.issues) }, "Issues")],
    ]);
    const hint = h("p.keys", {}, h("kbd", {}, "j"), " next ", h("kbd", {}, "k"), " previous");
    const tabs = h("div.tabs", {}, [...this.tabs.values()]);
    this.element = h(
      "nav",
      { "aria-label": "Inbox and issues" },
      tabs,
      this.inbox.element,
      this.issues.element,
      hint,
    );
    this.show(this.inbox);
  }

  /** @param {Pane} shown */
  show(shown) {
    this.shown = shown;
    for (const [pane, tab] of this.tabs) {
      pane.element.hidden = pane !== shown;
      tab.ariaPressed = String(pane === shown);
    }
    void shown.refresh();
  }

  refresh() {
    for (const pane of new Set([this.inbox, this.shown])) void pane.refresh();
  }

  links() {
    return [...this.shown.element.querySelectorAll("a")];
  }

  markCurrent() {
    for (const link of this.links()) link.ariaCurrent = link.hash === location.hash ? "page" : null;
  }

  /** Opens the next or the previous row, or the first if the open one has left the list. @param {1 | -1} step */
  move(step) {
    const links = this.links();
    const current = links.findLastIndex((link) => link.hash === location.hash);
    const next = links[current < 0 ? 0 : current + step];
    next?.click();
    next?.scrollIntoView({ block: "nearest" });
  }
}
