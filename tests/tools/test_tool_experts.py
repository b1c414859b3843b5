import json
from uuid import uuid4

import pytest
from chatting import ask
from scripted_llm import Reply, reading
from support import eventually, logs, stopped
from tool_stand_ins import (
    KEY,
    connected,
    dead_address,
    intents,
    library_server,
    manifest,
    searching,
    web,
    word_cards,
    zipped,
)

from benchmarks.stacks import Member, client_of


@pytest.fixture(scope="module")
def running_library():
    with library_server() as held:
        yield held


@pytest.fixture
def library(running_library):
    vars(running_library).update(calls=[], delay=0, down=False)
    return running_library


@pytest.fixture(scope="module")
def running_web():
    with web() as held:
        yield held


@pytest.fixture
def outside(running_web):
    vars(running_web).update(asked=[], hosts=[])
    return running_web


@pytest.fixture
def scripted(llm_stack, model):
    yield client_of(llm_stack), Member(llm_stack)
    model.play(reading)


def calling(name, /, **arguments):
    return Reply(tool_call={"name": name, "arguments": json.dumps(arguments)}, finish="tool_calls")


def test_a_server_has_a_state_on_every_gateway_and_its_secret_never_comes_back(stack, admin, library, outside):
    other = client_of(stack, "gateway-2")
    with connected(admin, f"{library.url}?key=in-the-address", "wrong") as server:
        assert (server["state"], server["tools"]) == ("refused", [])
        mended = other.call("PUT", f"/api/admin/mcp-servers/{server['id']}/secret", {"secret": KEY})
        assert {tool["name"]: tool["read_only"] for tool in mended["tools"]}.items() > {("reserve_book", False)}
        assert admin.call("GET", "/api/admin/mcp-servers") == [mended] and mended["state"] == "ok"
        eventually(lambda: f"{server['name']}/find_shelf" in intents(other), 4)
        assert (
            admin.http.post("/api/admin/mcp-servers", json={"name": server["name"], "url": library.url}).status_code
            == 409
        )
        seen = json.dumps(mended) + admin.http.get("/api/account/export").text + logs(stack)
        assert KEY not in seen and "in-the-address" not in seen
    with dead_address() as nowhere, connected(admin, nowhere) as dead, connected(admin, outside.url) as wrong:
        assert (dead["state"], wrong["state"]) == ("unreachable", "not_mcp")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("mcp-servers", {"name": "a", "url": "ftp://a.test"}),
        ("mcp-servers", {"name": "a", "url": "http://[", "secret": "line\r\nbreak"}),
        ("search-providers", {"kind": "searxng"}),
        ("search-providers", {"kind": "mcp"}),
        ("skills/fetch", {"url": "nothing"}),
    ],
)
def test_bad_settings_are_refused(admin, path, body):
    assert admin.http.post(f"/api/admin/{path}", json=body).status_code == 422


def test_a_read_runs_at_once_and_a_change_only_after_a_yes(admin, member, library):
    assert "No outside tool" in ask(member, "/tool reserve a book").text
    with connected(admin, library.url):
        assert ask(member, 'On which shelf of the library is the book "Emma"?').text == "Emma is on shelf 12."
        for answer in ("no", "yes"):
            assert "title: Emma" in ask(member, 'Reserve the book "Emma" at the library', "t").reply["question"]
            assert library.calls == [("find_shelf", "Emma")]
            last = ask(member, answer, "t")
        ask(member, "yes", "t")
    assert last.text == "Reserved Emma." and library.calls[1:] == [("reserve_book", "Emma")]


def test_a_slow_or_dead_server_is_skipped_and_a_change_is_never_retried(admin, member, library):
    with connected(admin, library.url, timeout=2) as server:
        ask(member, '/tool reserve_book "Emma"', "t")
        library.delay = 2.5
        assert "outcome is unknown" in ask(member, "yes", "t").text
        assert library.calls == [("reserve_book", "Emma")]
        slow = ask(member, '/tool find_shelf "Emma"').reply["notes"]
        library.down = True
        dead = ask(member, '/tool reserve_book "Emma"').reply
        assert slow == [f"{server['name']} was skipped: it did not answer in time."]
        assert dead["notes"] == [f"{server['name']} was skipped: it cannot be reached."] and not dead["question"]
        assert admin.call("GET", "/api/admin/mcp-servers")[0]["state"] == "unreachable"


