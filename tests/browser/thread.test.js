import assert from "node:assert/strict";
import { test } from "node:test";

import { openIssue } from "./harness.js";
import { cardOn, field, press, sees, useSuite } from "./suite.js";

const suite = useSuite();

test("a stage is decided with its comment, which is shown once", async () => {
  const { page, admin, agent } = await suite.open();
  const policy = { stages: [{ participantIds: [admin.id] }] };
  const issue = await admin.issue({ title: "Release", assigneeId: agent.id, policy });
  await agent.setStatus(issue, "DONE");

  const stage = page.locator("#stage");
  await press(stage, "Approve");
  assert.match(await stage.getByRole("alert").textContent(), /comment/i);
  await field(stage, "Decision comment").fill("Needs a test");
  await press(stage, "Request changes");
  await sees(page, "Changes requested");
  assert.equal(await page.getByText("Needs a test").count(), 1);

  await agent.setStatus(issue, "DONE");
  await field(stage, "Decision comment").fill("Good now");
  await press(stage, "Approve");
  await sees(page.locator(".issue"), "Done");
});

test("an escalated stage is decided on its card", async () => {
  const { page, admin, agent } = await suite.open();
  await admin.call("DirectoryService/UpdateCompany", {
    company: { maxAgentRounds: 1 },
    updateMask: "maxAgentRounds",
  });
  const reviewer = await admin.add("reviewer", "PRINCIPAL_KIND_AGENT");
  const issue = await admin.issue({
    title: "Release",
    assigneeId: agent.id,
    policy: { stages: [{ participantIds: [reviewer.id] }] },
  });
  await agent.setStatus(issue, "DONE");
  await reviewer.setStatus(issue, "IN_PROGRESS", { comment: "No" });

  const card = page.locator("article.card");
  await card.getByPlaceholder("Add a note (required)").fill("Good enough");
  assert.equal(await page.locator("#stage button").count(), 0);
  await card.locator('[data-look="primary"]').click();
  await sees(page.locator(".issue"), "Done");
});

test("a run is stopped, and its hold resumed", async () => {
  const { page, admin, agent } = await suite.open();
  const issue = await admin.issue({ title: "Clean up", assigneeId: agent.id });
  const { runId } = await agent.startRun(issue);
  const thread = await openIssue(page, issue.id);

  await field(thread, "Reason for stopping").fill("Wrong bucket");
  await press(thread, "Stop run");
  await sees(page.locator("#hold"), "Wrong bucket");
  assert.equal(
    (await admin.call("RunControlService/GetRun", { runId })).run.status,
    "RUN_STATUS_STOPPED",
  );

  await press(thread, "Resume");
  await page.locator("#hold").waitFor({ state: "detached" });
  assert.equal(
    (await admin.call("IssueService/GetIssue", { issueId: issue.id })).issue.hold,
    undefined,
  );
});

test("a reported blocker is answered and unblocked", async () => {
  const { page, admin, agent } = await suite.open();
  const issue = await admin.issue({ title: "Import", assigneeId: agent.id });
  await (await agent.startRun(issue)).finish("BLOCKED", "I need the export");

  await sees(page, "I need the export");
  await field(page, "Comment").fill("It is attached");
  await press(page, "Unblock");
  await sees(page.locator(".comment"), "It is attached");
  await sees(page, "Nothing is waiting for you.");
});

test("a tool call that was never reported is settled by the board", async () => {
  const { page, admin, agent } = await suite.open();
  const run = await agent.startRun(await admin.issue({ title: "Refund", assigneeId: agent.id }));
  const { issueId } = (await admin.call("RunControlService/GetRun", { runId: run.runId })).run;
  const raised = await run.raise(
    { confirmation: { prompt: "Refund?", toolAction: { tool: "refund", argumentsJson: "{}" } } },
    issueId,
  );
  await press(page, "Accept");
  await run.wait(raised);
  await run.call("InteractionService/ClaimToolAction", { interactionId: raised.id });
  await run.finish("YIELDED");

  await press(page, "It ran");
  await sees(cardOn(page, raised), "Executed");
});

test("a long thread shows its newest part and every waiting card, and the rest on request", async () => {
  const { page, agent } = await suite.open();
  const issue = await agent.issue({ title: "Long" });
  const raised = await agent.raise({ confirmation: { prompt: "Old question?" } }, issue.id);
  for (let n = 1; n <= 55; n++)
    await agent.call("IssueService/AddComment", { issueId: issue.id, body: `Comment ${n}` });

  await sees(page, "Comment 55");
  assert.equal(await page.locator(".comment").count(), 50);
  assert.ok(await cardOn(page, raised).isVisible());
  await press(page, "Show earlier");
  await sees(page, "Comment 1");
});

test("the inbox reads one page, however many cards wait", async () => {
  const { page, agent } = await suite.open();
  for (let n = 1; n <= 60; n++) await agent.raise({ confirmation: { prompt: `Card ${n}` } });
  await page.reload();
  await sees(page, "50+");
  assert.equal(await page.locator(".row").count(), 50);
  await press(page, "Show more");
  await sees(page, "Card 60");
});

test("cards are reached and answered by keyboard alone", async () => {
  const { page, agent } = await suite.open();
  await cardOn(page, await agent.raise({ confirmation: { prompt: "First?" } })).waitFor();
  const second = await agent.raise({ confirmation: { prompt: "Second?" } });
  await sees(page, "Second?");

  await page.keyboard.press("j");
  await page.waitForFunction((id) => document.activeElement.id === id, second.id);
  for (const key of ["Tab", "o", "k", "Tab", "Enter"]) await page.keyboard.press(key);
  const { status, result } = await agent.wait(second);
  assert.deepEqual([status, result.note], ["INTERACTION_STATUS_ACCEPTED", "ok"]);
});

test("on a phone, list and thread take turns and long text stays within the screen", async () => {
  const { page, agent } = await suite.open({}, { viewport: { width: 360, height: 700 } });
  const long = "x".repeat(300);
  await agent.raise({
    confirmation: {
      prompt: long,
      details: `\`\`\`\n${long}\n\`\`\``,
      toolAction: { tool: long, argumentsJson: `"${long}"` },
    },
  });
  const overflowing = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll("body *")].filter(
          (node) => node.getBoundingClientRect().right > innerWidth,
        ).length,
    );

  await page.locator(".row").waitFor();
  assert.equal(await overflowing(), 0);
  await page.locator(".row").click();
  await page.locator(".card").waitFor();
  assert.equal(await overflowing(), 0);
  assert.ok(await page.locator("nav").isHidden());
  await page.getByRole("link", { name: "Back" }).click();
  await page.locator(".row").waitFor();
});
