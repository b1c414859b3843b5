import json
from datetime import datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from browsing import PHONE, assert_usable
from campus_support import running_campus
from icalendar import Calendar
from playwright.sync_api import expect
from scripted_llm import Reply, reading
from support import eventually
from tool_stand_ins import KEY, connected, intents, library_server, web, word_cards

from benchmarks.stacks import Member, client_of

REQUEST = "make me a study plan and put tomorrow's lesson in my calendar"


def distant_zone():
    """One where the date differs from the server's, and where it is not about to change."""
    return ZoneInfo("Etc/GMT+12" if datetime.now(ZoneInfo("UTC")).hour < 11 else "Etc/GMT-14")


def send(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.get_by_role("button", name="Send").click()


def tutor_with_tools(request):
    """It knows the date only from its prompt, and the lesson only from the plan."""
    system, last = request["messages"][0]["content"], request["messages"][-1]["content"]
    if "timetable of a study plan" in system:
        return Reply(json.dumps({"minutes": 30}))
    if "tools" not in request:
        return Reply("{}")
    if "calls_made" in last:
        return Reply("It is in your calendar.")
    today = datetime.strptime(system.split("It is now ")[1].split()[1], "%Y-%m-%d")
    event = {"title": last.split("| [")[1].split("]")[0], "day": f"{today + timedelta(1):%F}", "minutes": 30}
    return Reply(tool_call={"name": "create_calendar_event", "arguments": json.dumps(event)}, finish="tool_calls")


@pytest.fixture(params=["stack", "llm_stack"])
def either_stack(request, collector, model):
    model.play(tutor_with_tools)
    yield request.getfixturevalue(request.param), request.param == "llm_stack"
    model.play(reading)


def test_one_message_runs_a_skill_and_puts_tomorrows_lesson_in_the_calendar(either_stack, visit):
    (stack, has_llm), person, zone = either_stack, uuid4().hex, distant_zone()
    admin, member = client_of(stack), Member(stack)
    admin.call("PUT", f"/api/admin/dingtalk/users/{member.account['id']}", {"user_id": person})
    with running_campus() as campus, connected(admin, campus.url, campus.key):
        page = visit(member, "/chat", timezone_id=zone.key)
        send(page, REQUEST)
        with page.expect_download() as download:
            page.get_by_role("link", name="study-plan.ics").click()
        assert not campus.dingtalk.calendars.get(person)
        assert_usable(page)
        page.get_by_role("button", name="Yes, do it").click()
        expect(page.get_by_role("article").last).to_contain_text(
            "It is in your" if has_llm else "Added to your calendar"
        )
        (event,) = campus.dingtalk.calendars[person]
    first = Calendar.from_ical(download.value.path().read_bytes()).events[0]
    start = datetime.fromisoformat(event["start"]["dateTime"])
    assert start.astimezone(zone).date() == datetime.now(zone).date() + timedelta(1)
    assert (start, event["summary"]) == (first.start, first.summary)
    assert first.duration == timedelta(minutes=30 if has_llm else 45)


def test_a_spreadsheet_is_attached_and_shown_as_a_chart(member, visit):
    page = visit(member, "/chat", viewport=PHONE)
    sheet = {"name": "trips.csv", "mimeType": "text/csv", "buffer": b"Mode,2000,2010,2020\nBus,30,25,12\nBike,5,9,21"}
    page.get_by_role("textbox", name="Message").fill("Turn this spreadsheet into a Task 1 exercise")
    with page.expect_response("**/api/files?*"):
        page.get_by_label("Attach").set_input_files(sheet)
    eventually(lambda: "/api/files/" in page.get_by_role("textbox", name="Message").input_value())
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("img", name="task-1-chart.svg")).to_have_js_property("naturalWidth", 820)
    expect(page.get_by_role("article").last).to_contain_text("Bike had overtaken Bus by 2020")
    assert_usable(page)


def test_an_admin_runs_the_configuration_centre_and_a_learner_does_not_see_it(admin, member, visit):
    page = visit(admin, "/admin")

    def open_tab(name):
        assert_usable(page)
        page.get_by_role("navigation", name="Configuration centre").get_by_role("link", name=name).click()

    def remove(name):
        line = page.get_by_role("listitem").filter(has_text=name)
        line.get_by_role("button", name="Remove").click()
        page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        expect(line).to_have_count(0)

    expect(page.get_by_role("listitem").filter(has_text="gateway")).to_contain_text("2 of 2 ready")
    expect(page.get_by_role("region", name="Experts")).to_contain_text("Web search")
    open_tab("MCP servers")
    with library_server() as library, web() as outside:
        for label, value in {"Name": "Library", "Address": library.url, "Secret, if": KEY}.items():
            page.get_by_label(label).fill(value)
        page.get_by_role("button", name="Add and test").click()
        expect(page.get_by_text("Connected")).to_be_visible()
        expect(page.get_by_label("Secret, if")).to_have_value("")
        library.down = True
        page.get_by_role("button", name="Test", exact=True).click()
        expect(page.get_by_text("Unreachable")).to_be_visible()
        remove("Library")

        open_tab("Web search")
        page.get_by_label("Address").fill(f"{outside.url}/good")
        page.get_by_role("button", name="Add", exact=True).click()
        page.get_by_role("button", name="Test").click()
        expect(page.get_by_text("Pages found: 1")).to_be_visible()
        remove("SearXNG")

    open_tab("Skills")
    for data, said in ((b"PK broken", "The zip is damaged"), (word_cards(), "Installed word-cards.")):
        page.get_by_label("Choose files").set_input_files(
            {"name": "s.zip", "mimeType": "application/zip", "buffer": data}
        )
        expect(page.get_by_text(said)).to_be_visible()
    remove("gap-fill flashcards")
    eventually(lambda: "word-cards" not in intents(admin))
    open_tab("Accounts")
    expect(page.get_by_text(member.account["name"])).to_be_visible()
    expect(visit(member, "/admin/servers").get_by_role("heading", name="This page is for admins")).to_be_visible()
