"""Whole turns with a scripted LLM."""

import json
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from browsing import WEB
from chatting import Run, ask, expert_process, run_input, streaming
from scripted_llm import Reply, chat_stage, reading
from support import eventually

from benchmarks.stacks import Member
from scripts.web import path_with_node

SMALL_TALK = "/speak hello"


@pytest.fixture(scope="module", autouse=True)
def experts(llm_stack, model):
    with expert_process(llm_stack, model=model):
        yield
    model.play(reading)


@pytest.fixture
def learner(llm_stack):
    return Member(llm_stack)


def plan(*tasks):
    steps = [
        {"id": name, "expert": "worker", "goal": f"name={name} {more}", "after": [*after]}
        for name, after, more in tasks
    ]
    return Reply(json.dumps({"tasks": steps}))


def playing(model, **stages):
    """A stage's list of replies is used in order, and its last is repeated."""

    def answer(request):
        replies = stages.get(chat_stage(request), [Reply(status=400)])
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        return reply(request) if callable(reply) else reply

    model.play(answer)


def asked(model, stage):
    return [request for request in model.requests if chat_stage(request) == stage]


def test_text_streams_as_it_comes_without_markup_or_blocked_words(learner, model):
    more = threading.Event()
    pieces = ["<thi", "nk>hm</think>Essex is ", more, "fu", "cking fine.<tool_", 'call>{"a":1}</tool_call>']
    playing(model, expert=[Reply(pieces=pieces, reasoning="Let me see. ")])
    with streaming(learner, run_input(f"{SMALL_TALK}, this shit is so annoying", think=True)) as events:
        heard = []
        while Run(heard).text != "Essex is ":
            heard.append(next(events))
        more.set()
        run = Run([*heard, *events])
    assert run.text == run.reply["text"] == "Essex is ■■■ fine."
    assert "".join(event["delta"] for event in run.of("REASONING_MESSAGE_CONTENT")) == "Let me see. hm"
    assert (run.reply["engine"], run.reply["model"], run.reply["thinking"]) == (
        "llm",
        "deepseek-flash",
        "Let me see. hm",
    )
    (request,) = asked(model, "expert")
    assert not asked(model, "route") and request["thinking"] == {"type": "enabled"}
    assert "annoyed" in request["messages"][0]["content"] and "shit" not in json.dumps(request)


def test_history_is_sent_and_reasoning_is_hidden_unless_asked_for(learner, model):
    playing(model, expert=[Reply("First.", reasoning="private")])
    first = ask(learner, SMALL_TALK, "t")
    ask(learner, "/speak again", "t")
    assert "private" not in json.dumps(first.events)
    assert [each["content"] for each in asked(model, "expert")[1]["messages"][1:3]] == [SMALL_TALK, "First."]


def test_stop_hangs_up_on_the_model_and_keeps_what_was_said(learner, model):
    never = threading.Event()
    playing(model, expert=[Reply(pieces=["So far. ", never, "never"])])
    with streaming(learner, run_input(SMALL_TALK, "t")) as events:
        next(event for event in events if event["type"] == "TEXT_MESSAGE_CONTENT")
        learner.stop_chat("t")
        run = Run(list(events))
    assert (run.turn["status"], run.reply["text"]) == ("stopped", "So far. ")
    assert run.events[-1]["outcome"] == {"type": "cancelled"}
    eventually(lambda: model.hung_up)


def test_independent_tasks_run_together_and_results_are_merged_by_the_model(learner, model, tmp_path):
    waits = f"gate={tmp_path}/open"
    steps = plan(("c", "ab", ""), ("a", "", waits), ("b", "", waits))
    playing(model, plan=[plan(("a", "b", ""), ("b", "a", "")), steps], merge=[Reply("All three [3].")])
    with streaming(learner, run_input("/plan a big goal")) as events:
        next(event for event in events if event.get("stepName") == "Worker (2)")
        (tmp_path / "open").touch()
        run = Run(list(events))
    assert "cycle" in asked(model, "plan")[1]["messages"][-1]["content"]
    assert "c(a,b) [3]" in asked(model, "merge")[0]["messages"][-1]["content"]
    assert (run.text, len(run.reply["citations"])) == ("All three [3].", 3)


def test_an_unsure_message_goes_to_the_model_and_each_complex_goal_gets_its_own_call(learner, model):
    goals = [{"goal": "one", "intent": "complex"}, {"goal": "two", "intent": "complex", "follows": True}]
    playing(
        model,
        route=[Reply(json.dumps({"mood": "upbeat", "requests": goals}))],
        plan=[lambda request: plan((request["messages"][-1]["content"][-3:], "", ""))],
        merge=[Reply("Half a merge", finish=None)],
    )
    run = ask(learner, "ꙮ ᚠᚢᚦ 𓀀")
    assert (len(asked(model, "plan")), run.turn["mood"]) == (2, "upbeat")
    assert run.text == run.reply["text"] == "### Worker\n\none() [1]\n\n### Worker\n\ntwo(one) [2]"


def test_a_plan_that_cannot_be_run_gives_way_to_the_funnel(learner, model):
    playing(model, plan=[Reply(json.dumps({"tasks": [{"id": 1, "expert": "nobody", "goal": "x"}]}))])
    run = ask(learner, "/plan zorble name=a")
    assert run.text == "a() [1]" and "could not plan" in run.reply["notes"][0]


def test_the_official_client_runs_turns_without_complaint(learner, model, tmp_path):
    playing(
        model,
        expert=[Reply("Hi there.", reasoning="A greeting.")],
        plan=[plan(("a", "", "sleep=0.1"), ("b", "", "sleep=0.1"), ("c", "", "fail"))],
        merge=[Reply("Merged.")],
    )
    turns = [SMALL_TALK, "/plan it", f"/act file={tmp_path}/f", "RESUME"]
    script, url = Path(__file__).with_name("official_client.mjs"), str(learner.http.base_url).rstrip("/")
    node = shutil.which("node", path=path_with_node())
    done = subprocess.run([node, script, WEB, url, learner.key, *turns], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert [(each["role"], each["content"]) for each in json.loads(done.stdout) if each["role"] != "user"] == [
        ("reasoning", "A greeting."),
        ("assistant", "Hi there."),
        ("assistant", "Merged.\n\n**Worker** could not finish: it met an error."),
        ("assistant", "Shall I write it?"),
        ("assistant", "Written."),
    ]
