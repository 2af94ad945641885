"""Guards Python functions with Boxmaker, using only the standard library.

Run `bx up`, grant orders.lookup and billing.refund as docs/library.md does, then: python3 guard.py SESSION
"""

import functools
import http.client
import json
import os
import socket
import sys

HOME = os.path.expanduser(os.environ.get("BX_HOME") or "~/.boxmaker")
ANSWER_TIMEOUT_S = 30
WAIT_MS = 10_000
MAX_REPORTED_CHARS = 2_000_000


class Denied(Exception):
    """The function did not run."""


def post(path, message):
    broker = http.client.HTTPConnection("brokerd")
    with socket.socket(socket.AF_UNIX) as broker.sock:
        broker.sock.settimeout(ANSWER_TIMEOUT_S + message.get("wait_ms", 0) / 1000)
        broker.sock.connect(f"{HOME}/run/agent.sock")
        broker.request("POST", path, json.dumps(message, allow_nan=False).encode())
        reply = json.load(broker.getresponse())
    if "error" in reply:
        raise RuntimeError("{code}: {message}".format(**reply["error"]))
    return reply


def decide(message):
    """Waits until a person answers or the request expires."""
    reply, known = post("/v1/decisions", message), None
    while reply["outcome"] == "pending":
        if reply["request"] != known:
            known = reply["request"]
            print(f"{message['tool']} waits for a person: bx requests {known}", file=sys.stderr, flush=True)
        reply = post("/v1/decisions", {**message, "id": reply["call"], "wait_ms": WAIT_MS})
    return reply


def guard(session, tool):
    def wrap(function):
        @functools.wraps(function)
        def guarded(**arguments):
            # The function gets what was decided, whatever happens to the caller's objects meanwhile.
            snapshot = json.loads(json.dumps(arguments, allow_nan=False))
            reply = decide({"session": session, "tool": tool, "arguments": snapshot, "cwd": os.getcwd()})
            if reply["outcome"] != "allowed" or reply.get("replayed"):
                raise Denied(f"{tool} was not run ({reply.get('reason', 'replayed')})")

            def report(value):
                content = str(value)[:MAX_REPORTED_CHARS]
                post("/v1/results", {"session": session, "call": reply["call"], "content": content})

            try:
                result = function(**snapshot)
            except Exception as error:
                report(error)
                raise
            report(result)
            return result

        return guarded

    return wrap


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python3 guard.py SESSION")

    @guard(sys.argv[1], "orders.lookup")
    def lookup(order):
        return f"order {order} is shipped"

    @guard(sys.argv[1], "billing.refund")
    def refund(amount):
        return f"refunded {amount}"

    try:
        print(lookup(order=17))
        print(refund(amount=12))
    except Denied as denial:
        sys.exit(str(denial))
