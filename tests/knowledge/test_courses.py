import re
from collections import Counter
from pathlib import Path

import pytest
from bandwise_common.answer import Answer
from bandwise_common.course_files import CourseError, files_in, read_course
from bandwise_common.lesson_links import lessons_by_topic
from bandwise_common.messages import catalogue
from bandwise_common.report import CRITERIA
from bandwise_knowledge.chunking import chunks_of_lesson
from bandwise_knowledge.terms import HAN
from bandwise_knowledge.upkeep import SHIPPED_COURSE
from support import EXAMPLES, errors

FOLDERS = (SHIPPED_COURSE, Path(__file__).parents[2] / "examples/courses/data-structures")
IELTS, STRUCTURES = COURSES = [read_course(folder.name, files_in(folder)) for folder in FOLDERS]
LESSON = "---\ntitle: One\n{}\n---\nText."


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.id)
def test_each_lesson_is_whole_and_needs_only_earlier_ones(course):
    assert len(course.chapters) == 8 and len(course.lessons) >= 60
    earlier = set()
    for lesson in course.lessons:
        assert lesson.point and lesson.remember and lesson.worked_case and len(lesson.exercises) == 2, lesson.id
        assert lesson.examples and all(each.wrong != each.right and each.why for each in lesson.examples), lesson.id
        assert all(map(HAN.search, [lesson.title_zh, lesson.summary_zh, *(e.why_zh for e in lesson.exercises)]))
        assert set(lesson.prerequisites) <= earlier, lesson.id
        earlier.add(lesson.id)


def test_no_two_lessons_share_a_sentence():
    def sentences(lesson):
        prose = re.sub(r"```.*?```|^#.*?$|\*\*\w+:\*\*|^- ", "", lesson.body, flags=re.DOTALL | re.MULTILINE)
        told = [prose, lesson.summary, lesson.summary_zh, *(f"{e.why}\n{e.why_zh}" for e in lesson.exercises)]
        parts = re.split(r"[.?!]\"?\s|[。？！\n]", "\n".join(told).lower() + "\n")
        return {part.strip() for part in parts if len(part.split()) > 3 or len(HAN.findall(part)) > 6}

    counts = Counter(each for course in COURSES for lesson in course.lessons for each in sentences(lesson))
    assert len(counts) > 2500 and [sentence for sentence, count in counts.items() if count > 1] == []


def test_our_checker_passes_the_right_examples(mark):
    def flagged(text):
        return [each.text for each in mark.engines["language"](Answer(text=text)).highlights if each.kind == "error"]

    examples = [each for lesson in IELTS.lessons for each in lesson.examples]
    assert [(each.right, found) for each in examples if (found := flagged(each.right))] == []
    assert flagged(IELTS.lesson("plurals-and-uncountable-nouns").examples[1].wrong)


def test_the_worked_cases_code_runs():
    blocks = [code for lesson in STRUCTURES.lessons for code in re.findall(r"```python\n(.*?)```", lesson.body, re.S)]
    assert len(blocks) >= 60
    for code in blocks:
        exec(code, {})


def test_every_criterion_category_and_suggestion_has_the_lesson_that_teaches_it():
    taught = [(topic, lesson.id) for lesson in IELTS.lessons for topic in lesson.teaches]
    assert sorted(lessons_by_topic().items()) == sorted(taught)
    categories = {code.removeprefix("category.") for code in catalogue() if code.startswith("category.")}
    suggestions = {code for code in catalogue() if re.fullmatch(r"suggestion\.\w+", code)}
    needed = {*CRITERIA, "task_achievement", *categories, *suggestions}
    # A teacher's comment has no subject, and fixing errors takes the lesson of the errors.
    assert needed - lessons_by_topic().keys() == {"comment", "suggestion.fix_errors"}
    assert lessons_by_topic().keys() <= needed | catalogue().keys()


def test_a_report_links_each_highlight_and_suggestion_to_its_lesson(mark):
    marked = mark(EXAMPLES["band4_opinion"]["essay"] + " They need many informations.", language="zh")
    report = marked["report"]
    assert errors(marked) and report["suggestions"]
    assert all(IELTS.lesson(each["lesson"]) for each in report["highlights"] + report["suggestions"])
    assert {each["lesson"] for each in report["highlights"] if "informations" in each["text"]} == {
        "plurals-and-uncountable-nouns"
    }
    assert not {each["lesson"] for each in report["suggestions"]} & {lessons_by_topic()[name] for name in CRITERIA}


def test_bare_markdown_files_make_a_course_in_the_order_of_their_numbers():
    exercise = "exercises:\n- {question: Is it?, options: [yes, no], answer: no}"
    files = {"1 Start/10-last.md": LESSON.format(exercise), "1 Start/2-First Steps.md": "# First steps\r\n\r\nHello."}
    first, last = read_course("mine", files).lessons
    assert (first.id, first.title, first.point) == ("first-steps", "First steps", "Hello.")
    assert last.exercises[0].accepted == ["no"]


def test_a_heading_that_recurs_loses_none_of_its_text():
    (lesson,) = read_course("mine", {"a/tides.md": "## Example\nSpring.\n## Note\nMoon.\n## Example\nNeap."}).lessons
    assert [chunk.text for chunk in chunks_of_lesson(lesson)[1:]] == ["Spring.\n\nNeap.", "Moon."]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({}, "no lesson"),
        ({"a/one.md": LESSON.format("prerequisites: [two]")}, "a/one.md: the prerequisite two"),
        ({"a/one.md": LESSON.format("prerequisites: [one]")}, "circle"),
        ({"a/one.md": LESSON.format("prerequisite: [x]")}, "a/one.md: prerequisite: Extra"),
        ({"a/one.md": LESSON.format("keywords: [a")}, "YAML"),
        ({"a/one.md": LESSON.format("keywords: &a [a]\nteaches: *a")}, "aliases"),
        ({"a/one.md": LESSON.format("exercises: [{question: q, options: [a, b], answer: c}]")}, "one of `options`"),
        ({"a/one.md": "A", "b/01-one.md": "B"}, "another lesson has the id one"),
        ({"a/one.md": "A", "course.yaml": "chapters: [{folder: b, title: B}]"}, "differ in a"),
    ],
)
def test_a_fault_in_a_course_is_named(files, fault):
    with pytest.raises(CourseError, match=fault):
        read_course("mine", files)
