from datetime import date, time
from zoneinfo import ZoneInfo

import pytest
from bandwise_common.settings import SetupError
from bandwise_tools.dates import find_days, find_time
from bandwise_tools.loop import fault_in
from bandwise_tools.matching import Matcher
from bandwise_tools.search.query import query_for
from bandwise_tools.servers.filling import Request, fill
from bandwise_tools.servers.phrases import place_in
from bandwise_tools.skills.library import intent_of, shipped_cards
from tool_stand_ins import web

TODAY = date(2026, 12, 31)  # a Thursday
DAY = {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]}
EVENT = {
    "properties": {
        "title": {"type": "string"},
        "day": DAY,
        "start_time": {"type": "string", "format": "time"},
        "minutes": {"type": "integer"},
    },
    "required": ["title", "day"],
}


def filled(text, schema=EVENT, reading=False, sessions=()):
    return fill(schema, Request(text, TODAY, ZoneInfo("Asia/Shanghai"), reading, list(sessions)))


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("tomorrow's lesson", "2027-01-01"),
        ("the day after tomorrow", "2027-01-02"),
        ("查yesterday的新闻", "2026-12-30"),
        ("明天天气", "2027-01-01"),
        ("大后天", "2027-01-03"),
        ("on Monday", "2027-01-04"),
        ("next Friday", "2027-01-08"),
        ("last Thursday", "2026-12-24"),
        ("下周三", "2027-01-06"),
        ("十二天后", "2027-01-12"),
        ("in two weeks", "2027-01-14"),
        ("20th of March", "2027-03-20"),
        ("三月二十号", "2027-03-20"),
        ("2027-02-30", None),
        ("目前天气如何，以后天天学", None),
        ("一周三次", None),
    ],
)
def test_a_day_is_read(text, day):
    assert [str(found.date) for found in find_days(text, TODAY)] == ([day] if day else [])


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("at 4 pm", time(16)),
        ("12am", time(0)),
        ("at 9:30", time(9, 30)),
        ("at 3", time(15)),
        ("at ten", time(10)),
        ("明晚八点半", time(20, 30)),
        ("上午十点", time(10)),
        ("at 6 in the morning", time(6)),
        ("明早6点", time(6)),
        ("上午十点复习晚上学的词", time(10)),
        ("轻松一点", None),
        ("Task 2 at home", None),
    ],
)
def test_a_time_is_read(text, clock):
    assert find_time(text) == clock


@pytest.mark.parametrize(
    ("asked", "query"),
    [
        ("Search the web for yesterday's education news", "30 December 2026 education news"),
        ("帮我搜一下昨天的教育新闻", "2026年12月30日 的教育新闻"),
        ("What happened on Monday?", "What happened on 28 December 2026"),
        ("find examples of stress in today's society", "examples of stress in today's society"),
    ],
)
def test_a_query_has_dates_in_place_of_relative_days(asked, query):
    assert query_for(asked, TODAY) == query


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("put tomorrow's lesson in my calendar", {"title": "Lesson", "day": "2027-01-01"}),
        ("把明天的课加到日历", {"title": "课", "day": "2027-01-01"}),
        (
            "add a mock test to my calendar on Saturday at 9:30 for 90 minutes",
            {"title": "Mock test", "day": "2027-01-02", "start_time": "09:30:00", "minutes": 90},
        ),
        ("add a mock test tomorrow for 2 hours", {"title": "Mock test", "day": "2027-01-01", "minutes": 120}),
        ("在日历里添加周五下午四点的写作练习", {"title": "写作练习", "day": "2027-01-01", "start_time": "16:00:00"}),
        ('book "Add a comma" tomorrow', {"title": "Add a comma", "day": "2027-01-01"}),
        ("title=Mock test day=2027-02-01 minutes=30", {"title": "Mock test", "day": "2027-02-01", "minutes": 30}),
    ],
)
def test_arguments_are_filled_in_with_no_llm(text, arguments):
    assert filled(text) == (arguments, [])


def test_a_day_that_was_not_said_is_asked_for_and_a_planned_lesson_is_used():
    assert filled("add a mock test to my calendar")[1] == ["day"]
    session = {"date": "2027-01-01", "time": "08:00", "minutes": 30, "title": "Lesson: Articles"}
    assert filled("put tomorrow's lesson in my calendar", sessions=[session])[0] == {
        "title": "Lesson: Articles",
        "day": "2027-01-01",
        "start_time": "08:00:00",
        "minutes": 30,
    }


def test_moments_numbers_and_choices_are_filled_in():
    moment = {"type": "string", "format": "date-time"}
    span = {"properties": {"startTime": moment, "endTime": moment}}
    assert list(filled("tomorrow", span, reading=True)[0].values()) == [
        "2027-01-01T00:00:00+08:00",
        "2027-01-02T00:00:00+08:00",
    ]
    sum_of = {"properties": {"a": {"type": "integer"}, "b": {"type": "number"}, "how": {"enum": ["add", "divide"]}}}
    assert filled("divide 7 by 2.5", sum_of | {"required": ["a", "b"]})[0] == {"a": 7, "b": 2.5, "how": "divide"}


def test_a_place_is_found():
    asked = [
        "what is the weather in New York ?",
        "my exam in Beijing",
        "Leeds weather",
        "上海 天气怎么样",
        "出门要带伞吗",
    ]
    assert list(map(place_in, asked)) == ["New York", "Beijing", "Leeds", "上海", None]


def test_a_reference_in_a_schema_is_not_fetched():
    with web() as outside:
        assert fault_in({}, {"$ref": f"{outside.url}/skill.zip"}) is None
        assert outside.hosts == []
    assert "'title' is a required" in fault_in({}, EVENT)


def test_skills_are_matched_by_meaning_and_else_by_keywords():
    def missing():
        raise SetupError

    skills, whole, bare = [intent_of(card) for card in shipped_cards().values()], Matcher(), Matcher(missing)
    reworded = "Arrange a weekly routine until test day"
    assert whole.ranked(reworded, skills)[0].name == "study-plan"
    assert bare.ranked(reworded, skills) == whole.ranked("Who won the cup final?", skills) == []
    assert bare.ranked("something on tldraw please", skills)[0].name == "essay-outline-tldraw"
    assert whole.ranked("把这些数据画成柱状图", skills)[0].name == "task1-chart"
