"""The tutor's logic, on records made by hand."""

import asyncio
import re
from datetime import date, timedelta
from functools import cache
from itertools import combinations

import pytest
from bandwise_common.answer import Answer
from bandwise_common.assessment import Assessment, Script, now
from bandwise_common.course_files import files_in, read_course
from bandwise_common.learning.pack import PARTS
from bandwise_common.messages import render, say
from bandwise_common.report import CRITERIA, Highlight, Report
from bandwise_tutor.learning.cards import Attempt, Card, due_after
from bandwise_tutor.learning.drills import lesson_drills
from bandwise_tutor.learning.evaluation import evaluation
from bandwise_tutor.learning.library import Library
from bandwise_tutor.learning.listening import cued_notes, typed_note
from bandwise_tutor.learning.marking import mark
from bandwise_tutor.learning.packing import Packing
from bandwise_tutor.learning.path import learning_path
from bandwise_tutor.learning.profile import profile
from bandwise_tutor.learning.record import Edit, Note, Observed, Record
from bandwise_tutor.learning.reports import essay_meant, explanation
from bandwise_tutor.learning.rounds import round_of
from bandwise_tutor.learning.standing import Standing
from bandwise_tutor.learning.subjects import covers, parts_asked, subject_of
from learners import EXAMPLE_COURSE, SHIPPED_COURSE

START = now() - timedelta(days=10)
TODAY = date(2027, 3, 1)


@cache
def library():
    return Library([read_course(folder.name, files_in(folder)) for folder in (SHIPPED_COURSE, EXAMPLE_COURSE)])


def essay(marked, day=0, band=6.0, code="missing_a", category="article"):
    """An error is written [as typed|as corrected]."""
    text, highlights = "", []
    for plain, wrong, right in re.findall(r"([^\[]*)(?:\[(.*?)\|(.*?)\])?", marked):
        text += plain
        if wrong:
            place = {"start": len(text), "end": len(text := text + wrong), "text": wrong, "replacement": right}
            kind = {"kind": "error", "category": category, "criterion": "grammar_accuracy"}
            highlights.append(Highlight(**place, **kind, message=say(f"error.{code}")))
    text = f"{text} {' '.join([chr(97 + day) * 6] * 25)}."
    scores = {name: {"score": band} for name in CRITERIA}
    return Assessment(
        id=f"essay{day}",
        account="a",
        created_at=START + timedelta(days=day),
        original=text,
        script=Script(essay=text, answer=Answer(text=text)),
        status="complete",
        report=Report(overall=band, range=(band - 0.5, band + 0.5), cefr="B2", highlights=highlights, **scores),
    )


def standing(*oldest_first, **more):
    return Standing(Record("a", library(), essays=list(oldest_first[::-1]), **more))


def own_drill(marked, **options):
    return standing(essay(marked, **options)).record.slips[0].drill


def answered(drills, verdict="right", day=1):
    attempt = Attempt(at=START + timedelta(days=day), verdict=verdict, key="k")
    return {d.id: Card(exercise=d.id, topic=d.topic, attempts=[attempt], due=due_after([attempt])) for d in drills}


@pytest.mark.parametrize(
    ("marked", "sentence", "options"),
    [
        ("He has [job|a job].", "He has ___.", {"job", "a job"}),
        ("We love [the |]nature now.", "We love ___ now.", {"the nature", "nature"}),
        ("It is late[ however|, however] we stay.", "It is ___ we stay.", {"late however", "late, however"}),
        ("So [i|I] left.", "So ___ left.", {"i", "I"}),
        ("I have [cat|a cat] and [dog|a dog].", "I have ___ and a dog.", {"cat", "a cat"}),
    ],
)
def test_an_error_becomes_a_gap_whose_options_are_told_apart(marked, sentence, options):
    drill = own_drill(marked)
    assert (drill.sentence, set(drill.options)) == (sentence, options)
    assert (mark(drill, drill.answer), mark(drill, drill.written)) == ("right", "differs")


@pytest.mark.parametrize("reply", ["a job", " A  job. ", "a", "has a job", "He has a job.", "ａ ｊｏｂ"])
def test_a_right_answer_is_right_however_it_is_typed(reply):
    assert mark(own_drill("He has [job|a job]."), reply) == "right"


def test_only_what_is_certain_is_marked_wrong():
    guessed, certain = own_drill("He has [job|a job]."), own_drill("She ate [a|an] egg.", code="a_or_an")
    assert {mark(guessed, reply) for reply in ("job", "the job", "jobs", "my job")} == {"differs"}
    assert [mark(certain, reply) for reply in ("an", "a", "the")] == ["right", "wrong", "differs"]
    counting = lesson_drills(library().places["data-structures.binary-trees"])[1]
    replies = {
        "15 nodes": "right",
        "15.0": "right",
        "Fifteen": "right",
        "14": "wrong",
        "-15": "wrong",
        "2^4-1": "differs",
    }
    assert {reply: mark(counting, reply) for reply in replies} == replies


