"""Finds what was pasted along with the answer: headings, the prompt, a word count, notes and glosses."""

import re
from collections.abc import Iterator

from bandwise_common.report import LeftOut
from bandwise_common.text.cues import phrases
from bandwise_common.text.segments import BULLET, GREETING, Span, count_words, paragraphs, sentences, signs_off, whole

RUBRIC = phrases(
    r"""to what exten[td] do you|do you agree or disagree|discuss both (?:of )?(?:these |the )?(?:views|sides)
    |discuss the (?:advantages|causes)|give your (?:own )?opinion|give reasons for your answer
    |write at least \d+ words|you should spend about|write about the following topic|write a letter to
    |in your letter(?=:|$)|write a report for a|summari[sz]e the information|you do not need to write any address
    |begin your letter as follows"""
)
_EXAM_QUESTION = phrases(
    r"do you (?:think|agree|feel)|your opinion|outweigh the|positive or (?:a )?negative|what (?:measures|solutions)"
)
_PROMPT_LABEL = re.compile(r"(?:question|topic|prompt|题目)\s*[:：]", re.IGNORECASE)
_WORD_COUNT = re.compile(
    r"[(\[] ?(?:(?:word count|words|total)[:=]? ?)?(?:about |approx\.? )?\d{2,4} ?words? ?[)\]]\.?"
    r"|[(\[]?(?:word count|total words|words|字数)[:：=] ?\d{2,4}(?: words)?[)\]]?\.?$"
    r"|(?:^|(?<=[.!?] ))\d{2,4} words\.?$",
    re.IGNORECASE | re.MULTILINE,
)
_LABEL = re.compile(
    r"(?:name|student|candidate|class|date|title|id|teacher|email|written by|by|(?:ielts )?(?:writing )?task ?[12]?"
    r"|essay|(?:my |model |sample )?answer)\b ?(?:[:：]|$)",
    re.IGNORECASE,
)
_NOTES = re.compile(
    r"(?:(?:my |teacher'?s? |examiner'?s? )?(?:notes?|comments?|feedback)(?: to \w+)?|(?:new |useful )?(?:vocabulary"
    r"|words|phrases)|to ?do|plan|outline|(?:band )?score|time(?: taken| spent)?|笔记|备注|生词) ?(?:[:：]|$)"
    r"|[-_=*]{3,}$|sent from my",
    re.IGNORECASE,
)
_FOREIGN = "\u0400-\u052f\u0590-\u06ff\u0900-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_GLOSS = re.compile(
    rf"[(（\[【][^A-Za-z()（）\[\]【】\n{_FOREIGN}]{{0,9}}[{_FOREIGN}][^A-Za-z()（）\[\]【】\n]{{0,200}}[)）\]】]"
    rf"|[{_FOREIGN}](?:[{_FOREIGN}\u3001-\u303f\uff00-\uff20]| (?=[{_FOREIGN}]))*"
)
_LONGEST_HEADING = 16


def leave_out(span: Span, reason: str) -> LeftOut:
    return LeftOut.model_validate({**span._asdict(), "reason": reason})


def _is_heading(paragraph: Span) -> bool:
    text = paragraph.text
    if GREETING.fullmatch(text) or BULLET.match(text) or count_words(text) > _LONGEST_HEADING:
        return False
    title_case = all(word[0].isupper() for word in re.findall(r"[A-Za-z']{4,}", text))
    unpunctuated = count_words(text) <= 11 and not text.endswith((".", ",", '."'))
    one_sentence = len(sentences(paragraph)) == 1
    return bool(_LABEL.match(text)) or (one_sentence and (title_case or unpunctuated or text.endswith("?")))


def _pasted_prompt(blocks: list[Span]) -> list[Span]:
    """The opening paragraphs, up to the last that gives the examiner's instructions."""
    last, words = -1, 0
    for index, block in enumerate(blocks[:-1]):
        words += count_words(block.text)
        if words > 150:
            break
        instructs = any(found.text[0].isupper() for found in block.find(RUBRIC))
        asks = index <= 1 and block.text.endswith("?") and _EXAM_QUESTION.search(block.text)
        in_letter = last == index - 1 >= 0 and (BULLET.match(block.text) or re.fullmatch(r"Dear[ .,_]*", block.text))
        # A writer who runs on from the question into the answer keeps the answer.
        answers = re.search(r"\b(?:I|[Tt]his essay)\b", block.text)
        if (asks or in_letter or instructs or _PROMPT_LABEL.match(block.text)) and not answers:
            last = index
    return blocks[: last + 1]


def _trailing(blocks: list[Span]) -> list[Span]:
    for index, block in enumerate(blocks):
        if index and _NOTES.match(block.text) and block.start > blocks[-1].end / 2:
            return _trailing(blocks[:index]) + blocks[index:]
    end = len(blocks)
    while end > 1 and count_words(blocks[end - 1].text) <= 6 and not BULLET.match(blocks[end - 1].text):
        text = blocks[end - 1].text
        signed = any(signs_off(block.text, blocks[0].text) for block in blocks[end - 2 : end])
        if signed or (text.endswith((".", "!", "?")) and not _LABEL.match(text)):
            break
        end -= 1
    return blocks[end:]


def surroundings(essay: str) -> Iterator[LeftOut]:
    """Finds may overlap; the earlier one names the reason."""
    counts = whole(essay).find(_WORD_COUNT)
    yield from (leave_out(span, "word_count") for span in counts)
    blocks = [block for block in paragraphs(essay) if block not in counts]
    prompt = _pasted_prompt(blocks)
    yield from (leave_out(block, "prompt") for block in prompt)
    blocks = blocks[len(prompt) :]
    if any(count_words(block.text) > _LONGEST_HEADING for block in blocks):  # else all is notes, and is marked so
        while _is_heading(blocks[0]):
            yield leave_out(blocks.pop(0), "heading")
        yield from (leave_out(block, "notes") for block in _trailing(blocks))
    yield from (leave_out(span, "other_language") for span in whole(essay).find(_GLOSS))