def test_an_llm_mends_its_arguments_and_cannot_skip_or_repeat_a_confirmation(scripted, model, library):
    admin, member = scripted
    with connected(admin, library.url):
        model.play(
            calling("find_shelf", title=5), calling("find_shelf", title="Emma"), calling("reserve_book", title="Emma")
        )
        assert ask(member, "/tool get me Emma", "t").reply["question"]
        told = [message["content"] for message in model.requests[-1]["messages"] if message["role"] == "tool"]
        assert "Not run" in told[0] and told[1] == "Emma is on shelf 12." and len(library.calls) == 1
        done = ask(member, "yes", "t").reply
        assert (done["text"], done["question"], library.calls[1:]) == (
            "Reserved Emma.",
            None,
            [("reserve_book", "Emma")],
        )

        model.play(calling("find_shelf", title="again"))
        assert "limit of 6 steps" in ask(member, "/tool find it").reply["notes"][0]
        assert library.calls.count(("find_shelf", "again")) == 6


def test_search_is_off_at_first_and_then_falls_down_its_chain(admin, member, outside):
    assert "Web search is off" in ask(member, "/search car-free cities").text
    with dead_address() as nowhere:
        chain = [
            {"kind": "searxng", "url": url}
            for url in (f"{outside.url}/slow", nowhere, f"{outside.url}/empty", f"{outside.url}/good")
        ]
        chain[0]["timeout"] = 0.7
        with searching(admin, *chain, {"kind": "duckduckgo", "url": f"{outside.url}/duckduckgo"}) as added:
            reply = ask(member, "Search the web for yesterday's news on car-free cities").reply
            assert [kind for kind, _ in outside.asked] == ["slow", "empty", "good"]
            assert "yesterday" not in outside.asked[0][1] and len(reply["notes"]) == 2
            assert [citation["url"] for citation in reply["citations"]] == ["https://news.example/cars"]
            assert r"Ghent \[cut\](x) its traffic. [1]" in reply["text"]
            admin.call("PUT", "/api/admin/search-providers", {"ids": [each["id"] for each in reversed(added)]})
            assert ask(member, "/search cars").reply["citations"][0]["url"] == "https://duck.example/a"


def test_bing_and_an_mcp_server_search_and_an_llm_cites_them(scripted, model, library, outside):
    admin, member = scripted
    with searching(admin, {"kind": "bing", "url": f"{outside.url}/bing"}) as (bing,):
        assert admin.call("POST", f"/api/admin/search-providers/{bing['id']}/test") == {"found": 1, "problem": None}
    with connected(admin, library.url) as server:
        provider = {"kind": "mcp", "server": server["id"], "tool": "reserve_book"}
        assert admin.http.post("/api/admin/search-providers", json=provider).json()["code"] == "not_a_search_tool"
        with searching(admin, provider | {"tool": "web_search"}):
            model.play(Reply("Oslo did it [1]."))
            reply = ask(member, "/search car-free cities").reply
    assert (reply["text"], library.calls) == ("Oslo did it [1].", [("web_search", "car-free cities")])
    assert [(each["title"], each["url"]) for each in reply["citations"]] == [("From MCP", "https://mcp.example/oslo")]
    assert "Oslo closed its centre" in model.requests[0]["messages"][-1]["content"]


