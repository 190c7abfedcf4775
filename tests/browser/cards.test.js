import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

import { BINARY, ENVIRONMENT, openIssue } from "./harness.js";
import { cardOn, field, press, sees, useSuite } from "./suite.js";

const suite = useSuite();
const choices = (...labels) => labels.map((label) => ({ id: label.toLowerCase(), label }));

/** Raises a card while the page is open, and has its creator wait for the answer. */
async function ask(interaction, onIssue) {
  const { page, agent, admin } = await suite.open();
  const issue = onIssue && (await admin.issue({ title: "Parent" }));
  const raised = await agent.raise(interaction, issue?.id);
  const card = cardOn(page, raised);
  const answer = agent.wait(raised);
  // A test that never ends its card leaves this wait to the server's shutdown.
  answer.catch(() => {});
  await card.waitFor();
  return { page, agent, admin, raised, card, answer };
}

test("accepting a confirmation lets a waiting `countersign ask` exit with 0", async (t) => {
  const { page, agent } = await suite.open();
  const env = {
    ...ENVIRONMENT,
    COUNTERSIGN_ADDRESS: suite.server.url,
    COUNTERSIGN_TOKEN: agent.token,
  };
  const asking = spawn(BINARY, ["ask", "Deploy 1.4 to production?"], { env, stdio: "ignore" });
  t.after(() => asking.kill());
  const exited = once(asking, "exit");

  await press(page, "Accept");
  assert.deepEqual(await exited, [0, null]);
  await sees(page, "Nothing is waiting for you.");
});

test("a refusal is shown in the server's words, and the note then reaches the waiter", async () => {
  const { card, answer } = await ask({
    confirmation: { prompt: "Ship?", rejectLabel: "Hold off", rejectRequiresNote: true },
  });
  await press(card, "Hold off");
  assert.match(await card.getByRole("alert").textContent(), /note/i);

  await field(card, "Note").fill("After the freeze");
  await press(card, "Hold off");
  const { status, result } = await answer;
  assert.deepEqual([status, result.note], ["INTERACTION_STATUS_REJECTED", "After the freeze"]);
  await sees(card, "Rejected");
  assert.equal(await card.locator(".unsent, button").count(), 0);
});

test("a checkbox card sends what is ticked", async () => {
  const { card, answer } = await ask({
    checkbox: { prompt: "Where?", options: choices("EU", "US", "Asia") },
  });
  for (const label of ["Asia", "US", "EU", "US"]) await card.getByLabel(label).click();
  await press(card, "Accept selected");
  assert.deepEqual((await answer).result.selectedIds, ["eu", "asia"]);
});

test("questions of each type are answered, and an optional choice can be taken back", async () => {
  const { card, answer } = await ask({
    questions: {
      questions: [
        { id: "one", prompt: "Which?", options: choices("Red", "Blue"), required: true },
        {
          id: "many",
          prompt: "And?",
          type: "QUESTION_TYPE_MULTIPLE_CHOICE",
          options: choices("Logs", "Traces"),
        },
        { id: "text", prompt: "Why?" },
        { id: "skipped", prompt: "More?", options: choices("Maybe") },
      ],
    },
  });
  for (const label of ["Red", "Blue", "Logs", "Traces", "Maybe", "Maybe"])
    await card.getByLabel(label).click();
  await field(card, "Why?").fill("Because");
  await press(card, "Send answers");
  assert.deepEqual((await answer).result.answers, [
    { questionId: "one", selectedIds: ["blue"] },
    { questionId: "many", selectedIds: ["logs", "traces"] },
    { questionId: "text", text: "Because" },
  ]);
});

test("selected tasks become issues, and a nested task follows its parent", async () => {
  const tasks = [
    { id: "a", title: "Schema" },
    { id: "b", title: "Backfill", parentTaskId: "a" },
    { id: "c", title: "Docs" },
    { id: "d", title: "Examples", parentTaskId: "c" },
  ];
  const { page, card, answer } = await ask({ suggestedTasks: { tasks } }, true);
  for (const label of ["Schema", "Backfill", "Docs"]) await card.getByLabel(label).click();
  await press(card, "Create selected");
  assert.deepEqual((await answer).result.selectedIds, ["a", "b"]);
  await card.getByRole("link", { name: "Backfill" }).click();
  await page.getByRole("heading", { name: "Backfill" }).waitFor();
});

