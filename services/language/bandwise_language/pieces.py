"""Turns a sentence's tokens into the tagger's sub-word pieces."""

from collections.abc import Sequence

from tokenizers import Tokenizer

_START, _END = 0, 2
_CLINGS_LEFT = frozenset(", . ; : ! ? ) % - / ' n't 's 're 've 'll 'd 'm".split())
_CLINGS_RIGHT = frozenset("( - / $ £ €".split())
MOST_PIECES_IN_A_WORD = 6


def spaced(words: Sequence[str]) -> list[str]:
    """Each token with the space that print would put before it, whatever the writer typed."""
    result, in_quotation, clings = [], False, True
    for index, word in enumerate(words):
        closes = word == '"' and in_quotation
        in_quotation ^= word == '"'
        cannot = word == "not" and words[index - 1].lower() == "can"
        result.append(word if clings or closes or cannot or word in _CLINGS_LEFT else f" {word}")
        clings = word in _CLINGS_RIGHT or (word == '"' and in_quotation)
    return result


def encode(tokenizer: Tokenizer, words: Sequence[str]) -> tuple[list[int], list[int]]:
    """The pieces' ids, and the position of each word's first piece."""
    ids, firsts = [_START], []
    for word in spaced(words):
        firsts.append(len(ids))
        ids += tokenizer.encode(word, add_special_tokens=False).ids[:MOST_PIECES_IN_A_WORD]
    return [*ids, _END], firsts
