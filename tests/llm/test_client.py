import asyncio

import pytest
from bandwise_cli.launcher.child import free_port
from bandwise_common.llm import client as client_module
from bandwise_common.llm.client import LlmClient, Meter
from bandwise_common.llm.failures import CircuitBreaker, LlmError
from bandwise_common.report import Usage
from bandwise_common.settings import Settings
from langchain_core.messages import HumanMessage, ToolMessage
from pydantic import BaseModel
from scripted_llm import KEY, Reply

GOOD = Reply('{"band": 6.5}')
QUESTION = [HumanMessage("Reply in json.")]


class Verdict(BaseModel):
    band: float
    note: str = ""


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(client_module, "BACKOFF_SECONDS", (0.01, 0.01, 0.01))


def client(llm, **changes):
    chosen = {
        "llm_base_url": llm.url,
        "llm_model": "deepseek-flash",
        "llm_api_key": KEY,
        "llm_extra_body": {},
    } | changes
    return LlmClient(Settings(_env_file=None, **chosen))


async def outcome(llm_client, meter=None):
    try:
        return (await llm_client.structured(QUESTION, Verdict.model_validate, meter or Meter(Usage()))).band
    except LlmError as error:
        return error.cause


def ask(llm, *script, **changes):
    llm.play(*script)
    return asyncio.run(outcome(client(llm, **changes))), len(llm.requests)


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{"band": 6.5}\n```',
        'Here is my view [briefly]: {"band": 6.5} I hope that helps!',
        '{"band": 6.5,}',
        '<think>Perhaps {"band": 2}?</think>\n{"band": 6.5}',
        "{'band': '6.5'}",
    ],
)
def test_a_wrapped_or_sloppy_object_is_read_at_the_first_try(llm, text):
    assert ask(llm, Reply(text)) == (6.5, 1)


@pytest.mark.parametrize(
    "text", ["   ", "I cannot say.", '{"band": "high"}', '<think>{"band": 2}', "[" * 5000], ids=lambda t: t[:20]
)
def test_an_unusable_reply_gets_one_more_try(llm, text):
    assert ask(llm, Reply(text), GOOD) == (6.5, 2)
    assert ask(llm, Reply(text)) == ("unusable", 2)


@pytest.mark.parametrize(
    "reply", [Reply('{"band": 6', finish="length"), Reply("", finish="length"), Reply('{"band": 6', finish=None)]
)
def test_a_reply_that_was_cut_short_is_a_failure(llm, reply):
    assert ask(llm, reply)[0] == "cut_short"


@pytest.mark.parametrize(("status", "cause"), [(429, "rate_limited"), (500, "server_error"), (503, "server_error")])
def test_a_passing_fault_is_retried_a_few_times(llm, status, cause):
    assert ask(llm, Reply(status=status), GOOD) == (6.5, 2)
    assert ask(llm, Reply(status=status)) == (cause, 4)


@pytest.mark.parametrize(
    ("status", "cause"), [(400, "refused"), (401, "bad_key"), (402, "no_credit"), (404, "not_found"), (422, "refused")]
)
def test_a_lasting_fault_is_never_retried(llm, status, cause):
    assert ask(llm, Reply(status=status)) == (cause, 1)


def test_openais_empty_quota_is_no_credit(llm):
    assert ask(llm, Reply(status=429, error_code="insufficient_quota")) == ("no_credit", 1)


def test_retry_after_is_obeyed_or_else_the_call_ends(llm):
    assert ask(llm, Reply(status=429, headers={"Retry-After": "1"}), GOOD) == (6.5, 2)
    assert llm.times[1] - llm.times[0] >= 1
    assert ask(llm, Reply(status=429, headers={"Retry-After": "3600"}), GOOD) == ("rate_limited", 1)


def test_keep_alives_are_skipped_and_do_not_extend_the_limit(llm):
    assert ask(llm, Reply(GOOD.text, delay=0.3)) == (6.5, 1)
    assert ask(llm, Reply(GOOD.text, delay=600), llm_timeout=1)[0] == "timeout"


def test_a_closed_port_is_unreachable(llm):
    assert ask(llm, GOOD, llm_base_url=f"http://127.0.0.1:{free_port()}") == ("unreachable", 0)


def test_calls_are_capped_and_tokens_counted(llm):
    async def many():
        shared = client(llm, llm_concurrency=3)
        return await asyncio.gather(*(outcome(shared, meter) for _ in range(9)))

    meter = Meter(Usage())
    llm.play(Reply(GOOD.text, delay=0.5))
    assert asyncio.run(many()) == [6.5] * 9
    assert (llm.most_open, meter.usage) == (3, Usage(input_tokens=900, output_tokens=180))


def test_the_breaker_stops_calling_a_failing_endpoint(llm):
    async def one_by_one():
        shared = client(llm)
        return {await outcome(shared) for _ in range(9)}

    llm.play(Reply(status=402))
    assert (asyncio.run(one_by_one()), len(llm.requests)) == ({"no_credit"}, 5)


def test_the_breaker_lets_one_call_try_after_its_rest(monkeypatch):
    clock, breaker = [0.0], CircuitBreaker(failures=1, rest_seconds=30)
    monkeypatch.setattr("bandwise_common.llm.failures.time.monotonic", lambda: clock[0])
    breaker.record("timeout")
    clock[0] = 31
    breaker.admit()
    with pytest.raises(LlmError):
        breaker.admit()
    breaker.record(None)
    breaker.admit()


def test_marking_turns_deepseeks_thinking_off_and_extra_fields_have_the_last_word(llm):
    ask(llm, GOOD, llm_extra_body={"temperature": None, "seed": 7})
    assert llm.requests[0]["thinking"] == {"type": "disabled"}
    assert "temperature" not in llm.requests[0] and llm.requests[0]["seed"] == 7


def test_a_tool_loop_streams_reasoning_and_sends_it_back(llm):
    tool = {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {}}}}
    heard = []

    async def loop():
        shared, meter = client(llm), Meter(Usage())
        options = {"tools": [tool], "thinking": True, "listener": lambda *piece: heard.append(piece)}
        first = await shared.complete(QUESTION, meter, **options)
        assert [(call["name"], call["args"]) for call in first.tool_calls] == [("count", {"word": "the"})]
        return await shared.complete([*QUESTION, first, ToolMessage("7", tool_call_id="call-1")], meter, **options)

    call = {"name": "count", "arguments": '{"word": "the"}'}
    llm.play(Reply(reasoning="I should count.", tool_call=call, finish="tool_calls"), Reply("Seven."))
    assert asyncio.run(loop()).text == "Seven."
    assert heard == [("reasoning", "I should count."), ("text", "Seven.")]
    assert llm.requests[1]["messages"][1]["reasoning_content"] == "I should count."
