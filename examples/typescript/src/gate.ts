// Pays a refund only if a person approves it: node build/src/gate.js ORDER CENTS
//
// Kill it at any point and run it again. It finds the same card, and never pays twice.

import { createClient } from "@connectrpc/connect";
import { InteractionStatus, ToolActionState } from "../gen/countersign/v1/interaction_pb.js";
import { InteractionService } from "../gen/countersign/v1/interaction_service_pb.js";
import { connect, fail, retry } from "./client.js";

interface Refund {
  order: string;
  cents: number;
}

/** The tool. Yours would call the payment provider. */
function refund({ order, cents }: Refund): void {
  console.log(`refunded ${cents} cents for order ${order}`);
}

const [order, cents = ""] = process.argv.slice(2);
if (!order || !/^\d+$/.test(cents)) fail("usage: gate.js ORDER CENTS");
const cards = createClient(InteractionService, connect());
const options = { timeoutMs: 70_000 };

const argumentsJson = JSON.stringify({ order, cents: Number(cents) });
const value = { prompt: `Refund order ${order}?`, toolAction: { tool: "refund", argumentsJson } };
// The request id comes from the work itself, so the server remembers the card for us. After seven
// days it forgets the id, and the external key then refuses a second card.
const key = `refund/${order}`;
const ask = {
  interaction: { kind: { case: "confirmation", value }, externalKey: key, skipWake: true },
  requestId: key,
} as const;
let card = (await retry(() => cards.createInteraction(ask, options))).interaction!;

const interactionId = card.id;
console.log(`waiting for ${interactionId}`);
while (card.status === InteractionStatus.PENDING) {
  card = (await retry(() => cards.waitInteraction({ interactionId }, options))).interaction!;
}
if (card.status !== InteractionStatus.ACCEPTED) fail(`not refunding: ${card.display?.badge}`);

// A claim succeeds once. If its answer is lost, the board is asked what happened.
const approved = (await retry(() => cards.claimToolAction({ interactionId }, options))).toolAction!;
refund(JSON.parse(approved.argumentsJson) as Refund);
const report = { interactionId, state: ToolActionState.EXECUTED, requestId: `${key}/report` };
await retry(() => cards.reportToolAction(report, options));
