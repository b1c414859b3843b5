"""What several test files share."""

import asyncio
import signal
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from bandwise_cli.launcher.child import stop
from bandwise_common.assessment import Assessment, now
from bandwise_common.bus import Bus
from bandwise_common.events import EssayMarked, Step
from bandwise_common.partial import AGENTS, Partial
from bandwise_common.report import CRITERIA
from bandwise_gateway.assessments.schemas import view
from bandwise_gateway.intake.script import prepare
from bandwise_supervisor.bands import shipped_calibration
from bandwise_supervisor.gathering import Silences, advanced
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from pymongo import MongoClient

from benchmarks.essays import examples
from benchmarks.stacks import client_of

AGENT_TIMEOUT = 6
EXAMPLES = examples()
ESSAY = EXAMPLES["band6_causes"]
SHORT = {"essay": " ".join(ESSAY["essay"].split(" ")[:40])}


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.1)
    return result


def bands(assessment):
    return [assessment["report"]["overall"], *(assessment["report"][name]["score"] for name in CRITERIA)]


def warnings(assessment):
    return {warning["code"]: warning["message"] for warning in assessment["report"]["warnings"]}


def errors(assessment):
    return [(h["text"], h["replacement"]) for h in assessment["report"]["highlights"] if h["kind"] == "error"]


def applied(assessment):
    text = assessment["essay"]
    for highlight in reversed(assessment["report"]["highlights"]):
        if highlight["kind"] == "error" and highlight["replacement"] is not None:
            text = text[: highlight["start"]] + highlight["replacement"] + text[highlight["end"] :]
    return text


def submitted(essay, prompt=None, task=None, chart=None):
    return Assessment(id="1", account="a", original=essay, script=prepare(essay, prompt, task, chart))


def gathered(assessment, partials):
    """`partials` gives each step's partial, in the order of arrival."""
    for step, partial in partials:
        marked = EssayMarked(route=assessment.job(step).route, partial=partial)
        assessment = advanced(assessment, marked, Silences(15), now(), shipped_calibration()) or assessment
    return assessment


def marking():
    from bandwise_common.encoder import SentenceEncoder
    from bandwise_discourse.engine import mark as discourse
    from bandwise_language.engine import LanguageEngine
    from bandwise_scoring.engine import ScoringEngine
    from bandwise_tutor.engine import advise

    encoder = SentenceEncoder().states
    engines = dict(
        zip(AGENTS, (LanguageEngine(), lambda a: discourse(a, encoder), ScoringEngine(), advise), strict=True)
    )

    def partials(assessment):
        answer = assessment.script.answer
        return [(Step(name, "local"), run(answer) if answer.markable else Partial()) for name, run in engines.items()]

    def mark(essay, prompt=None, task=None, chart=None, language="en"):
        assessment = submitted(essay, prompt, task, chart)
        return view(gathered(assessment, partials(assessment)), language)

    mark.engines, mark.partials = engines, partials
    return mark


def anonymous(stack, gateway="gateway"):
    return httpx.Client(base_url=client_of(stack, gateway).http.base_url, trust_env=False, timeout=60)


def database(stack):
    return MongoClient(stack.state.mongo_url, tz_aware=True).bandwise


def on_bus(stack, action):
    async def run():
        async with Bus(stack.state.applied_to(stack.settings)).connected() as bus:
            return await action(bus)

    return asyncio.run(run())


def logs(stack):
    return "".join(path.read_text() for path in (stack.folder.path / "logs").iterdir())


def await_all_ready(stack):
    from bandwise_cli.launcher.stack import answers_ready

    eventually(lambda: all(answers_ready(service.port) for service in stack.services.values()), 120)


@contextmanager
def stopped(stack, *names, kill=False):
    children = [(stack.services | stack.servers)[name] for name in names]
    for child in children:
        child.wanted = False
        if kill:
            child.send(signal.SIGKILL)
    stop(children)
    try:
        yield
    finally:
        for child in children:
            child.wanted = True
        await_all_ready(stack)


@contextmanager
def paused(stack, *names):
    for name in names:
        stack.services[name].send(signal.SIGSTOP)
    try:
        yield
    finally:
        for name in names:
            stack.services[name].send(signal.SIGCONT)


class LoopbackServer(ThreadingHTTPServer):
    """A stand-in for an outside service. `answer` is given each POST's handler and body."""

    request_queue_size = 128

    def __init__(self):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(handler):
                self.answer(handler, handler.rfile.read(int(handler.headers["content-length"])))

            def log_message(handler, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Collector(LoopbackServer):
    """Takes traces over OTLP."""

    def __init__(self):
        super().__init__()
        self.spans = []

    def answer(self, handler, body):
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            service = next(a.value.string_value for a in resource.resource.attributes if a.key == "service.name")
            self.spans += [(service, span) for scope in resource.scope_spans for span in scope.spans]
        handler.send_response(200)
        handler.send_header("content-length", "0")
        handler.end_headers()
