"""Prints the company's events, and resumes where it left off: python follow.py CURSOR_FILE"""

import argparse
from pathlib import Path

from client import bearer, connect, retry
from countersign.v1.event_pb2 import EventType
from countersign.v1.event_service_pb2 import WatchEventsRequest
from countersign.v1.event_service_pb2_grpc import EventServiceStub


def watch(events: EventServiceStub, cursor_file: Path) -> None:
    cursor = cursor_file.read_text().strip() if cursor_file.exists() else ""
    for batch in events.WatchEvents(WatchEventsRequest(cursor=cursor), metadata=bearer()):
        for event in batch.events:
            print(event.sequence, EventType.Name(event.type), event.issue_id, flush=True)
        # A crash just here repeats one batch. To rule that out, save the cursor in the same
        # transaction as the work.
        draft = cursor_file.with_name(f"{cursor_file.name}.new")
        draft.write_text(batch.cursor)
        draft.replace(cursor_file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cursor_file", type=Path)
    cursor_file = parser.parse_args().cursor_file
    events = EventServiceStub(connect())
    retry(lambda: watch(events, cursor_file))
