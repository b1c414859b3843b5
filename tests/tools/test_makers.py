import asyncio
import json
from datetime import UTC, date, datetime, time
from io import BytesIO
from xml.etree.ElementTree import fromstring

import pytest
import xlsxwriter
from bandwise_common.experts.task import Task
from bandwise_common.settings import Settings
from bandwise_common.toolbox import ToolboxError
from bandwise_tools.skills.job import Job
from bandwise_tools.skills.learners import Lesson, Studies
from bandwise_tools.skills.makers.choice import maker_for
from bandwise_tools.skills.makers.sheets import Sheets
from bandwise_tools.skills.makers.timetable import read_plan
from icalendar import Calendar
from support import ESSAY

TODAY = date(2027, 3, 22)  # a Monday, six days before Britain's clocks change
SVG = "{http://www.w3.org/2000/svg}"
VIEWS = (
    "Some people think that <b>zoos</b> should be closed, while others believe that they protect rare animals. "
    "Discuss both views and give your own opinion."
)


class OneLearner:
    async def studies(self, task, today):
        return Studies([Lesson(f"Topic, {number}", f"/courses/c/{number}") for number in range(9)], date(2027, 4, 6))

    async def last_essay(self, account):
        return ESSAY["prompt"], ESSAY["essay"]


def make(name, text, attachments=None, **fields):
    task = Task(id="0", account="a", thread="t", turn="u", expert="skills", message=text, goal=text, **fields)
    maker = maker_for(name, Job(task, TODAY, text, attachments or {}), OneLearner(), Sheets(Settings()))
    made = maker.make(asyncio.run(maker.draft()))
    (made.file,) = made.files.values()
    return made


def test_an_outline_follows_the_question_and_keeps_its_text_as_text():
    cells = list(fromstring(make("drawio", f"Outline this in draw.io: {VIEWS}").file).iter("mxCell"))
    boxes = {cell.get("id"): cell.get("value") for cell in cells if cell.get("vertex")}
    edges = [cell for cell in cells if cell.get("edge")]
    assert boxes["box0"] == VIEWS and "others believe that they protect rare animals" in boxes.values()
    assert len(edges) == len(boxes) - 1 and all({e.get("source"), e.get("target")} <= boxes.keys() for e in edges)
    assert not any("html=1" in cell.get("style", "") for cell in cells)


def test_a_board_holds_the_learners_own_essay():
    made = make("tldraw", "Put my last essay on a tldraw board")
    records = {record["id"]: record for record in json.loads(made.file)["records"]}
    bindings = [record for record in records.values() if record["typeName"] == "binding"]
    assert bindings and all({each["fromId"], each["toId"]} <= records.keys() for each in bindings)
    assert ESSAY["essay"].split(". ")[0] in made.file.decode() and made.notes == []


def test_a_plan_runs_to_the_exam_at_the_same_hour_across_a_change_of_clocks():
    made = make("calendar", "a study plan, 30 minutes every day at 7 pm", timezone="Europe/London")
    *sessions, exam = Calendar.from_ical(made.file).events
    assert [sessions[0].start, sessions[-1].start] == [
        datetime(2027, 3, 23, 19, tzinfo=UTC),
        datetime(2027, 4, 5, 18, tzinfo=UTC),
    ]
    assert (len(sessions), sessions[0].duration.seconds, exam.start) == (14, 1800, date(2027, 4, 6))
    titles = [event.summary for event in sessions]
    assert [title for title in titles if "Topic" in title] == [f"Lesson: Topic, {number}" for number in range(9)]
    assert "timed Task 2" in titles[3] and "Review" in titles[-1]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("a 6-week plan, three days a week", {"last_day": date(2027, 5, 3), "weekdays": [1, 3, 5]}),
        ("on Mondays and Thursdays at 6:30 am", {"weekdays": [0, 3], "starts_at": time(6, 30), "last_day": None}),
        ("starting next Monday; my exam is on 8 May", {"first_day": date(2027, 3, 29), "exam_day": date(2027, 5, 8)}),
        ("a minimum of three days a week", {"weekdays": [1, 3, 5], "minutes": 45}),
        ("forty-five minutes a day", {"minutes": 45}),
        ("1.5 hours a day", {"minutes": 90}),
        ("两周的计划，每周三次，每次一小时", {"last_day": date(2027, 4, 5), "weekdays": [1, 3, 5], "minutes": 60}),
        ("周末学，每次半小时，5月8日考试", {"weekdays": [5, 6], "minutes": 30, "exam_day": date(2027, 5, 8)}),
    ],
)
def test_a_plan_follows_the_request(text, fields):
    assert read_plan(text, TODAY, None).model_dump(include=set(fields)) == fields


