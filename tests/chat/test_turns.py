"""Whole turns with no LLM."""

import json
import os
import signal
import subprocess
import sys

import pytest
from bandwise_common.bus import STREAMS, TASKS
from chatting import ROOT, Run, ask, expert_process, run_input, streaming
from support import await_all_ready, database, eventually, logs, on_bus

from benchmarks.stacks import Member, client_of


@pytest.fixture(scope="module")
def experts(stack):
    with expert_process(stack) as process:
        yield process


def stored_tasks(stack, member):
    turn = database(stack).turns.find_one({"account": member.account["id"]}, sort=[("created_at", -1)])
    return (turn and turn["tasks"]) or []


def until_text(events):
    return next(event for event in events if event["type"] == "TEXT_MESSAGE_CONTENT")


def test_a_thread_keeps_its_turns_in_the_language_and_mood_of_each(member):
    first, second = ask(member, "Hello!", "mine"), ask(member, "你好，好烦", "mine")
    assert (first.experts, first.reply["engine"], first.text) == (["greeting"], "local", first.reply["text"])
    assert second.turn["mood"] == "angry" and second.text.startswith("抱歉")
    thread = member.call("GET", "/api/chat/threads/mine")
    assert (thread["title"], thread["turns"]) == ("Hello!", [first.turn, second.turn])
    page = member.call("GET", "/api/chat/threads/mine", limit=1)
    older = member.call("GET", "/api/chat/threads/mine", before=page["turns"][0]["created_at"])
    assert (page["more"], older["turns"]) == (True, [first.turn])
    assert [each["id"] for each in member.call("GET", "/api/chat/threads")["items"]] == ["mine"]


