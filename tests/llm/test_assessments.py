import base64
import json
import os
import random
import subprocess
import sys
import threading
from pathlib import Path
from statistics import pstdev

import pytest
from scripted_llm import KEY, Reply, agent_of, essay_of, reading
from support import ESSAY, EXAMPLES, SHORT, anonymous, bands, eventually, logs, warnings

from benchmarks.stacks import Member, client_of, scratch_stack


@pytest.fixture(scope="module")
def stack(llm):
    chosen = {"llm_base_url": llm.url, "llm_model": "deepseek-flash", "llm_api_key": KEY, "llm_vision": True}
    with scratch_stack(llm_timeout=8, llm_concurrency=4, log_level="debug", **chosen) as running:
        yield running


def revised(member, assessment, status):
    def check():
        found = member.call("GET", f"/api/assessments/{assessment['id']}")
        return found if found["status"] == status else None

    return eventually(check)


def test_the_local_report_comes_first_and_four_parallel_readings_refine_it(member, llm, mark):
    gate = threading.Event()

    def script(request):
        finding = {"quote": "hard and badly paid", "category": "logic", "explanation": "请给出证据。"}
        advice = {
            "criterion": "task_response",
            "title": "更具体",
            "quote": "Another reason is education.",
            "better": "Schooling draws them too.",
            "why": "更自然。",
        }
        reply = reading(request, 8.5, findings=[finding, finding | {"quote": "not in the essay"}], suggestions=[advice])
        reply.gate = gate
        return reply

    llm.play(script)
    provisional = revised(member, member.call("POST", "/api/assessments", ESSAY | {"language": "zh"}), "provisional")
    eventually(lambda: llm.open == 4)
    gate.set()
    final = member.ended(provisional)
    assert provisional["report"] == mark(**ESSAY, language="zh")["report"]
    assert final["status"] == "complete" and bands(final)[0] > bands(provisional)[0]
    assert {(agent["engine"], agent["model"]) for agent in final["agents"].values()} == {("llm", "deepseek-flash")}
    assert final["report"]["llm_usage"] == {"input_tokens": 400, "output_tokens": 80}
    assert [h["text"] for h in final["report"]["highlights"] if h["message"] == "请给出证据。"] == [
        "hard and badly paid"
    ]
    assert "更具体" in [suggestion["title"] for suggestion in final["report"]["suggestions"]]
    assert final["report"]["rewrite"].endswith("This matters a great deal.")
    assert "logic" not in {item["code"] for item in final["report"]["not_judged"]}
    assert all("Simplified Chinese" in request["messages"][0]["content"] for request in llm.requests)


def test_band_nine_for_everything_moves_one_band_at_most_and_lifts_no_cap(member, llm, mark):
    llm.play(lambda request: reading(request, 9, reasons={"grammar_accuracy": ["Flawless."]}))
    weak = EXAMPLES["band4_opinion"]
    result = member.assess(**weak)
    assert all(0 <= after - before <= 1 for before, after in zip(bands(mark(**weak)), bands(result), strict=True))
    assert "Flawless." not in result["report"]["grammar_accuracy"]["reason_bullets"]
    assert (
        member.assess(essay=ESSAY["essay"], prompt=EXAMPLES["band9_views"]["prompt"])["report"]["task_response"][
            "score"
        ]
        <= 2
    )
    llm.play(lambda request: reading(request, 9))
    assert bands(member.assess(essay="Much too short.")) == [1] * 5 and llm.requests == []


def test_a_repeat_is_free_and_the_same_but_only_within_an_account_and_a_language(stack, member, llm):
    llm.play(lambda request: reading(request, 9))
    first = member.assess(**SHORT)
    llm.play(lambda request: reading(request, 2))
    second = member.assess(essay=f"A Title\n{SHORT['essay']}")
    assert (bands(second), llm.requests) == (bands(first), [])
    assert second["report"]["llm_usage"] == {"input_tokens": 0, "output_tokens": 0}
    member.assess(**SHORT, language="zh")
    Member(stack).assess(**SHORT)
    assert len(llm.requests) == 8


