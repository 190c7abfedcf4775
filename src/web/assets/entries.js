// A thread's comments, decisions and runs.

import { h, icon } from "./dom.js";
import { formOf } from "./form.js";
import { markdown } from "./markdown.js";
import { avatar, badge, meta, phrase, when, who } from "./words.js";

export const RUNNING = "RUN_STATUS_RUNNING";

/**
 * @param {string} kind
 * @param {Child} marker
 * @param {Child} head
 * @param {...Child} body
 */
function entry(kind, marker, head, ...body) {
  return h(`article.entry.${kind}`, {}, marker, h("div", {}, h("header", {}, head), body));
}

/** @param {IssueComment} comment */
export function commentView({ authorId, viaId, body, createTime }) {
  return entry(
    "comment",
    avatar(authorId),
    meta(who(authorId, viaId), when(createTime)),
    markdown(body),
  );
}

/** @param {Decision} decision */
export function decisionView(decision) {
  const { kind, actorId, viaId, verdict, stageIndex = 0, revision, comment, createTime } = decision;
  const facts = [revision && h("code", {}, revision), when(createTime)];
  if (kind === "DECISION_KIND_STATUS") {
    const reason = phrase(decision.reason, "DECISION_REASON").replace("interaction", "a card");
    const head = meta(who(actorId), reason, ...facts);
    return entry("decision", h("span.marker", {}, icon("stage")), [
      head,
      badge(phrase(decision.toStatus, "ISSUE_STATUS")),
    ]);
  }
  const stage = kind === "DECISION_KIND_STAGE";
  const word =
    verdict === "VERDICT_APPROVE"
      ? badge("Approved")
      : badge(stage ? "Changes requested" : "Gates overridden", "negative");
  const head = meta(who(actorId, viaId), stage && `Stage ${stageIndex + 1}`, ...facts);
  return entry("decision", avatar(actorId), [head, word], markdown(comment));
}

/** @param {Run} run */
export function runView({
  id,
  agentId,
  kind,
  status,
  attempt = 1,
  outcome,
  summary,
  stopActorId,
  stopReason,
  startTime,
}) {
  const form = formOf(id);
  const head = meta(
    [kind === "RUN_KIND_WATCHDOG" ? "Watchdog run by " : "Run by ", who(agentId)],
    attempt > 1 && `Attempt ${attempt}`,
    outcome && `Reported: ${phrase(outcome, "RUN_OUTCOME").toLowerCase()}`,
    when(startTime),
  );
  /** @type {Action} */
  const stop = {
    label: "Stop run",
    look: "negative",
    icon: "stop",
    rpc: "RunControlService/StopRun",
    request: (reason) => ({ runId: id, reason }),
  };
  return entry(
    "run",
    h("span.marker", {}, icon("run")),
    [head, badge(phrase(status, "RUN_STATUS"))],
    summary && h("pre.output", { tabindex: "0" }, summary),
    stopActorId &&
      h("p.plain.muted", {}, "Stopped by ", who(stopActorId), stopReason && `: ${stopReason}`),
    status === RUNNING ? form.controls({ label: "Reason for stopping" }, [stop]) : form.unsent(),
  );
}
