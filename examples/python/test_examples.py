"""Runs the examples as a user would, against the server in COUNTERSIGN_BIN."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

OWN_SETTINGS = ("COUNTERSIGN_", "DATABASE_URL", "OTEL_")
ENV = {name: value for name, value in os.environ.items() if not name.startswith(OWN_SETTINGS)}
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Examples(unittest.TestCase):
    def setUp(self):
        signal.signal(signal.SIGALRM, lambda *_: self.fail("the test hangs"))
        signal.alarm(180)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.serve("127.0.0.1:0")

    def spawn(self, *command, **options):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        self.enterContext(process)
        self.addCleanup(process.terminate)
        return process

    def serve(self, listen):
        command = os.environ["COUNTERSIGN_BIN"], "serve", "--listen", listen, "--log", "error"
        self.server = self.spawn(*command, "--data-dir", self.folder / "data", env=ENV)
        self.address = self.server.stdout.readline().split()[-1]

    def restart_server(self):
        self.server.terminate()
        self.server.wait()
        self.serve(self.address.removeprefix("http://"))

    def token(self, name):
        return (self.folder / "data" / f"{name}.token").read_text()

    def example(self, *arguments):
        env = ENV | {"COUNTERSIGN_ADDRESS": self.address, "COUNTERSIGN_TOKEN": self.token("agent")}
        return self.spawn(sys.executable, *arguments, env=env, stderr=subprocess.PIPE)

    def admin(self, rpc, **body):
        token = self.token("admin").strip()
        headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        url = f"{self.address}/countersign.v1.{rpc}"
        with HTTP.open(urllib.request.Request(url, json.dumps(body).encode(), headers)) as answer:
            return json.load(answer)

    def gate(self):
        process = self.example("gate.py", "1042", "1999")
        return process, process.stdout.readline().split()[-1]

    def test_gate_survives_a_crash_and_a_restart_and_pays_once(self):
        crashed, card = self.gate()
        crashed.kill()
        resumed, same_card = self.gate()
        self.assertEqual(same_card, card)
        self.restart_server()
        self.admin("InteractionService/AcceptInteraction", interactionId=card)
        self.assertEqual(resumed.communicate()[0], "refunded 1999 cents for order 1042\n")
        self.assertEqual(resumed.returncode, 0)

        [stored] = self.admin("InteractionService/ListInteractions")["interactions"]
        state = stored["confirmation"]["toolAction"]["state"]
        self.assertEqual(state, "TOOL_ACTION_STATE_EXECUTED")
        again, _ = self.gate()
        self.assertEqual((again.stdout.read(), again.wait()), ("", 1))
        self.assertIn("FAILED_PRECONDITION", again.stderr.read())

    def test_gate_does_not_pay_after_a_rejection(self):
        process, card = self.gate()
        self.admin("InteractionService/RejectInteraction", interactionId=card)
        self.assertEqual((process.stdout.read(), process.wait()), ("", 1))
        self.assertIn("not refunding: Rejected", process.stderr.read())

    def test_follow_resumes_after_a_crash_and_a_restart(self):
        cursor_file, seen = self.folder / "cursor", []

        def catch_up(process):
            self.admin("IssueService/CreateIssue", issue={"title": "Ship"})
            page = self.admin("EventService/ListEvents")
            while len(seen) < len(page["events"]):
                seen.append(process.stdout.readline().split()[:2])
            self.assertEqual(seen, [[it["sequence"], it["type"]] for it in page["events"]])
            while not cursor_file.exists() or cursor_file.read_text() != page["nextCursor"]:
                time.sleep(0.02)

        crashed = self.example("follow.py", cursor_file)
        catch_up(crashed)
        crashed.kill()
        self.admin("IssueService/CreateIssue", issue={"title": "Meanwhile"})
        resumed = self.example("follow.py", cursor_file)
        catch_up(resumed)
        self.restart_server()
        catch_up(resumed)
