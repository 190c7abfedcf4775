// Photographs every kind and state of card, in both themes and at phone width, into a folder.

import { join } from "node:path";

import { Server, launchBrowser, openIssue, signIn } from "./harness.js";

const folder = process.argv[2];
if (!folder) throw new Error("usage: npm run screenshots -- FOLDER");

const choices = (...rows) =>
  rows.map(([label, description], index) => ({ id: `c${index}`, label, description }));
const CARDS = {
  tool: {
    confirmation: {
      prompt: "Refund $1,240.00 on order 58213?",
      details:
        "The customer was **charged twice** on a retry of the checkout. Both charges settled, and only one order shipped.",
      acceptLabel: "Approve refund",
      toolAction: {
        tool: "payments.create_refund",
        argumentsJson: JSON.stringify(
          { order: "58213", amount_cents: 124000, currency: "usd", reason: "duplicate" },
          null,
          2,
        ),
      },
    },
  },
  checkbox: {
    checkbox: {
      prompt: "Which regions get 1.4 first?",
      minSelected: 1,
      maxSelected: 2,
      options: choices(
        ["Europe", "12% of traffic, quiet until 06:00 UTC"],
        ["North America", "61% of traffic"],
        ["Asia Pacific", "27% of traffic"],
      ),
    },
  },
  questions: {
    questions: {
      prompt: "Two questions before I migrate the orders table",
      questions: [
        {
          id: "how",
          prompt: "How should it run?",
          required: true,
          options: choices(
            ["Online", "About 3 hours, no downtime"],
            ["In a window", "About 10 minutes, read-only"],
          ),
        },
        { id: "else", prompt: "Anything I should avoid?" },
      ],
    },
  },
  tasks: {
    suggestedTasks: {
      prompt: "Split the search rewrite into these tasks?",
      tasks: [
        { id: "index", title: "Build the new index", description: "Behind the `search_v2` flag." },
        { id: "fill", title: "Backfill the last 90 days", parentTaskId: "index" },
        { id: "drop", title: "Remove the old cluster" },
      ],
    },
  },
  verdicts: {
    itemVerdicts: {
      prompt: "Review three dependency upgrades",
      items: choices(
        ["HTTP client 2.3 to 2.4", "Patch for a header leak"],
        ["ORM 5 to 6", "Changes how `NULL` sorts"],
        ["Test runner 9 to 10"],
      ),
    },
  },
  plan: {
    confirmation: { prompt: "Approve the rollout plan?", rejectRequiresNote: true },
    target: { key: "plan" },
  },
};
const PLAN =
  "## Rollout\n\n1. Deploy to the canary\n2. Watch errors for an hour\n\n| Step | Traffic |\n|---|---|\n| Canary | 1% |\n| Rest | 99% |";

/** Fills a company, and returns the issues to photograph by name. */
async function stage({ admin, agent }) {
  const issue = (title, fields) => admin.issue({ title, assigneeId: agent.id, ...fields });
  const act = (method, { id }, fields) =>
    admin.call(`InteractionService/${method}`, { interactionId: id, ...fields });
  const planned = async (title) => {
    const { id } = await issue(title);
    await agent.call("IssueService/PutDocument", { issueId: id, key: "plan", body: PLAN });
    return id;
  };

  const support = await admin.add("support-agent", "PRINCIPAL_KIND_AGENT");
  const refund = await issue("Customer charged twice for order 58213", {
    assigneeId: support.id,
    priority: "PRIORITY_HIGH",
    externalKey: "SUP-2291",
  });
  const run = await support.startRun(refund);
  await run.raise(CARDS.tool, refund.id);
  await run.finish("YIELDED");

  const release = await planned("Release 1.4");
  for (const name of ["checkbox", "plan"]) await agent.raise(CARDS[name], release);
  const upkeep = await issue("Quarterly upkeep");
  for (const name of ["questions", "tasks", "verdicts"]) await agent.raise(CARDS[name], upkeep.id);

  const reviewer = await admin.add("reviewer", "PRINCIPAL_KIND_AGENT");
  const stages = [
    { participantIds: [reviewer.id] },
    { type: "STAGE_TYPE_APPROVAL", participantIds: [admin.id] },
  ];
  const review = await issue("Rate-limit the public API", {
    description: "At most **100 requests a minute** for each key.",
    policy: { stages },
  });
  await admin.call("IssueService/AddComment", {
    issueId: review.id,
    body: "Keep `/health` exempt.",
  });
  await (
    await agent.startRun(review)
  ).finish("DONE", "Added a token bucket for each key.\n14 tests pass.");
  await reviewer.setStatus(review, "DONE", { comment: "The limits match the description." });

  const held = await issue("Delete unused storage buckets");
  await admin.call("RunControlService/StopRun", {
    runId: (await agent.startRun(held)).runId,
    reason: "It is listing production buckets.",
  });
  const running = await issue("Rebuild the docs site");
  await agent.startRun(running);

  const ended = await planned("Cards that have ended");
  const raise = (name, fields) => agent.raise({ ...CARDS[name], ...fields }, ended);
  await act("AcceptInteraction", await raise("tool"), { note: "Confirmed in the ledger." });
  await act("AcceptInteraction", await raise("checkbox"), { selectedIds: ["c0"] });
  await act("AnswerInteraction", await raise("questions"), {
    answers: [
      { questionId: "how", selectedIds: ["c0"] },
      { questionId: "else", text: "Month end." },
    ],
  });
  await act("AcceptInteraction", await raise("tasks"), { selectedIds: ["index", "fill"] });
  await act("RejectInteraction", await raise("plan"), { note: "Add a way back." });
  await agent.withdraw(await raise("plan"), "I found a simpler way.");
  const verdicts = [
    { itemId: "c0", verdict: "ITEM_DECISION_APPROVE" },
    { itemId: "c1", verdict: "ITEM_DECISION_DEFER", note: "After the release." },
  ];
  await act("SubmitItemVerdicts", await raise("verdicts"), { verdicts });
  await admin.setStatus({ id: ended }, "CANCELLED");

  return {
    tool: refund.id,
    release,
    upkeep: upkeep.id,
    review: review.id,
    held: held.id,
    running: running.id,
    ended,
  };
}

const server = await Server.start();
const browser = await launchBrowser();
try {
  const company = await server.company({ agentName: "release-agent" });
  const issues = await stage(company);
  for (const colorScheme of ["light", "dark"]) {
    for (const [device, viewport] of Object.entries({
      desktop: { width: 1200, height: 800 },
      phone: { width: 390, height: 800 },
    })) {
      const page = await signIn(browser, company.admin, {
        colorScheme,
        viewport,
        deviceScaleFactor: 1.5,
      });
      const shoot = (name) =>
        page.screenshot({ path: join(folder, `${name}-${device}-${colorScheme}.png`) });
      await page
        .locator(device === "phone" ? ".row" : ".card")
        .first()
        .waitFor();
      await shoot("inbox");
      for (const [name, issueId] of Object.entries(issues)) {
        const thread = await openIssue(page, issueId);
        await page.waitForFunction(
          () => !document.querySelector("[open] .document > p, .markdown.plain"),
        );
        const { y, height } = await thread.boundingBox();
        await page.setViewportSize({ ...viewport, height: Math.ceil(y + height) });
        await shoot(name);
      }
      await page.setViewportSize(viewport);
      await page.getByRole("button", { name: "Sign out" }).click();
      await page.getByLabel("Token").waitFor();
      await shoot("sign-in");
    }
  }
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
