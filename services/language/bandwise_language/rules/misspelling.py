"""Words that neither a British nor an American dictionary has."""

from collections.abc import Iterator

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, (right, guess) in sentence.respellings.items():
        typed = sentence.words[index].span.text
        if right is None and guess != typed:
            yield Edit(
                index, index + 1, None, "spelling", say("error.perhaps", word=quoted(typed), guess=quoted(guess))
            )
        elif right is None:
            yield Edit(index, index + 1, None, "spelling", say("error.unknown_word", word=quoted(typed[:40])))
        elif "'" in right:
            yield Edit(index, index + 1, [right], "punctuation", say("error.apostrophe", right=quoted(right)))
        else:
            yield Edit(index, index + 1, right.split(), "spelling", say("error.spelling", right=quoted(right)))