def test_a_skill_is_installed_from_a_url_run_and_removed(stack, admin, member, outside):
    refused = admin.http.post("/api/admin/skills/fetch", json={"url": f"{outside.url}/skill.zip"})
    assert refused.json()["code"] == "private_address" and outside.hosts == []
    admin.call("POST", "/api/admin/skills/fetch", {"url": f"http://localhost:{outside.port}/skill.zip"})
    try:
        eventually(lambda: "word-cards" in intents(admin), 4)
        reply = ask(member, "Make flashcards from this passage: Congestion wastes time.").reply
        if client_of(stack, "gateway-2").call("GET", "/api/admin/skills")["sandbox"]:
            assert member.http.get(reply["links"][0]["url"]).text == "_____ wastes time.\tcongestion\r\n"
        else:
            assert "only in a sandbox" in reply["text"] and reply["links"] == []
    finally:
        admin.call("DELETE", "/api/admin/skills/word-cards")
    eventually(lambda: "word-cards" not in intents(admin), 4)


def test_a_shipped_skill_is_removed_and_restored(admin, member):
    admin.call("DELETE", "/api/admin/skills/task1-chart")
    try:
        assert admin.call("GET", "/api/admin/skills")["removed"] == ["task1-chart"]
        assert "task1-chart" not in ask(member, "Which skills are installed?").text
    finally:
        admin.call("POST", "/api/admin/skills/task1-chart/restore")
    eventually(lambda: "task1-chart" in intents(admin))
    assert "task1-chart" in ask(member, "Which skills are installed?").text


def test_an_attached_spreadsheet_is_charted_only_for_its_owner(stack, member):
    file = member.http.post(
        "/api/files", params={"name": "../销量.csv"}, content="年份,茶\n2019,3\n2020,5".encode("gbk")
    ).json()
    message = f"把这个表格做成一道小作文题 [{file['name']}]({file['url']})"
    reply = ask(member, message, language="zh").reply
    chart = member.http.get(reply["links"][0]["url"])
    assert "茶 从 3（2019）升至 5（2020）" in reply["text"] and "茶" in chart.text and "/" not in file["name"]
    assert chart.headers["content-disposition"].startswith("attachment")
    assert ask(Member(stack), message, language="zh").reply["links"] == []
    assert member.http.post("/api/files", params={"name": "large"}, content=bytes(10_000_001)).status_code == 413


def test_an_llm_is_given_a_skill_only_when_it_is_used(scripted, model):
    admin, member = scripted
    notes = {"SKILL.md": manifest("page-maker", "Makes a web page."), "style.md": "Use short words."}
    assert admin.http.post("/api/admin/skills", content=zipped(notes)).status_code == 201
    try:
        page = f"<script>{uuid4().hex}</script>"
        model.play(
            calling("read_file", path="style.md"), calling("write_file", name="../page.html", text=page), Reply("Here.")
        )
        (link,) = ask(member, "/skill page-maker").reply["links"]
        assert "Follow these steps." in model.requests[0]["messages"][0]["content"]
        assert model.requests[1]["messages"][-1]["content"] == "Use short words."
        made = member.http.get(link["url"])
        assert (link["title"], made.text, made.headers["content-type"]) == (
            "page.html",
            page,
            "application/octet-stream",
        )

        parts = [{"heading": name, "points": ["Zoos breed pandas"]} for name in ("For", "Against")]
        model.play(Reply(json.dumps({"question": "Should zoos close?", "paragraphs": parts})))
        reply = ask(member, "Outline an essay on zoos in draw.io").reply
        assert "Zoos breed pandas" in member.http.get(reply["links"][0]["url"]).text and reply["engine"] == "llm"
        assert "Follow these steps." not in json.dumps(model.requests)
    finally:
        admin.call("DELETE", "/api/admin/skills/page-maker")


def test_the_centre_shows_a_service_that_is_down_and_still_takes_changes(stack, admin):
    with stopped(stack, "tools"):
        services = {each["name"]: each["replicas"] for each in admin.call("GET", "/api/admin/services")}
        assert (services["tools"], services["gateway"]) == (0, 2)
        assert admin.http.get("/api/admin/skills").json()["code"] == "tools_unavailable"
        assert admin.http.post("/api/admin/skills", content=word_cards()).status_code == 201
    eventually(lambda: "word-cards" in intents(admin))
    admin.call("DELETE", "/api/admin/skills/word-cards")
