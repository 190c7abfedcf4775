// The parts of a thread that show the issue as it stands, and act on it.

import { h, icon } from "./dom.js";
import { formOf } from "./form.js";
import { markdown } from "./markdown.js";
import { issueLink } from "./route.js";
import { badge, meta, phrase, when, who, whoOf } from "./words.js";

/**
 * @param {Issue} issue
 * @param {boolean} asked The issue has the title of a card below, which need not be said twice.
 */
export function headView(issue, asked) {
  const {
    title,
    status,
    priority,
    creatorId,
    assigneeId,
    parentId,
    blockerIds = [],
    criteria,
  } = issue;
  return h(
    "header.issue",
    {},
    h("h1", { dir: "auto" }, asked ? ["Request from ", who(creatorId)] : title),
    h(
      "div.facts",
      {},
      badge(phrase(status, "ISSUE_STATUS")),
      priority !== "PRIORITY_MEDIUM" && badge(`${phrase(priority, "PRIORITY")} priority`),
      meta(
        issue.externalKey && h("code", {}, issue.externalKey),
        assigneeId && ["Assigned to ", who(assigneeId)],
        ["Opened by ", who(creatorId), " ", when(issue.createTime)],
        parentId && h("a", { href: issueLink(parentId) }, "Parent issue"),
        ...blockerIds.map((id, index) => h("a", { href: issueLink(id) }, `Blocker ${index + 1}`)),
      ),
    ),
    markdown(issue.description),
    criteria &&
      h(
        "div.criteria",
        {},
        h("h4", {}, "Done when"),
        h(
          "ul",
          {},
          criteria.map(({ id, text }) => h("li", {}, text ?? id)),
        ),
      ),
  );
}

/**
 * @param {string} id
 * @param {Child} head
 * @param {Child} body
 * @param {Child} controls
 */
function panel(id, head, body, controls) {
  const attributes = { id, tabindex: "-1", "data-pending": true };
  return h(
    "section.card",
    attributes,
    h("header", {}, head),
    h("div.card-body", {}, body),
    controls,
  );
}

/**
 * @param {string} issueId
 * @param {Review} review
 */
export function stageView(issueId, review) {
  const {
    gateId,
    round,
    stages,
    stageIndex = 0,
    approverIds = [],
    revision,
    escalationInteractionId,
  } = review;
  const steps = stages.map(({ type, participantIds = [], approvalsNeeded = 1 }, index) => {
    const [active, passed] = [index === stageIndex, index < stageIndex];
    const progress = meta(
      whoOf(participantIds),
      active && `${approverIds.length} of ${approvalsNeeded} approved`,
      active && approverIds.length > 0 && ["Approved by ", whoOf(approverIds)],
    );
    return h(
      "li",
      { "aria-current": active && "step", "data-passed": passed },
      h("span.marker", {}, passed ? icon("check") : String(index + 1)),
      h("div", {}, h("div.label", {}, phrase(type, "STAGE_TYPE")), progress),
    );
  });
  /** @type {(verdict: string) => Pick<Action, "rpc" | "request">} */
  const decide = (verdict) => ({
    rpc: "IssueDecisionService/DecideStage",
    request: (comment) => ({ issueId, gateId, verdict, comment }),
  });
  const head = meta(
    h("span.who", {}, `Stage ${stageIndex + 1} of ${stages.length}`),
    `Round ${round}`,
    revision && h("code", {}, revision),
  );
  const escalated =
    escalationInteractionId &&
    h("a", { href: issueLink(issueId, escalationInteractionId) }, "its card");
  return panel(
    "stage",
    [h("span.marker", {}, icon("stage")), head, badge("In review")],
    [
      h("ol.stages", {}, steps),
      escalated &&
        h("p", {}, "This stage has gone to the board, which decides it on ", escalated, "."),
    ],
    !escalated &&
      formOf(gateId).controls({ label: "Decision comment", hint: "Say why (required)" }, [
        { label: "Approve", look: "primary", icon: "check", ...decide("VERDICT_APPROVE") },
        {
          label: "Request changes",
          look: "negative",
          icon: "cross",
          ...decide("VERDICT_REQUEST_CHANGES"),
        },
      ]),
  );
}

/**
 * @param {string} issueId
 * @param {Hold} hold
 */
export function holdView(issueId, { id, cause, actorId, reason, createTime }) {
  return panel(
    "hold",
    [
      h("span.marker", {}, icon("hold")),
      meta(who(actorId), phrase(cause, "HOLD_CAUSE"), when(createTime)),
      badge("Held"),
    ],
    [
      h("h2", {}, "Agents are kept off this issue until it is resumed"),
      reason && h("p.quote.plain", {}, reason),
    ],
    formOf(id).controls(null, [
      {
        label: "Resume",
        look: "primary",
        icon: "run",
        rpc: "RunControlService/ResumeIssue",
        request: () => ({ issueId }),
      },
    ]),
  );
}

/**
 * Comments, and changes the status with the comment as its reason.
 * @param {Issue} issue
 */
export function composerView({ id: issueId, status }) {
  /** @type {(label: string, status: string) => Action} */
  const move = (label, status) => ({
    label,
    look: "quiet",
    rpc: "IssueDecisionService/SetIssueStatus",
    request: (comment) => ({ issueId, status, comment }),
  });
  const cancel = move("Cancel issue", "ISSUE_STATUS_CANCELLED");
  /** @type {Record<string, Action[]>} */
  const moves = {
    ISSUE_STATUS_BLOCKED: [move("Unblock", "ISSUE_STATUS_TODO"), cancel],
    ISSUE_STATUS_DONE: [move("Reopen", "ISSUE_STATUS_TODO")],
    ISSUE_STATUS_CANCELLED: [move("Reopen", "ISSUE_STATUS_TODO")],
  };
  const controls = formOf(issueId).controls(
    { label: "Comment", hint: "Write a comment. @Name wakes an agent." },
    [
      { label: "Comment", rpc: "IssueService/AddComment", request: (body) => ({ issueId, body }) },
      ...(moves[status] ?? [cancel]),
    ],
  );
  return h("div.composer", {}, controls);
}
