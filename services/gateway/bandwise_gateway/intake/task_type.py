"""Tells which of the three writing tasks a text answers."""

import re

from bandwise_common.answer import Task
from bandwise_common.text.cues import POSITION, phrases
from bandwise_common.text.segments import CLOSING, GREETING, paragraphs

_VISUAL = r"(?:chart|graph|table|diagram|map|plan|pie|picture|figure|illustration|flow ?chart|histogram|drawing)s?"
_DESCRIBES_VISUAL = phrases(
    rf"""{_VISUAL}\b[^.?!]{{0,40}}\b(?:below|above|show|illustrat|compar|depict|giv|describ|present|provid|demonstrat
    |display|reveal|indicat|represent|outlin|explain|detail|highlight)\w*|summari[sz]e the information
    |(?:given|following|provided|bar|pie|line|according to the) {_VISUAL}"""
)
_ASKS_FOR_LETTER = phrases(r"write (?:a|an) (?:letter|e-?mail)|in your (?:letter|e-?mail)")
_ASKS_FOR_OPINION = phrases(r"agree|discuss|opinion|do you think|advantages|what extent")
_FIGURE = re.compile(r"\d[\d,.]*")


def from_prompt(prompt: str) -> Task | None:
    if _ASKS_FOR_LETTER.search(prompt):
        return "task1_general"
    if _ASKS_FOR_OPINION.search(prompt) and "ummari" not in prompt and not _DESCRIBES_VISUAL.search(prompt[:80]):
        return "task2"
    if _DESCRIBES_VISUAL.search(prompt):
        return "task1_academic"
    return "task2" if "?" in prompt else None


def from_text(text: str) -> Task | None:
    """None if the text does not show it plainly."""
    blocks = [block.text for block in paragraphs(text)]
    if not blocks:
        return None
    signed = any(CLOSING.fullmatch(block) for block in blocks[-3:])
    if GREETING.fullmatch(blocks[0]) or re.match(r"Dear [\w ./]{1,30},|I am writing to", blocks[0]) or signed:
        return "task1_general"
    figures, opinions = len(_FIGURE.findall(text)), len(POSITION.findall(text))
    if _DESCRIBES_VISUAL.search(text[:200]) or (figures >= 10 and not opinions):
        return "task1_academic"
    return "task2" if opinions >= 2 and figures < 4 else None
