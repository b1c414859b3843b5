"""No comma after a linking word that opens a sentence."""

import re
from collections.abc import Iterator

from bandwise_common.messages import quoted, say
from bandwise_common.text.segments import count_words

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_OPENER = re.compile(
    r"(?:However|Moreover|Furthermore|Nevertheless|Nonetheless|Firstly|Secondly|Thirdly|Lastly|Finally|Unfortunately"
    r"|Consequently|Additionally|Therefore|For (?:example|instance)|In (?:addition|conclusion|summary|contrast)"
    r"|In my (?:opinion|view)|On the (?:one |other )hand|On the contrary|As a result|First of all"
    r"|To (?:sum up|conclude)|All in all)(?= (?!to\b|of\b|with\b|,)\w)"
)


def check(sentence: Sentence) -> Iterator[Edit]:
    if sentence.opens and (opener := _OPENER.match(sentence.span.text)):
        index = count_words(opener[0])
        concedes = opener[0] == "However" and sentence.tag(index) in ("JJ", "RB")  # "However hard they try"
        if not concedes and (opener[0] != "To conclude" or sentence.tag(index) == "PRP"):
            yield Edit(index, index, [","], "punctuation", say("error.opener_comma", word=quoted(opener[0])))
