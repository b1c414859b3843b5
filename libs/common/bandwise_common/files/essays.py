"""Finds the essays in whatever file a teacher has. Each reader is imported only when a file needs it."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from bandwise_common.files.archives import Unpacker, members
from bandwise_common.files.blocks import Block
from bandwise_common.files.columns import recognised
from bandwise_common.files.documents import read_formatted
from bandwise_common.files.formats import Format, format_of
from bandwise_common.files.found import Found
from bandwise_common.files.learners import learner_of, prefer_folders
from bandwise_common.files.plain import decode
from bandwise_common.files.problems import (
    TooMuchError,
    UnreadableError,
    check_count,
    check_size,
    explaining_failures,
    problem,
    unreadable,
)
from bandwise_common.files.records import in_json_lines, in_sheets
from bandwise_common.files.tables import read_csv, read_workbook
from bandwise_common.settings import Settings

__all__ = ["Found", "find_essays"]
_DEEPEST_ZIP = 3


def _joined(blocks: list[Block]) -> str:
    """A writer who parts paragraphs with empty ones may press Enter within them too, so that layout is kept."""
    texts = [text for block in blocks for text in (filter(None, block.cells) if block.cells else [block.text])]
    as_typed = "\n".join(text.rstrip() for text in texts).strip("\n")
    spaced_by_hand = sum(not text.strip() for text in texts[1:-1]) >= 2
    return as_typed if spaced_by_hand else "\n\n".join(text for text in texts if text.strip())


class _Search:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._unpacker = settings, Unpacker(settings)

    def in_file(self, name: str, read: Callable[[], bytes], depth: int = 0) -> Iterator[Found]:
        kind = None
        try:
            with explaining_failures():
                data = read()
                check_size(len(data), self._settings)
                kind = format_of(name, data, self._unpacker)
                found = self._in_data(name, kind, data, depth)
                if (first := next(found, None)) is None:
                    raise unreadable("no_essays")
                yield first
                yield from found
        except TooMuchError:
            raise
        except UnreadableError as error:
            of_many = kind in ("zip", "csv", "workbook", "jsonl")
            yield Found(source=name, learner=None if of_many else learner_of(name), problem=error.notice)

    def _in_data(self, name: str, kind: Format, data: bytes, depth: int) -> Iterator[Found]:
        if kind == "zip":
            yield from self._in_zip(name, data, depth)
        elif kind == "csv":
            yield from in_sheets(name, [read_csv(decode(data), recognised)])
        elif kind == "workbook":
            yield from in_sheets(name, read_workbook(data))
        elif kind == "jsonl":
            yield from in_json_lines(name, decode(data))
        elif kind == "photo":
            from bandwise_common.files.photos import as_data_url

            yield Found(source=name, learner=learner_of(name), image=as_data_url(data))
        else:
            essay = decode(data) if kind == "text" else _joined(read_formatted(kind, data, prose=True))
            yield Found(source=name, learner=learner_of(name), essay=essay)

    def _in_zip(self, name: str, data: bytes, depth: int) -> Iterator[Found]:
        if depth == _DEEPEST_ZIP:
            raise unreadable("nested_zip", most=_DEEPEST_ZIP)
        archive = ZipFile(BytesIO(data))
        files = members(archive)
        check_count(len(files), self._settings)
        for path, entry in files:
            read = partial(self._unpacker.read, archive, entry)
            for found in self.in_file(f"{name}/{path}" if depth else path, read, depth + 1):
                if len(files) == 1 and found.source == path and not found.learner:  # one learner's own zip
                    found.learner = learner_of(name)
                yield found


def _checked(found: Found, settings: Settings) -> Found:
    if len(found.essay or "") > (most := settings.max_essay_characters):
        found.problem, found.essay = problem("max_essay_characters", length=len(found.essay or ""), most=most), None
    elif not (found.problem or found.image or (found.essay or "").strip()):
        found.problem, found.essay = problem("empty_essay"), None
    return found


def find_essays(name: str, data: bytes, settings: Settings) -> list[Found]:
    """Never empty, and never raises for a bad file: that gives a `Found` with a `problem`."""
    essays = []
    try:
        for found in _Search(settings).in_file(name, lambda: data):
            essays.append(_checked(found, settings))
            check_count(len(essays), settings)
    except TooMuchError as error:
        return [Found(source=name, problem=error.notice)]
    prefer_folders(essays)
    return essays
