"""Places the agents' highlights in the essay, so that none overlaps another."""

from bisect import bisect_right, insort
from collections.abc import Iterable

from bandwise_common.assessment import Script
from bandwise_common.report import Highlight
from bandwise_common.text.segments import WORD

_KINDS = ("error", "advice", "strength")
_FEWEST_WORDS_IN_A_REMNANT = 3


def in_essay(script: Script, start: int, end: int) -> tuple[int, int]:
    """Turns offsets in the marked answer into offsets in the essay, which also holds what was left out."""

    def moved(offset: int) -> int:
        in_answer, in_whole = script.anchors[bisect_right(script.anchors, offset, key=lambda anchor: anchor[0]) - 1]
        return offset - in_answer + in_whole

    return moved(start), moved(end - 1) + 1


def _longest_free_run(highlight: Highlight, overlaps: list[Highlight]) -> tuple[int, int] | None:
    starts, ends = [highlight.start, *(other.end for other in overlaps)], [*(o.start for o in overlaps), highlight.end]
    start, end = max(zip(starts, ends, strict=True), key=lambda run: run[1] - run[0])
    words = list(WORD.finditer(highlight.text, start - highlight.start, max(0, end - highlight.start)))
    enough = len(words) >= _FEWEST_WORDS_IN_A_REMNANT
    return (highlight.start + words[0].start(), highlight.start + words[-1].end()) if enough else None


def resolve(script: Script, highlights: Iterable[Highlight]) -> list[Highlight]:
    """Errors come first, then edits, then the order given. A remark on a passage shrinks to a part that is free."""
    kept: list[Highlight] = []
    for highlight in sorted(highlights, key=lambda item: (_KINDS.index(item.kind), item.replacement is None)):
        if not highlight.text or script.answer.text[highlight.start : highlight.end] != highlight.text:
            continue
        # Edits that touch could each be right and still be wrong together.
        reach = int(highlight.replacement is not None)
        first = bisect_right(kept, highlight.start - reach, key=lambda other: other.end)
        last = bisect_right(kept, highlight.end + reach - 1, key=lambda other: other.start)
        if overlaps := kept[first:last]:
            free = _longest_free_run(highlight, overlaps) if highlight.replacement is None else None
            if not free:
                continue
            text = script.answer.text[free[0] : free[1]]
            highlight = highlight.model_copy(update={"start": free[0], "end": free[1], "text": text})
        insort(kept, highlight, key=lambda other: other.start)
    return [_placed(script, highlight) for highlight in kept]


def _placed(script: Script, highlight: Highlight) -> Highlight:
    start, end = in_essay(script, highlight.start, highlight.end)
    return highlight.model_copy(update={"start": start, "end": end, "text": script.essay[start:end]})