def test_every_exercise_of_both_courses_accepts_its_answers_and_no_other_option():
    drills = [drill for place in library().places.values() for drill in lesson_drills(place)]
    assert len({drill.id for drill in drills}) == len(drills) > 400
    for drill in drills:
        assert {mark(drill, answer) for answer in drill.accepted} == {"right"}
        assert [option for option in drill.options if mark(drill, option) == "right"] == [drill.answer] * bool(
            drill.options
        )


def test_reviews_grow_apart_and_a_miss_comes_back_within_the_hour():
    attempts, gaps = [Attempt(at=START, verdict="right", key="")], []
    for _ in range(4):
        gaps.append((due := due_after(attempts)) - attempts[-1].at)
        attempts.append(Attempt(at=due, verdict="right", key=""))
    assert gaps == sorted(set(gaps)) and gaps[-1] > timedelta(days=7)
    attempts[-1].verdict = "wrong"
    assert due_after(attempts) - attempts[-1].at < timedelta(hours=1)


def test_a_weak_point_leaves_when_mastered_and_returns_with_the_errors_but_not_with_one():
    first, again = (essay("He has [job|a job]. She is [nurse|a nurse].", day) for day in (0, 2))
    drills = round_of(standing(first), None)

    def weak(*essays, cards):
        return [concern.topic for concern in standing(*essays, cards=cards).weak]

    assert weak(first, cards=answered(drills[:4])) == ["article"]
    assert weak(first, cards=answered(drills[:5]) | answered(drills[5:6], "wrong")) == ["article"]
    assert weak(first, cards=answered(drills[:5])) == []
    assert weak(first, essay("It is [cat|a cat].", 2), cards=answered(drills[:5])) == []
    assert weak(first, again, cards=answered(drills[:5])) == ["article"]
    assert weak(first, *(essay("All is well.", day) for day in range(1, 6)), cards={}) == []


@pytest.mark.parametrize(
    ("asked", "topic", "parts"),
    [
        ("make me resources on binary trees", "data-structures.binary-trees", PARTS),
        ("帮我生成二叉树的学习资料", "data-structures.binary-trees", PARTS),
        ("Give me exercises on hash tables, please", "data-structures.hash-tables", ("exercises",)),
        ("画一张冠词的思维导图", "article", ("mind_map",)),
        ("a video script about maps", "ielts-writing.maps", ("video_script",)),
        ("resources on giving examples", "ielts-writing.giving-examples", PARTS),
        ("make me resources on the French revolution", None, PARTS),
    ],
)
def test_a_request_gives_its_topic_and_parts(asked, topic, parts):
    subject = subject_of(asked, library())
    assert (subject.topic, parts_asked(subject.frame)) == (topic, parts)


def test_a_lesson_that_shares_one_word_with_a_topic_does_not_cover_it():
    lesson = library().places["data-structures.binary-trees"].lesson
    assert [name for name in ("apple trees", "binry trees", "果树高度", "满二叉树") if not covers(lesson, name)] == [
        "apple trees",
        "果树高度",
    ]


def pack_of(place, courses, language="en"):
    return Packing(Standing(Record("a", courses)), place, language, None, None).pack("p", PARTS)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_with_no_llm_every_lesson_gives_five_parts_with_content_of_their_own(language):
    async def packs():
        return [await pack_of(place, library(), language) for place in library().places.values()]

    for pack in asyncio.run(packs()):
        assert tuple(pack.engines) == PARTS, pack.topic
        parts = [set(re.findall(r"\w+ \w+ \w+|[一-鿿]{4}", getattr(pack, name).model_dump_json())) for name in PARTS]
        assert all(one - other and other - one for one, other in combinations(parts, 2)), pack.topic
        assert "```" in pack.worked_case.text or pack.topic.startswith("ielts")


def test_a_lesson_that_is_only_prose_gives_what_it_can_and_names_the_rest():
    prose = (
        "# Tides\n\nThe moon pulls the oceans towards it as it passes. Spring tides follow the alignment of the two."
    )
    courses = Library([read_course("sea", {"one/tides.md": prose})])
    pack = asyncio.run(pack_of(courses.places["sea.tides"], courses))
    assert tuple(pack.engines) == PARTS[:4] and "Worked case" in pack.notes[0]
    assert all(mark(drill, drill.answer) == "right" and "___" in drill.sentence for drill in pack.exercises.items)


