"""Courses: everyone reads them, and an admin adds and removes them. None of it needs the knowledge service."""

import asyncio
import time
from typing import Annotated

from bandwise_common.course import IELTS_WRITING, Course, Lesson, Slug
from bandwise_common.course_files import CourseError, read_course
from bandwise_common.service import pause
from fastapi import APIRouter, Depends, Query

from bandwise_gateway.context import Services, admin_only
from bandwise_gateway.fields import Id
from bandwise_gateway.knowledge.bases import check_room
from bandwise_gateway.knowledge.schemas import CourseFiles, CourseOutline
from bandwise_gateway.knowledge.wiring import Knowledge, Wired
from bandwise_gateway.problems import ProblemError

MOST_COURSE_BYTES = 8_000_000  # a course is one MongoDB document
everyone = APIRouter(prefix="/courses")
admin = APIRouter(prefix="/admin/courses", dependencies=[Depends(admin_only)])


async def _course(knowledge: Knowledge, course_id: str) -> Course:
    if course := await knowledge.courses.get(course_id):
        return course
    raise ProblemError(404, "not_found", "There is no such course.")


async def _check_changeable(knowledge: Knowledge, course_id: str) -> None:
    if course_id == IELTS_WRITING:
        raise ProblemError(409, "shipped_course", "Reports link to this course, so it stays. Give yours another name.")
    if (base := await knowledge.library.base(course_id)) and not base.is_course:
        raise ProblemError(409, "not_a_course", "That id belongs to a knowledge base.")


@everyone.get("")
async def list_courses(knowledge: Wired) -> list[CourseOutline]:
    return [CourseOutline.of(course) for course in await knowledge.courses.all()]


@everyone.get("/{course_id}")
async def get_course(course_id: Id, knowledge: Wired) -> CourseOutline:
    return CourseOutline.of(await _course(knowledge, course_id))


@everyone.get("/{course_id}/lessons/{lesson_id}")
async def get_lesson(course_id: Id, lesson_id: Id, knowledge: Wired) -> Lesson:
    if lesson := (await _course(knowledge, course_id)).lesson(lesson_id):
        return lesson
    raise ProblemError(404, "not_found", "This course has no such lesson.")


@admin.put("/{course_id}")
async def add_course(
    course_id: Slug,
    given: CourseFiles,
    knowledge: Wired,
    gateway: Services,
    wait: Annotated[float, Query(ge=0, le=60, description="Seconds to wait for its lessons to be indexed.")] = 0,
) -> CourseOutline:
    """Adds the course, or replaces the one of this id. A course with a fault changes nothing."""
    await _check_changeable(knowledge, course_id)
    await check_room(knowledge, course_id)
    if sum(len(text.encode()) for text in given.files.values()) > MOST_COURSE_BYTES:
        raise ProblemError(413, "course_too_large", f"A course may have at most {MOST_COURSE_BYTES} bytes.")
    try:
        course = await asyncio.to_thread(read_course, course_id, given.files)
    except CourseError as error:
        raise ProblemError(422, "invalid_course", str(error)) from None
    await knowledge.library.add_course(course)
    await knowledge.announce_change()
    deadline, library = time.monotonic() + wait, knowledge.library
    while time.monotonic() < deadline and not gateway.stopping.is_set() and await library.is_indexing(course_id):
        await pause(0.25, gateway.stopping)
    return CourseOutline.of(course)


@admin.delete("/{course_id}", status_code=204)
async def remove_course(course_id: Id, knowledge: Wired) -> None:
    await _check_changeable(knowledge, course_id)
    if not await knowledge.library.base(course_id):
        await _course(knowledge, course_id)
    await knowledge.library.remove_base(course_id)
    await knowledge.announce_change()
