"""Reads a message as the answer to a question that waits for a yes or a no."""

import re

_YES = "yes|y|yep|yeah|ok|okay|sure|confirm|go ahead|do it|please|是的?|好的?|好吧|可以|确认|确定|行|同意|对|嗯"
_NO = "no|n|nope|cancel|don't|do not|stop|not now|thanks|否|不|不要|不用了?|不行|取消|算了|谢谢"


def agreement_in(message: str) -> bool | None:
    """None unless the message is nothing but a yes or a no."""
    text = message.lower().replace("\u2019", "'")
    if len(text) > 30 or re.fullmatch(r"(?:thanks|please|谢谢)\W*", text):
        return None
    if re.fullmatch(rf"(?:(?:{_YES})[\s,.!，。！]*)+", text):
        return True
    return False if re.fullmatch(rf"(?:(?:{_NO})[\s,.!，。！]*)+", text) else None