def test_the_path_keeps_to_prerequisites_puts_weak_points_first_and_ends_before_the_exam():
    weak = standing(essay("He has [job|a job]. She is [nurse|a nurse]."), target_band=7, exam_date=TODAY + timedelta(5))
    for course in library().courses:
        order = [step.topic for step in learning_path(weak, course, TODAY, "en").steps]
        assert len(order) == len(course.lessons)
        for at, topic in enumerate(order):
            assert {place.topic for place in library().before(library().places[topic])} <= set(order[:at])
    path = learning_path(weak, library().courses[0], TODAY, "en")
    days = [step.day for step in path.steps if step.day]
    assert path.steps[2].reason == "Weak point: Articles" and (len(days), max(days)) == (15, TODAY + timedelta(4))
    assert "time for 15 of" in path.outlook[1]


@pytest.mark.parametrize("name", ["Articles", "ielts-writing.articles-a-and-an"])
def test_a_lesson_typed_in_as_known_leaves_the_path_by_any_of_its_names(name):
    known = typed_note("a", "knowledge_base", name, library())
    edits = {known.id: Edit(id=known.id, created_at=now(), note=known)}
    weak = standing(essay("He has [job|a job]. She is [nurse|a nurse]."), edits=edits)
    assert weak.weak and weak.known == {"ielts-writing.articles-a-and-an"}


def test_the_evaluation_claims_only_what_is_stored():
    def said(*essays):
        return " ".join(each.text for _, found in evaluation(standing(*essays), "en") for each in found)

    assert not re.search(r"\d", said())
    assert "averaged" not in said(essay("One.", 0, 5), essay("Two.", 1, 7))
    assert re.search("averaged 5.0.*averaged 6.5", said(*(essay("A.", *pair) for pair in enumerate([5, 5, 6, 7]))))


def test_a_question_is_about_the_essay_that_got_that_band():
    newest_first = [essay("New.", 1, 7), essay("Old.", 0, 6)]
    assert essay_meant("Why did I get 6 for coherence in Task 2?", newest_first) == (newest_first[1], None)
    assert essay_meant("为什么连贯只有5.5分", newest_first) == (newest_first[0], 5.5)


@pytest.mark.parametrize(("language", "heading"), [("en", "**To raise it**\n\n- "), ("zh", "**如何提高**\n\n- ")])
def test_a_band_is_explained_with_a_way_to_raise_it_though_the_report_suggests_none(language, heading):
    def advice(band, name, task="task2"):
        marked = essay("All is well.", band=band)
        marked.script.answer = Answer(text=marked.original, task=task)
        return explanation(marked, name, language).partition(heading)[2]

    steps = [advice(band, name) for band in (5.5, 6) for name in CRITERIA]
    steps += [advice(band, "task_response", task) for band in (5.5, 6) for task in ("task1_academic", "task1_general")]
    assert all(steps) and len(set(steps)) == 12
    assert advice(6, "overall") in steps and advice(9, "coherence_cohesion") == ""


@pytest.mark.parametrize(
    ("message", "heard"),
    [
        ("I love football and cooking.", [("interests", "football"), ("interests", "cooking")]),
        (
            "我喜欢看图解，每天能学30分钟",
            [("learning_style", "Likes diagrams and mind maps"), ("pace", "Has 30 minutes a day")],
        ),
        (
            "I need band 7 to study abroad",
            [("goals", "Band 7"), ("motivation", "To study abroad or for a higher degree")],
        ),
        ("I'm not good at tenses", [("weak_points", "tenses")]),
        ("I don't like diagrams. I like that! I need 5 examples", []),
        ('Is "I like play football" correct?', []),
    ],
)
def test_what_a_learner_says_of_themselves_is_heard(message, heard):
    assert [(each.dimension, render(each.text, "en")) for each in cued_notes("a", message, library())] == heard


def test_lists_merge_a_new_figure_replaces_the_old_and_a_blank_replaces_nothing():
    messages = ["I like Football. I need band 6", "i like football, and I need band 7"]
    turns = [
        Observed(at=START + timedelta(at), page="/chat", notes=list(cued_notes("a", m, library())))
        for at, m in enumerate(messages)
    ]
    blank = Note(id=turns[0].notes[0].id, dimension="interests", text=" ")
    found = profile(standing(turns=[Observed(at=now(), page="/chat", notes=[blank]), *turns[::-1]]), "en").dimensions
    assert [(entry.text, len(entry.evidence)) for entry in found["interests"]] == [("football", 2)]
    assert [entry.text for entry in found["goals"]] == ["Band 7"]