def test_the_same_request_again_is_the_same_turn(member):
    body = run_input("hello", "again")
    for _ in range(2):
        with streaming(member, body) as events:
            assert Run(list(events)).text.startswith("Hello! I'm")
    assert len(member.call("GET", "/api/chat/threads/again")["turns"]) == 1


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (run_input("  "), 422, "empty_message"),
        (run_input("a" * 30_001), 413, "max_message_characters"),
        (run_input("hi", language="fr"), 422, "invalid_request"),
        (run_input("hi \ud800"), 422, "invalid_request"),
        (run_input("hi") | {"messages": []}, 422, "no_message"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_message_is_refused_with_its_cause(admin, body, status, code):
    answer = admin.http.post("/api/chat", content=json.dumps(body), headers={"content-type": "application/json"})
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_the_example_expert_is_routed_to_from_its_own_process(stack, member):
    with expert_process(stack, ROOT / "examples/experts/readability"):
        run = ask(member, "Is this easy to read: The cat sat on the mat.")
        assert (run.experts, run.turn["tasks"][0]["data"]) == (["readability"], {"ease": 116})
        assert ask(member, "这段话读起来难吗：It is short.").text.startswith("易读度")


def test_requests_in_one_message_are_merged_and_a_failed_expert_is_named(stack, member, experts):
    run = ask(member, "please zorble name=a, then please quindle name=b")
    assert run.text == "### Worker\n\na() [1]\n\n### Worker\n\nb(a) [2]"
    assert [each["title"] for each in run.reply["citations"]] == ["Source a", "Source b"]
    run = ask(member, "please zorble name=a fail Quixotic and please quindle name=b")
    assert (run.turn["status"], run.text) == ("partial", "b() [1]\n\n**Worker** could not finish: it met an error.")
    assert ask(member, "/work name=a fail").events[-1]["type"] == "RUN_ERROR"
    assert "Quixotic" not in logs(stack)


def test_a_reply_goes_on_unheard_and_another_gateway_tells_it_from_the_start(stack, member, experts, tmp_path):
    with streaming(member, run_input(f"/work name=a gate={tmp_path}/open", "t")) as events:
        until_text(events)
    assert member.http.post("/api/chat", json=run_input("hi", "t")).json()["code"] == "thread_busy"
    other = client_of(stack, [name for name in stack.services if name.startswith("gateway")][1], member.key)
    with streaming(other, path="/api/chat/threads/t/events") as events:
        assert until_text(events)["delta"] == "a()"
        (tmp_path / "open").touch()
        assert Run(list(events)).reply["text"] == "a() [1]"


def test_a_killed_supervisor_resumes_and_repeats_no_finished_task(stack, member, experts, tmp_path):
    message = f"please zorble name=a, then please quindle name=b gate={tmp_path}/open , then please zorble name=c"
    with streaming(member, run_input(message)) as events:
        eventually(lambda: [task["attempts"] for task in stored_tasks(stack, member)] == [1, 1, 0])
        stack.services["supervisor"].send(signal.SIGKILL)
        (tmp_path / "open").touch()
        assert "c(a,b)" in Run(list(events)).text
    assert [task["attempts"] for task in stored_tasks(stack, member)] == [1, 1, 1]
    await_all_ready(stack)


def test_an_action_waits_for_a_yes_and_so_does_what_depends_on_it(member, experts, tmp_path):
    message = f"please frobnicate file={tmp_path}/f , then please zorble name=b"
    asked = ask(member, message, "t")
    assert asked.events[-1]["outcome"]["interrupts"][0]["message"] == asked.text == "Shall I write it?"
    assert "not done" in ask(member, "no thanks", "t").text
    late = [{"interruptId": asked.turn["id"], "status": "resolved", "payload": {"approved": True}}]
    assert member.http.post("/api/chat", json=run_input("", "t", late)).json()["code"] == "not_asked"
    ask(member, message, "t")
    assert not (tmp_path / "f").exists()
    assert "b(written)" in ask(member, "Yes, please", "t").text
    ask(member, "yes", "t")
    assert (tmp_path / "f").read_text() == "done\n"


def test_deleting_a_thread_in_mid_turn_leaves_nothing(stack, member, experts):
    account = member.account["id"]

    async def on_the_bus(bus):
        infos = [await bus.jetstream.stream_info(name, subjects_filter=">") for name in STREAMS]
        return [subject for info in infos for subject in info.state.subjects or {} if account in subject]

    with streaming(member, run_input("/work name=a sleep=60", "t")) as events:
        until_text(events)
        assert on_bus(stack, on_the_bus)
        assert Member(stack).http.delete("/api/chat/threads/t").status_code == 404
        member.call("DELETE", "/api/chat/threads/t")
        list(events)
    assert not any(database(stack)[name].find_one({"account": account}) for name in ("threads", "turns"))
    eventually(lambda: not on_bus(stack, on_the_bus))


def test_a_turn_is_one_trace_and_its_first_token_is_timed(stack, member, collector):
    turn = ask(member, "hello").turn["id"]

    def trace():
        trace_id = next((span.trace_id for _, span in collector.spans if turn in str(span.attributes)), None)
        found = {span.name: span for _, span in collector.spans if span.trace_id == trace_id}
        return found if found.keys() >= {"POST /api/chat", "supervisor-turns", "plan", "expert-greeting"} else None

    found = eventually(trace)
    known = {span.span_id for span in found.values()}
    assert [name for name, span in found.items() if span.parent_span_id not in known] == ["POST /api/chat"]
    assert "bandwise_chat_first_token_seconds_count 0.0" not in (metrics := member.http.get("/metrics").text)
    assert "bandwise_chat_first_token_seconds_count" in metrics


def test_the_command_holds_a_conversation(stack, member):
    environment = os.environ | {"BANDWISE_URL": stack.state.url, "BANDWISE_API_KEY": member.key}
    command = [sys.executable, "-c", "import sys, bandwise_cli.main as m; sys.exit(m.main())", "chat", "--thread", "t"]
    done = subprocess.run(command, input="hello\n你好\n", env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("Hello! I'm") and "又见面了" in done.stdout and "local engine" in done.stdout


def test_after_a_crash_a_task_is_told_again_but_an_action_is_never_repeated(stack, member, experts, tmp_path):
    ask(member, f"/act hang file={tmp_path}/f", "action")
    with (
        streaming(member, run_input("yes", "action")) as acting,
        streaming(member, run_input(f"/work name=a gate={tmp_path}/open")) as working,
    ):
        first = until_text(working)
        eventually((tmp_path / "f").exists)
        experts.kill()
        (tmp_path / "open").touch()
        on_bus(stack, lambda bus: bus.jetstream.purge_stream(TASKS))  # and the bus loses the tasks too
        with expert_process(stack):
            again, acted = Run([first, *working]), Run(list(acting))
    assert (again.text, len(again.of("CUSTOM"))) == ("a() [1]", 1)
    assert "outcome is unknown" in acted.text
    assert (tmp_path / "f").read_text() == "done\n"