ROWS = [["Country", 2000, 2010, 2020], ["France", 12.5, 30, 20], ["Spain", 8, 9, 1200]]


def workbook():
    book = xlsxwriter.Workbook(data := BytesIO())
    book.add_worksheet("Notes").write(0, 0, "Read me")
    sheet = book.add_worksheet()
    for number, row in enumerate(
        [
            ["Visitors (thousands)"],
            [],
            ROWS[0],
            ["", "-", "-", "-"],
            *ROWS[1:],
            ["Total", 1, 2, 3],
            ["Source: invented"],
        ]
    ):
        sheet.write_row(number + 1, 1, row)
    book.close()
    return data.getvalue()


@pytest.mark.parametrize(
    ("text", "attachments"),
    [
        ("Chart this", {"visits.xlsx": workbook()}),
        (
            "Chart this",
            {"v.csv": "Year;France;Spain\r\n2020;20;1 200\r\n2010;30;9\r\n2000;12,5;8\r\n".encode("utf-16")},
        ),
        ("Chart this, please:\nCountry,2000,2010,2020\nFrance,12.5,30,20\nSpain,8,9,1200\nThanks", {}),
        (
            "Chart\n| Year | France | Spain |\n|--|--|--|\n|2000|12.5|8|\n|2010|30|9|\n| 2020 | 20 | 1,200 |",
            {},
        ),
    ],
)
def test_a_table_gives_the_same_exercise_however_it_comes(text, attachments):
    made = make("chart", text, attachments)
    assert made.text.startswith("> The line graph shows") and len(fromstring(made.file).findall(f"{SVG}polyline")) == 2
    assert made.text.endswith(
        "- Spain rose from 8 (2000) to 1,200 (2020).\n- France rose from 12.5 (2000) to 20 (2020).\n"
        "- France peaked at 30 (2010).\n- Spain had overtaken France by 2020.\n"
        "- Highest: 1,200 (Spain, 2020).\n- Lowest: 8 (Spain, 2000)."
    )


def test_shares_make_a_pie_unless_bars_are_asked_for():
    shares = "\nUse,Share\nHeating,50%\nWater,30%\n<Other>,20%"
    assert len(fromstring(make("chart", f"Chart{shares}").file).findall(f"{SVG}path")) == 3
    bars = fromstring(make("chart", f"A bar chart{shares}").file).findall(f"{SVG}rect")[1:4]
    assert [round(100 * float(bar.get("height")) / float(bars[0].get("height"))) for bar in bars] == [100, 60, 40]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"City,A,B\nLeeds,1,many\nYork,2,3", "“many”, in the row “Leeds” under “B”"),
        (b"City,A\nLeeds,1,200\nYork,2\nHull,3", "more cells"),
        (b"City,A\nLeeds,1\nLeeds,2", "named “Leeds”"),
        (b"Only words", "Attach a spreadsheet"),
        (b"", "empty"),
    ],
)
def test_a_table_that_cannot_be_charted_says_why(data, words):
    with pytest.raises(ToolboxError) as refused:
        make("chart", "Chart this", {"table.csv": data})
    assert words in refused.value.message.render("en")
