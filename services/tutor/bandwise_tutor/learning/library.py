"""The loaded courses, by topic. A topic is a category of error, a criterion, or a lesson as COURSE.LESSON."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bandwise_common.course import Course, Lesson, lesson_page
from bandwise_common.experts.task import Result
from bandwise_common.messages import Language, catalogue
from bandwise_common.report import COHERENCE, CRITERIA, GRAMMAR, LEXIS, TASK

_LONGEST_MENTIONING = 300
CRITERION_WORDS = {
    TASK: ("task response", "task achievement", "tr", "ta", "任务回应", "任务完成", "任务"),
    COHERENCE: ("coherence", "cohesion", "cc", "连贯", "衔接"),
    LEXIS: ("lexical", "lexis", "vocabulary", "vocab", "lr", "词汇"),
    GRAMMAR: ("grammar", "grammatical", "gra", "语法"),
}


def name_key(text: str) -> str:
    """The same for "Binary-Trees" and "binary tree"."""
    words = re.findall(r"[^\W_]+[+#]*", unicodedata.normalize("NFKC", text).casefold())
    return "".join(re.sub(r"(?<=[a-z]{2}[^s])s$", "", re.sub(r"(?<=[a-z]{3})ies$", "y", word)) for word in words)


@dataclass(frozen=True, eq=False)
class Place:
    course: Course
    lesson: Lesson

    @property
    def topic(self) -> str:
        return f"{self.course.id}.{self.lesson.id}"

    @property
    def link(self) -> str:
        return lesson_page(self.course.id, self.lesson.id)


class Library:
    def __init__(self, courses: Sequence[Course]) -> None:
        self.courses = courses
        places = (Place(course, lesson) for course in courses for lesson in course.lessons)
        self.places = {place.topic: place for place in places}
        self._teaching = {name: place for place in reversed(self.places.values()) for name in place.lesson.teaches}

    def place(self, *topics: str) -> Place | None:
        """The lesson for the first of these that has one. Codes of messages, such as error.missing_a, have too."""
        return next(filter(None, (self.places.get(topic) or self._teaching.get(topic) for topic in topics)), None)

    def of(self, course: Course) -> list[Place]:
        return [place for place in self.places.values() if place.course is course]

    def before(self, place: Place) -> list[Place]:
        return [self.places[f"{place.course.id}.{needed}"] for needed in place.lesson.prerequisites]

    def after(self, place: Place) -> list[Place]:
        return [each for each in self.of(place.course) if place.lesson.id in each.lesson.prerequisites]

    def name(self, topic: str, language: Language) -> str:
        if topic in self.places:
            return self.places[topic].lesson.title_in(language)
        names = catalogue().get(f"criterion.{topic}") or catalogue().get(f"category.{topic}") or {}
        name = names.get(language, topic.rpartition(".")[2].replace("_", " "))
        return name[:1].upper() + name[1:]

    def has(self, topic: str) -> bool:
        return topic in self.places or topic in CRITERIA or f"category.{topic}" in catalogue()

    def topic_of(self, result: Result) -> str | None:
        """What an expert's reply was about: the topic that it names, or the first lesson that it cites."""
        cited = (each.url.removeprefix("/courses/").replace("/", ".") for each in result.citations[:1] if each.url)
        return next((topic for topic in (str(result.data.get("topic")), *cited) if self.has(topic)), None)

    def named(self, text: str) -> str | None:
        """The topic that has just this name."""
        return self._names.get(name_key(text))

    def mentioned(self, text: str) -> str | None:
        """The topic with the longest name in a text. A short name, such as "the", may be an ordinary word."""
        keys = [name_key(word) for word in re.findall(r"[A-Za-z0-9]+|[^\W_]", text[:_LONGEST_MENTIONING])]
        spans = ("".join(keys[at : at + length]) for length in range(8, 0, -1) for at in range(len(keys) - length + 1))
        return next((self._names[key] for key in spans if key in self._names and len(key.encode()) > 4), None)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {key: topic for name, topic in reversed(list(self._names_best_first())) if (key := name_key(name))}

    def _names_best_first(self) -> Iterator[tuple[str, str]]:
        for topic in self._teaching:
            yield from ((self.name(topic, language), topic) for language in ("en", "zh") if self.has(topic))
        for topic, place in self.places.items():
            yield from ((name, topic) for name in (topic, place.lesson.title, place.lesson.title_zh, place.lesson.id))
        for topic, words in CRITERION_WORDS.items():
            yield from ((word, topic) for word in words if topic in self._teaching)
        for topic, place in self.places.items():
            yield from ((name, topic) for name in (*place.lesson.keywords, place.lesson.title_zh.partition("：")[0]))
        for course in self.courses:
            places = self.of(course)  # a chapter or a course stands for its first lesson
            for chapter in course.chapters:
                first = next(place for place in places if place.lesson.chapter == chapter.folder)
                yield from ((name, first.topic) for name in (chapter.title, chapter.title_zh))
            yield from ((name, places[0].topic) for name in (course.title, course.title_zh))
