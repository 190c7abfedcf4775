// A real server on its own PostgreSQL, its API over JSON, and Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const BINARY =
  process.env.COUNTERSIGN_BIN ??
  fileURLToPath(new URL("../../target/debug/countersign", import.meta.url));

const ROOT_TOKEN = `root-${crypto.randomUUID()}`;

/** The caller's own settings must not point the program at another server or database. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(COUNTERSIGN_|DATABASE_URL$)/.test(name)),
);

export class Server {
  static async start() {
    const server = new Server();
    server.dataDir = await mkdtemp(join(tmpdir(), "countersign-browser-"));
    await server.listen("127.0.0.1:0");
    return server;
  }

  async listen(address) {
    this.process = spawn(BINARY, ["serve", "--listen", address, "--data-dir", this.dataDir], {
      env: { ...ENVIRONMENT, COUNTERSIGN_ROOT_TOKEN: ROOT_TOKEN },
    });
    this.exited = once(this.process, "exit");
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    const [line] = await Promise.race([
      once(createInterface(this.process.stdout), "line"),
      this.exited,
    ]);
    this.url = /listening on (\S+)/.exec(line)?.[1];
    if (!this.url) throw new Error(`the server did not start:\n${this.log}`);
  }

  async stop() {
    this.process.kill();
    await this.exited;
  }

  async remove() {
    await this.stop();
    await rm(this.dataDir, { recursive: true, force: true });
  }

  /** `admin` or `agent`, as the first start saved them. */
  async saved(name) {
    return new Caller(this, (await readFile(join(this.dataDir, `${name}.token`), "utf8")).trim());
  }

  /** A company of its own, so that no test sees another's cards. */
  async company({ name = "Example", adminName = "admin", agentName = "agent" } = {}) {
    const root = new Caller(this, ROOT_TOKEN);
    const { token, owner } = await root.call("DirectoryService/CreateCompany", {
      name,
      ownerName: adminName,
    });
    const admin = new Caller(this, token, owner.id);
    return { admin, agent: await admin.add(agentName, "PRINCIPAL_KIND_AGENT") };
  }
}

export class Caller {
  constructor(server, token, id) {
    Object.assign(this, { server, token, id });
  }

  post(rpc, init = {}) {
    const headers = {
      authorization: `Bearer ${this.token}`,
      "content-type": "application/json",
      ...init.headers,
    };
    return fetch(`${this.server.url}/countersign.v1.${rpc}`, { method: "POST", ...init, headers });
  }

  async call(rpc, request = {}) {
    const response = await this.post(rpc, { body: JSON.stringify(request) });
    if (!response.ok)
      throw new Error(`${rpc}: ${await response.text()}\n${this.server.log.slice(-1000)}`);
    return response.json();
  }

  async add(name, kind) {
    const { principal } = await this.call("DirectoryService/CreatePrincipal", {
      principal: { name, kind },
    });
    const { token, tokenId } = await this.call("DirectoryService/CreateToken", {
      principalId: principal.id,
    });
    return Object.assign(new Caller(this.server, token, principal.id), { tokenId });
  }

  async issue(issue) {
    return (await this.call("IssueService/CreateIssue", { issue })).issue;
  }

  async raise(interaction, issueId) {
    return (await this.call("InteractionService/CreateInteraction", { interaction, issueId }))
      .interaction;
  }

  async wait({ id }) {
    return (
      await this.call("InteractionService/WaitInteraction", { interactionId: id, timeout: "30s" })
    ).interaction;
  }

  withdraw({ id }, reason) {
    return this.call("InteractionService/WithdrawInteraction", { interactionId: id, reason });
  }

  setStatus({ id }, status, fields) {
    return this.call("IssueDecisionService/SetIssueStatus", {
      issueId: id,
      status: `ISSUE_STATUS_${status}`,
      ...fields,
    });
  }

  /** Starts a run, and returns a caller that holds its token. */
  async startRun({ id }) {
    const { run, runToken } = await this.call("RunControlService/StartRun", {
      issueId: id,
      lease: "3600s",
    });
    return Object.assign(new Caller(this.server, runToken, this.id), { runId: run.id });
  }

  finish(outcome, summary) {
    return this.call("RunControlService/FinishRun", {
      runId: this.runId,
      outcome: `RUN_OUTCOME_${outcome}`,
      summary,
    });
  }
}

export function launchBrowser() {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** Opens the page as `caller` in a context of its own, and waits until it is live. */
export async function signIn(browser, caller, options) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(`${caller.server.url}/#token=${caller.token}`);
  await page.getByText("Live", { exact: true }).waitFor();
  return page;
}

/** Opens an issue's thread, and returns it once it is drawn. */
export async function openIssue(page, issueId) {
  await page.evaluate((hash) => {
    if (location.hash === hash) return null;
    location.hash = hash;
    return new Promise((resolve) =>
      addEventListener("hashchange", () => resolve(null), { once: true }),
    );
  }, `#/issues/${issueId}`);
  const thread = page.locator(".thread");
  await thread.waitFor();
  return thread;
}
