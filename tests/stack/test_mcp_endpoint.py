"""/mcp, through the official client."""

import pytest
from campus_support import with_mcp
from support import ESSAY, SHORT, anonymous, eventually, logs

from benchmarks.stacks import Member, client_of


def call(client, tool, *, fails=False, mode="auto", **arguments):
    url = str(client.http.base_url.join("/mcp"))
    key = client.http.headers["authorization"].removeprefix("Bearer ")
    result = with_mcp(url, key, lambda mcp: mcp.call_tool(tool, arguments), mode=mode)
    assert result.is_error == fails, result.content
    return result.content[0].text, result.structured_content


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_assesses_an_essay_in_the_callers_account(member, mode):
    text, assessment = call(member, "assess_essay", mode=mode, essay=ESSAY["essay"], prompt=ESSAY["prompt"])
    assert assessment["status"] == "complete"
    assert assessment == member.call("GET", f"/api/assessments/{assessment['id']}")
    assert text.startswith(f"### Overall band {assessment['report']['overall']:.1f}")
    assert assessment["id"] in text
    _, progress = call(member, "read_progress", mode=mode)
    assert [point["id"] for point in progress["points"]] == [assessment["id"]]


def test_another_key_sees_nothing_of_it_and_any_replica_answers(stack, member):
    own = member.assess(**SHORT)["id"]
    assert (
        "总分" in call(client_of(stack, "gateway-2", member.key), "get_assessment", assessment_id=own, language="zh")[0]
    )
    other = Member(stack)
    assert "not_found" in call(other, "get_assessment", fails=True, assessment_id=own)[0]
    assert "not_found" in call(other, "assess_essay", fails=True, revises=own, **SHORT)[0]
    assert call(other, "read_progress", caller=member.account)[1]["points"] == []


def test_it_needs_a_key_and_says_which_tools_only_read(stack, member):
    assert anonymous(stack).post("/mcp", json={}).status_code == 401
    tools = with_mcp(f"{stack.state.url}/mcp", member.key, lambda mcp: mcp.list_tools()).tools
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == {
        "assess_essay": False,
        "get_assessment": True,
        "search_course": True,
        "read_progress": True,
    }
    assert 'route="POST /mcp",status="200"' in anonymous(stack).get("/metrics").text


def test_the_course_is_searched(member):
    found = eventually(lambda: call(member, "search_course", query="how do I write an overview?")[1]["passages"])
    assert any("overview" in passage["lesson"] for passage in found)
    assert call(member, "search_course", query="recipe for lamb biryani")[0] == "Nothing relevant was found."


def test_bad_input_is_refused_with_its_cause_and_is_not_logged(stack, member):
    assert "empty_essay" in call(member, "assess_essay", fails=True, essay=" ")[0]
    assert "BANDWISE_MAX_ESSAY_CHARACTERS" in call(member, "assess_essay", fails=True, essay="word " * 7000)[0]
    assert "NUL" in call(member, "assess_essay", fails=True, essay="quixotry\0")[0]
    assert "task" in call(member, "assess_essay", fails=True, essay="A word.", task="quixotry")[0]
    headers = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
    for body in (
        b"{quixotry",
        b'{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": ["quixotry"]}}',
    ):
        answer = member.http.post("/mcp", content=body, headers=headers)
        assert answer.status_code < 500 and "error" in answer.json()
    assert member.http.get("/mcp", headers=headers).status_code == 405
    assert "quixotry" not in logs(stack)
    assert member.call("GET", "/api/assessments")["items"] == []
