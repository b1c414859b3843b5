"""A reply as one Markdown text, for a terminal or a messenger."""

from bandwise_common.chat.turn import Reply
from bandwise_common.messages import Language, say


def engine_line(reply: Reply, language: Language) -> str:
    line = say("chat.by_llm", model=reply.model or "LLM") if reply.engine == "llm" else say("chat.by_local")
    return line.render(language)


def appendix(reply: Reply, language: Language, base_url: str = "") -> str:
    """All but the text."""

    def linked(title: str, url: str | None) -> str:
        if url and url.startswith("/"):
            url = base_url.rstrip("/") + url if base_url else None
        return f"[{title}]({url})" if url else title

    sources = [
        f"{number}. {linked(', '.join(filter(None, (each.title, each.place))), each.url)}"
        for number, each in enumerate(reply.citations, 1)
    ]
    parts = [
        "\n".join(sources),
        "\n".join(f"- {linked(link.title, link.url)}" for link in reply.links),
        *reply.notes,
        say("chat.answer_yes_or_no").render(language) if reply.question else "",
        f"({engine_line(reply, language)})",
    ]
    return "\n\n".join(filter(None, parts))


def as_markdown(reply: Reply, language: Language, base_url: str = "") -> str:
    return f"{reply.text}\n\n{appendix(reply, language, base_url)}".strip()