def noisy(centre, seed):
    def script(request):
        rng = random.Random(f"{seed} {agent_of(request)}")
        return reading(request, lambda _: min(9, centre + rng.choice((-1, -0.5, 0, 0.5, 1))))

    return script


def test_a_band_of_noise_barely_moves_ten_uncached_repeats(member, llm):
    for example, centre in zip(EXAMPLES.values(), (4, 6, 8, 7, 7), strict=False):
        overalls = []
        for repeat in range(10):
            llm.play(noisy(centre, (centre, repeat)))
            result = member.assess(**example)
            overalls.append(bands(result)[0])
            member.call("DELETE", f"/api/assessments/{result['id']}")
            assert len(llm.requests) == 4
        assert max(overalls) - min(overalls) <= 0.5 and pstdev(overalls) <= 0.15 + 1e-9


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=402), "no credit"),
        (Reply(status=401), "key was refused"),
        (Reply(delay=600), "did not answer in time"),
        (Reply('{"bands": {"task_response": 9', finish="length"), "cut short"),
        (Reply("  "), "empty or not in the form"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failing_llm_leaves_the_local_report_and_a_warning(stack, member, llm, mark, reply, cause):
    llm.play(reply)
    result = member.assess(**SHORT)
    assert (result["status"], bands(result)) == ("complete", bands(mark(**SHORT)))
    assert cause in warnings(result)["llm_failed"]
    assert {agent["engine"] for agent in result["agents"].values()} == {"local"}
    assert KEY not in json.dumps(result) + logs(stack)
    llm.play(reading)
    assert "llm_failed" not in warnings(member.assess(**SHORT))  # a failure is not cached


def test_a_key_that_the_llm_echoes_is_not_shown(member, llm):
    llm.play(lambda request: reading(request, findings=[{"quote": "Nowadays", "explanation": f"See {KEY}."}]))
    assert "See ***." in (shown := json.dumps(member.assess(**SHORT))) and KEY not in shown


def test_a_batch_leaves_llm_slots_for_a_single_essay(member, llm):
    gate = threading.Event()

    def script(request):
        reply = reading(request)
        reply.gate = None if "Urgent" in essay_of(request) else gate
        return reply

    llm.play(script)
    batch = member.call("POST", "/api/batches", {"essays": [{"essay": f"{SHORT['essay']} {n}."} for n in range(6)]})
    eventually(lambda: llm.open == 12)
    single = member.assess(essay=f"Urgent news. {SHORT['essay']}")
    assert member.call("GET", f"/api/batches/{batch['id']}")["finished"] == 0
    gate.set()
    assert single["status"] == "complete" and "llm_failed" not in warnings(single)
    eventually(lambda: member.call("GET", f"/api/batches/{batch['id']}")["status"] == "complete")


def test_a_vision_model_is_shown_the_chart(member, llm):
    llm.play(reading)
    image = "data:image/png;base64," + base64.b64encode(b"\x89PNG" + os.urandom(2_000_000)).decode()
    result = member.assess(**EXAMPLES["chart"], chart_image=image)
    assert [agent_of(request) for request in llm.requests if image in json.dumps(request)] == ["discourse"]
    assert "figures" not in {item["code"] for item in result["report"]["not_judged"]}
    refused = member.http.post("/api/assessments", json=SHORT | {"chart_image": f"{llm.url}/chart.png"})
    assert refused.status_code == 422 and "data URL" in refused.json()["detail"]


def test_tokens_are_in_the_metrics(stack, llm):
    llm.play(reading)
    client_of(stack).assess(**SHORT)
    assert 'bandwise_llm_tokens_total{direction="input"}' in anonymous(stack, "scoring").get("/metrics").text


@pytest.mark.parametrize(
    ("reply", "code", "said"), [(Reply('{"ok": true}'), 0, "answered in"), (Reply(status=402), 1, "Top up")]
)
def test_the_doctor_checks_the_endpoint(stack, llm, tmp_path, reply, code, said):
    llm.play(reply)
    command = [Path(sys.executable).with_name("bandwise"), "doctor"]
    result = subprocess.run(command, env=stack.environment, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == code and said in result.stdout and KEY not in result.stdout + result.stderr
    assert "ok     services: ready" in result.stdout
