// Prints the company's events, and resumes where it left off: node build/src/follow.js CURSOR_FILE

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createClient } from "@connectrpc/connect";
import { EventType } from "../gen/countersign/v1/event_pb.js";
import { EventService } from "../gen/countersign/v1/event_service_pb.js";
import { connect, fail, retry } from "./client.js";

const cursorFile = process.argv[2] ?? fail("usage: follow.js CURSOR_FILE");
const events = createClient(EventService, connect());

await retry(async () => {
  const cursor = existsSync(cursorFile) ? readFileSync(cursorFile, "utf8").trim() : "";
  for await (const batch of events.watchEvents({ cursor })) {
    for (const event of batch.events) {
      console.log(`${event.sequence} ${EventType[event.type]} ${event.issueId}`);
    }
    // A crash just here repeats one batch. To rule that out, save the cursor in the same
    // transaction as the work.
    writeFileSync(`${cursorFile}.new`, batch.cursor);
    renameSync(`${cursorFile}.new`, cursorFile);
  }
});
