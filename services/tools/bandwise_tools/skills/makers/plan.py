"""A study plan: the learning path laid over the days up to the exam, as a calendar file."""

import hashlib
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bandwise_tools.skills.job import Job, Made
from bandwise_tools.skills.learners import Learners, Lesson, Studies
from bandwise_tools.skills.makers.timetable import MOST_DAYS, Plan, read_plan
from bandwise_tools.wording import day_in, plain

USUAL_DAYS, ESSAY_EVERY, SHOWN = 28, 4, 10


class Session(NamedTuple):
    day: date
    lesson: Lesson


class PlanMaker:
    def __init__(self, job: Job, learners: Learners) -> None:
        self._job, self._say, self._learners = job, job.task.say, learners
        self._studies, self.material = Studies([], None), ""

    async def draft(self) -> Plan:
        self._studies = await self._learners.studies(self._job.task, self._job.today)
        return read_plan(self._job.text[:1000], self._job.today, self._studies.exam)

    def _sessions(self, days: list[date], exam: date | None) -> list[Session]:
        lessons, essays, sessions = iter(self._studies.lessons), 0, []
        for count, day in enumerate(days, 1):
            if exam and count == len(days) > 1 and (exam - day).days <= 7:
                lesson = Lesson(self._say("tools.plan.review"), "/learn")
            elif not (self._studies.for_exam and count % ESSAY_EVERY == 0) and (following := next(lessons, None)):
                lesson = following._replace(title=self._say("tools.plan.lesson", title=following.title))
            elif self._studies.for_exam:
                essays += 1  # Task 2 counts twice as much as Task 1
                lesson = Lesson(self._say("tools.plan.essay", task=2 if essays % 3 else 1), "/")
            else:
                lesson = Lesson(self._say("tools.plan.practice"), "/learn")
            sessions.append(Session(day, lesson))
        return sessions

    def _calendar(self, sessions: list[Session], plan: Plan, exam: date | None) -> bytes:
        from icalendar import Calendar, Event

        task, calendar = self._job.task, Calendar()
        calendar.add("prodid", "-//Bandwise//Study plan//EN")
        calendar.add("version", "2.0")

        def add(title: str, about: str, start: date, end: date) -> None:
            # The same day has the same UID, so importing a newer plan replaces its events.
            uid = hashlib.sha256(f"{task.account} {start:%F}".encode()).hexdigest()[:32]
            fields = {"uid": f"{uid}@bandwise", "summary": title, "description": about, "dtstart": start, "dtend": end}
            calendar.add_component(event := Event())
            for name, value in (fields | {"dtstamp": datetime.now(UTC)}).items():
                event.add(name, value)

        for day, lesson in sessions:
            start = datetime.combine(day, plan.starts_at)
            if task.timezone != "UTC":  # otherwise the zone is unknown, and the calendar's own is the better guess
                start = start.replace(tzinfo=ZoneInfo(task.timezone)).astimezone(UTC)
            add(lesson.title, lesson.reason, start, start + timedelta(minutes=plan.minutes))
        if exam:
            add(self._say("tools.plan.exam"), "", exam, exam + timedelta(1))
        return bytes(calendar.to_ical())

    def make(self, design: Plan) -> Made:
        today, language = self._job.today, self._job.task.language
        first = min(max(design.first_day or today + timedelta(1), today), today + timedelta(MOST_DAYS))
        exam = design.exam_day if design.exam_day and 0 < (design.exam_day - first).days < 10 * MOST_DAYS else None
        ends = [
            (day - first).days + 1 for day in (design.last_day, exam and exam - timedelta(1)) if day and day >= first
        ]
        span = [first + timedelta(offset) for offset in range(min(min(ends, default=USUAL_DAYS), MOST_DAYS))]
        days = [day for day in span if day.weekday() in (design.weekdays or range(7))] or span[:1]
        sessions, at = self._sessions(days, exam), f"{design.starts_at:%H:%M}"
        summary = self._say(
            "tools.plan.summary", count=len(days), minutes=design.minutes, at=at,
            first=day_in(days[0], language), last=day_in(days[-1], language),
        )  # fmt: skip
        rows = [
            f"| {day_in(day, language)} | [{plain(lesson.title)}]({lesson.link}) |" for day, lesson in sessions[:SHOWN]
        ]
        left = len({each.link for each in self._studies.lessons} - {each.link for _, each in sessions})
        closing = [
            self._say("tools.plan.exam_on", day=day_in(exam, language)) if exam else "",
            self._say("tools.plan.left_over", count=left) if left else "",
            self._say("tools.plan.import"),
        ]
        table = "\n".join([self._say("tools.plan.head"), "| --- | --- |", *rows])
        listed = [
            {"date": str(day), "time": at, "minutes": design.minutes, "title": lesson.title} for day, lesson in sessions
        ]
        return Made(
            f"{summary}\n\n{table}\n\n{' '.join(filter(None, closing))}",
            {"study-plan.ics": self._calendar(sessions, design, exam)},
            [] if self._studies.personal else [self._say("tools.plan.not_personal")],
            {"sessions": listed},
        )
