import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { openIssue } from "./harness.js";
import { cardOn, sees, useSuite } from "./suite.js";

const suite = useSuite();

/** A second origin on loopback, which records what is asked of it. */
async function otherOrigin(t) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("content-type", "text/html").end("<body>");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

test("markup in every text field is shown as text", async () => {
  const written = [];
  const markup = (name) => {
    written.push(`<b id=x onclick=alert(1)>${name}</b>`);
    return written.at(-1);
  };
  const choice = (name) => ({
    id: "a",
    label: markup(`${name} label`),
    description: markup(`${name} description`),
  });
  const { page, admin, agent } = await suite.open({
    name: markup("company"),
    adminName: markup("user"),
    agentName: markup("agent"),
  });
  const issue = await admin.issue({
    title: markup("title"),
    description: markup("description"),
    externalKey: markup("external key"),
    criteria: [{ id: "c", text: markup("criterion") }],
    assigneeId: agent.id,
    policy: { stages: [{ participantIds: [admin.id] }, { participantIds: [admin.id] }] },
  });
  const issueId = issue.id;
  const raise = (interaction) => agent.raise(interaction, issueId);
  const resolve = (method, { id }, fields) =>
    admin.call(`InteractionService/${method}`, { interactionId: id, ...fields });

  await agent.call("IssueService/AddComment", { issueId, body: markup("comment") });
  await (await agent.startRun(issue)).finish("YIELDED", markup("summary"));
  await agent.call("IssueService/PutDocument", { issueId, key: "plan", body: markup("document") });
  const toolAction = { tool: markup("tool"), argumentsJson: JSON.stringify(markup("arguments")) };
  const tool = await raise({ confirmation: { prompt: "Run?", toolAction } });
  await resolve("AcceptInteraction", tool, { note: markup("note") });
  await agent.call("InteractionService/ClaimToolAction", { interactionId: tool.id });
  await agent.call("InteractionService/ReportToolAction", {
    interactionId: tool.id,
    state: "TOOL_ACTION_STATE_EXECUTED",
    result: markup("result"),
  });
  await agent.withdraw(await raise({ confirmation: { prompt: "Gone?" } }), markup("withdrawal"));
  const answered = await raise({ questions: { questions: [{ id: "q", prompt: "Why?" }] } });
  await resolve("AnswerInteraction", answered, {
    answers: [{ questionId: "q", text: markup("answer") }],
  });
  await admin.call("IssueDecisionService/RecordEvidence", {
    issueId,
    criterionId: "c",
    passed: true,
  });
  await agent.setStatus(issue, "DONE", { revision: markup("revision") });
  await admin.setStatus(issue, "DONE", { comment: markup("decision") });

  await raise({
    confirmation: {
      prompt: markup("prompt"),
      details: markup("details"),
      acceptLabel: markup("accept"),
      rejectLabel: markup("reject"),
    },
    target: { key: "plan" },
  });
  await raise({ checkbox: { prompt: markup("checkbox"), options: [choice("option")] } });
  await raise({
    questions: {
      prompt: markup("questions"),
      questions: [{ id: "q", prompt: markup("question"), options: [choice("choice")] }],
    },
  });
  await raise({
    suggestedTasks: {
      prompt: markup("tasks"),
      tasks: [{ id: "t", title: markup("task"), description: markup("task description") }],
    },
  });
  const items = await raise({
    itemVerdicts: { prompt: markup("items"), items: [choice("item"), { id: "b", label: "Other" }] },
  });
  await resolve("SubmitItemVerdicts", items, {
    verdicts: [{ itemId: "a", verdict: "ITEM_DECISION_DEFER", note: markup("verdict") }],
  });
  await admin.call("RunControlService/StopRun", {
    runId: (await agent.startRun(issue)).runId,
    reason: markup("stop"),
  });
  await admin.call("RunControlService/HaltCompany", { reason: markup("halt") });

  await openIssue(page, issueId);
  for (const text of written) await page.getByText(text).first().waitFor();
  await page.locator(".markdown.plain").first().waitFor({ state: "detached" });
  const shown = await page.locator("body").textContent();
  assert.deepEqual(
    written.filter((text) => !shown.includes(text)),
    [],
  );
  assert.equal(await page.locator("b, #x, [onclick]").count(), 0);
});

test("Markdown is rendered, loads no image and links to no script", async (t) => {
  const other = await otherOrigin(t);
  const { page, agent } = await suite.open();
  const details = `**Bold** ![chart](${other.url}/a.png) <img src="${other.url}/b.png"> [run](javascript:alert(1))`;
  const card = cardOn(page, await agent.raise({ confirmation: { prompt: "Look?", details } }));

  await sees(card.locator("strong"), "Bold");
  assert.deepEqual(
    await card.locator("[href]").evaluateAll((links) => links.map(({ href }) => href)),
    [`${other.url}/a.png`],
  );
  assert.equal(await card.locator("img").count(), 0);
  assert.deepEqual(other.requests, []);
});

test("rendering Markdown needs a token, and takes a bounded batch", async () => {
  const { admin } = await suite.server.company();
  const render = (token, texts) =>
    fetch(`${suite.server.url}/markdown`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ texts }),
    });
  assert.deepEqual(await (await render(admin.token, ["*a*"])).json(), {
    html: ["<p><em>a</em></p>\n"],
  });
  assert.equal((await render("wrong", ["a"])).status, 401);
  assert.equal((await render(admin.token, Array(101).fill("a"))).status, 400);
});

test("another origin can neither frame the page nor call the API", async (t) => {
  const other = await otherOrigin(t);
  const { page, admin, agent } = await suite.open();
  const { id } = await agent.raise({ confirmation: { prompt: "Ship?" } });
  const tab = await page.context().newPage();
  await tab.goto(other.url);

  const outcomes = await tab.evaluate(
    async ({ url, id, token }) => {
      const frame = Object.assign(document.createElement("iframe"), { src: url });
      await new Promise((resolve) =>
        document.body.appendChild(frame).addEventListener("load", resolve),
      );
      const accept = (init) =>
        fetch(`${url}/countersign.v1.InteractionService/AcceptInteraction`, {
          method: "POST",
          body: JSON.stringify({ interactionId: id }),
          ...init,
        }).then(
          ({ type }) => type,
          () => "blocked",
        );
      return [
        await accept({ mode: "no-cors", credentials: "include" }),
        await accept({
          headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        }),
      ];
    },
    { url: suite.server.url, id, token: admin.token },
  );
  assert.equal(outcomes[1], "blocked");
  assert.match(tab.frames()[1].url(), /^chrome-error:/);
  const { interaction } = await agent.call("InteractionService/GetInteraction", {
    interactionId: id,
  });
  assert.equal(interaction.status, "INTERACTION_STATUS_PENDING");
});
