// Times the opening of the inbox with 100 and with 10,000 pending cards.

import { Server, launchBrowser, signIn } from "./harness.js";

const ROUNDS = 15;
const WRITERS = 8;

const server = await Server.start();
const browser = await launchBrowser();
try {
  const inboxes = [];
  for (const cards of [100, 10_000]) {
    const { admin, agent } = await server.company();
    let raised = 0;
    const writer = async () => {
      while (raised < cards) await agent.raise({ confirmation: { prompt: `Card ${++raised}` } });
    };
    await Promise.all(Array.from({ length: WRITERS }, writer));
    const page = await signIn(browser, admin);
    await page.addInitScript(() => {
      window.opened = new Promise((resolve) => {
        const check = () =>
          document.querySelector(".thread:not([aria-busy]) .card") && resolve(performance.now());
        new MutationObserver(check).observe(document, { subtree: true, attributes: true });
      });
    });
    inboxes.push({ cards, page, times: [] });
  }
  // Taking turns spreads any other load on the machine over both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, times } of inboxes) {
      await page.goto(server.url);
      times.push(await page.evaluate(() => window.opened));
      await page.goto("about:blank");
    }
  }
  for (const { cards, times } of inboxes) {
    const median = times.sort((a, b) => a - b)[ROUNDS >> 1];
    console.log(
      `${cards} pending cards: the list and the first card show after ${median.toFixed(0)} ms (median of ${ROUNDS})`,
    );
  }
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
