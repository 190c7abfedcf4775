import assert from "node:assert/strict";
import { test } from "node:test";

import { signIn } from "./harness.js";
import { field, press, sees, useSuite } from "./suite.js";

const suite = useSuite();

test("a link with the token of the first start signs in, and its token leaves the address", async () => {
  const page = await suite.browser.newPage();
  await page.goto(`${suite.server.url}/#token=${(await suite.server.saved("admin")).token}`);
  await sees(page, "Live");
  assert.doesNotMatch(page.url(), /token/);

  await (await suite.server.saved("agent")).raise({ confirmation: { prompt: "Hello?" } });
  await press(page, "Accept");
  await sees(page, "Accepted");
});

test("a pasted token signs in, a wrong one says why not, and signing out forgets it", async () => {
  const { admin } = await suite.server.company();
  const page = await suite.browser.newPage();
  await page.goto(suite.server.url);
  for (const [token, expected] of [
    ["wrong", /unknown/],
    ["wröng…", /not a token/],
    [` ${admin.token} `, /^Live$/],
  ]) {
    await page.getByLabel("Token").fill(token);
    await press(page, "Sign in");
    await sees(page, expected);
  }

  await press(page, "Sign out");
  await page.getByLabel("Token").waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("revoking the token signs an open page out", async () => {
  const { admin } = await suite.server.company();
  const member = await admin.add("member", "PRINCIPAL_KIND_USER");
  const page = await signIn(suite.browser, member);
  await admin.call("DirectoryService/RevokeToken", { tokenId: member.tokenId });
  await sees(page, /revoked/);
});

test("a link replaces the signed-in user only with their consent", async () => {
  const { page, admin } = await suite.open();
  const link = `${suite.server.url}/#token=${(await admin.add("member", "PRINCIPAL_KIND_USER")).token}`;
  for (const [choice, name] of [
    ["Stay as admin", "admin"],
    ["Switch to member", "member"],
  ]) {
    await page.goto(link);
    await press(page, choice);
    await sees(page.locator(".user"), name);
  }
});

test("hidden tabs hold no stream, and catch up when they are shown", async () => {
  const { page, agent } = await suite.open();
  // Headless Chromium shows every tab.
  const setHidden = (tab, value) =>
    tab.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(page, true);
  for (let tabs = 1; tabs < 8; tabs++) {
    const tab = await page.context().newPage();
    await tab.goto(suite.server.url);
    await sees(tab, "Live");
    await setHidden(tab, true);
  }

  await agent.raise({ confirmation: { prompt: "Still there?" } });
  await setHidden(page, false);
  await page.getByText("Still there?").first().waitFor({ timeout: 10_000 });
});

test("the page outlasts a restart of the server, with what was typed", async () => {
  const { page, agent } = await suite.open();
  await agent.raise({ confirmation: { prompt: "Before?" } });
  await field(page, "Note").fill("Still here");

  await suite.server.stop();
  await sees(page, "Reconnecting");
  await suite.server.listen(new URL(suite.server.url).host);
  await agent.raise({ confirmation: { prompt: "After?" } });
  await sees(page, "After?");
  assert.equal(await field(page, "Note").inputValue(), "Still here");
});
