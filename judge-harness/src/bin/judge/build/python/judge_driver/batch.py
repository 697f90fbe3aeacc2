"""Serves many requests in one process, like the library's `child/batch.rs` and in its format.

A request is a text: the JSON list of a case's arguments. The value of a reply is the answer as
JSON, and the nanoseconds that it took.
"""

import json
import os
import sys
import threading
import time

# The variants of `Reply`.
DONE, PANICKED, TIMED_OUT, END = range(4)
# For deep recursion. Windows refuses 256 MiB.
STACK_BYTES = 250 << 20

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def number(value):
    return value.to_bytes(8, "little")


def text(value):
    encoded = value.encode(errors="replace")
    return number(len(encoded)) + encoded


def texts_in(data):
    end = 0
    while end < len(data):
        start = end + 8
        end = start + int.from_bytes(data[end:start], "little")
        yield data[start:end].decode()


class Report:
    def __init__(self, path):
        self.file = open(path, "wb")
        self.lock = threading.RLock()
        # When the current request started, or `None` between two requests.
        self.request_start = None

    def send(self, reply):
        with self.lock:
            self.request_start = None
            self.file.write(reply)
            self.file.flush()

    def send_last(self, variant):
        with self.lock:
            self.send(number(variant))
            os._exit(0)

    def enforce_timeout(self, timeout):
        with self.lock:
            start = self.request_start
            if start is not None and time.perf_counter() - start > timeout:
                self.send_last(TIMED_OUT)


def serve(source, solver, arguments):
    _report_flag, path, _batch_flag, timeout_millis, turn_millis = arguments
    timeout, turn = int(timeout_millis) / 1000, int(turn_millis) / 1000
    requests = texts_in(sys.stdin.buffer.read())
    report = Report(path)

    def reply_to_all():
        turn_start = None
        for request in requests:
            try:
                solver.prepare()
                report.request_start = time.perf_counter()
                turn_start = turn_start or report.request_start
                report.send(answer(solver, request))
            except BaseException as error:
                place, message = source.describe(error)
                report.send(number(PANICKED) + text(place) + text(message))
            if turn_start is None or time.perf_counter() - turn_start > turn:
                break
        report.send_last(END)

    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=reply_to_all, daemon=True)
    worker.start()
    while worker.is_alive():
        worker.join(timeout / 8)
        report.enforce_timeout(timeout)


def answer(solver, request):
    case = json.loads(request)
    start = time.perf_counter_ns()
    value = solver.solve(case)
    nanos = time.perf_counter_ns() - start
    return number(DONE) + text(to_json(value)) + number(nanos)