test("item verdicts are given in parts", async () => {
  const { card, answer } = await ask({ itemVerdicts: { items: choices("First", "Second") } });
  const judge = (name, verdict) =>
    card.getByRole("radiogroup", { name }).getByLabel(verdict).click();
  await judge("First", "Approve");
  await press(card, "Submit verdicts");
  await sees(card, "Approved");

  await judge("Second", "Defer");
  await field(card, "Note on Second").fill("Next week");
  await press(card, "Submit verdicts");
  assert.deepEqual(
    (await answer).result.verdicts.map(({ itemId, verdict, note }) => [itemId, verdict, note]),
    [
      ["first", "ITEM_DECISION_APPROVE", undefined],
      ["second", "ITEM_DECISION_DEFER", "Next week"],
    ],
  );
});

test("a tool action shows its exact arguments, with invisible characters spelled out", async () => {
  const argumentsJson = '{ "cents":  90071992547409931,\n\t"to": "a\u202eb" }';
  const { card } = await ask({
    confirmation: { prompt: "Refund?", toolAction: { tool: "refund", argumentsJson } },
  });
  assert.equal(
    await card.locator(".arguments").textContent(),
    argumentsJson.replace("\u202e", "U+202E"),
  );
});

test("a card is withdrawn from the page, with the note as the reason", async () => {
  const { card, answer } = await ask({ confirmation: { prompt: "Ship?" } });
  await field(card, "Note").fill("Asked twice");
  await press(card, "Withdraw");
  const { status, result } = await answer;
  assert.deepEqual([status, result.reason], ["INTERACTION_STATUS_WITHDRAWN", "Asked twice"]);
});

test("a plan review that is withdrawn while open says so, and keeps what was typed", async () => {
  const { page, agent } = await suite.open();
  const issue = await agent.issue({ title: "Migrate" });
  await agent.call("IssueService/PutDocument", {
    issueId: issue.id,
    key: "plan",
    body: "Copy, then **switch**",
  });
  const raised = await agent.raise(
    { confirmation: { prompt: "Good plan?" }, target: { key: "plan" } },
    issue.id,
  );
  const card = cardOn(page, raised);
  await sees(card, "switch");
  await field(card, "Note").fill("Half a thought");

  await agent.withdraw(raised, "The plan changed");
  await sees(card, "Withdrawn");
  await sees(card, "The plan changed");
  await sees(card.locator(".unsent"), "Half a thought");
  assert.equal(await card.getByRole("button").count(), 0);
  assert.doesNotMatch(await page.locator("body").textContent(), /Changes requested/);
});

test("closing an issue expires its card on the page", async () => {
  const { card, admin, raised } = await ask({ confirmation: { prompt: "Ship?" } }, true);
  await admin.setStatus({ id: raised.issueId }, "CANCELLED");
  await sees(card, "Expired when issue closed");
  assert.equal(await card.getByRole("button").count(), 0);
});

test("typed text, choices and the caret outlast a change to the card and a visit elsewhere", async () => {
  const { page, card, admin, raised } = await ask(
    { itemVerdicts: { items: choices("First", "Second") } },
    true,
  );
  const rejectSecond = card.getByRole("radiogroup", { name: "Second" }).getByLabel("Reject");
  await rejectSecond.click();
  await field(card, "Note").fill("ac");
  await page.keyboard.press("ArrowLeft");

  const verdicts = [{ itemId: "first", verdict: "ITEM_DECISION_APPROVE" }];
  await admin.call("InteractionService/SubmitItemVerdicts", { interactionId: raised.id, verdicts });
  await sees(card, "Approved");
  await page.keyboard.type("b");

  await openIssue(page, (await admin.issue({ title: "Elsewhere" })).id);
  await openIssue(page, raised.issueId);
  assert.equal(await field(card, "Note").inputValue(), "abc");
  assert.ok(await rejectSecond.isChecked());
});

test("an answer whose response was lost is sent again with the same request id", async () => {
  const { page, card } = await ask({ confirmation: { prompt: "Ship?" } });
  const sent = [];
  await page.route("**/AcceptInteraction", (route) =>
    sent.push(route.request().postDataJSON().requestId) === 1 ? route.abort() : route.continue(),
  );
  await press(card, "Accept");
  await card.getByRole("alert").waitFor();
  await press(card, "Accept");
  await sees(card, "Accepted");
  assert.deepEqual(sent, [sent[0], sent[0]]);
});
