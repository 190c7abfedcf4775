// One server and one browser for a file of tests.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";

import { Server, launchBrowser, signIn } from "./harness.js";

export function useSuite() {
  const faults = [];
  const suite = {
    /** A new company, and its admin's page. A script error or a breach of the policy fails the test. */
    async open(names, options) {
      const company = await suite.server.company(names);
      const page = await signIn(suite.browser, company.admin, options);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "console",
        (message) =>
          /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
      );
      return { ...company, page };
    },
  };
  before(async () => {
    suite.server = await Server.start();
    suite.browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(suite.browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([suite.browser?.close(), suite.server?.remove()]));
  return suite;
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const field = (within, name) => within.getByRole("textbox", { name, exact: true });
export const cardOn = (page, { id }) => page.locator(`[id="${id}"]`);
export const sees = (within, text) => within.getByText(text, { exact: true }).first().waitFor();
