"""Runs `hairpin host` on loopback, and talks to it as a program would."""

import json
import os
import subprocess
import sys
import urllib.error
import urllib.request

from tests.support import ROOT

# No proxy of the environment may come between a test and its own server.
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Links:
    """The line that `host --json` prints."""

    def __init__(self, line):
        self.line, self.url = line, line["url"]
        self.tokens = {seat["seat"]: seat["token"] for seat in line["seats"]}
        self.links = {seat["seat"]: seat["url"] for seat in line["seats"]}
        self.tokens["host"] = line["host_url"].partition("#")[2]

    def request(self, path, seat=None, body=None, headers=()):
        """The status and the JSON, or else the bytes. `seat` may also be a token."""
        token = self.tokens.get(seat, seat)
        sent = {**({"Authorization": f"Bearer {token}"} if token else {}), **dict(headers)}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            answer = DIRECT.open(urllib.request.Request(self.url + path, data, sent), timeout=60)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            text, is_json = answer.read(), "json" in answer.headers.get("Content-Type", "")
            return answer.status, json.loads(text) if is_json else text

    def seat(self, seat, query=""):
        status, state = self.request(f"api/seat{query}", seat)
        assert status == 200, state
        return state

    def act(self, seat, action=None):
        state = self.seat(seat, "?wait=30")
        body = {"decision": state["decision"], "action": action or state["actions"][0]}
        status, answer = self.request("api/act", seat, body)
        assert status == 200, answer

    def manage(self, task, seat=None):
        assert self.request("api/host", "host", {"do": task, "seat": seat}) == (200, {})


class Hosted(Links):
    def __init__(self, *arguments):
        port = [] if "--resume" in arguments else ["--port", "0"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "game", "host", *map(str, arguments), *port, "--json"],
            cwd=ROOT,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        line = self.process.stdout.readline()
        assert line, self.process.communicate()[1]
        super().__init__(json.loads(line))

    def kill(self):
        """Returns what it had printed on standard error."""
        if self.process.returncode is None:
            self.process.kill()
            self.errors = self.process.communicate()[1]
        return self.errors
