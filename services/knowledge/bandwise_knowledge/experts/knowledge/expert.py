"""Answers a question from the courses and the knowledge bases that learners may read, and cites them."""

from bandwise_common.experts.kit import Kit
from bandwise_common.experts.manifest import Intent
from bandwise_common.experts.task import Citation, Result, Task
from bandwise_common.knowledge.search import LONGEST_QUERY, Search
from bandwise_common.messages import quoted
from bandwise_common.store.knowledge import Library

from bandwise_knowledge.answers import Answers
from bandwise_knowledge.terms import terms


def _query(task: Task) -> str:
    """A question with no subject of its own, such as "and why is that?", is about the one before it."""
    asked = [task.goal, *(said.text for said in reversed(task.history) if said.role == "user")]
    return next((text[:LONGEST_QUERY] for text in asked if terms(text)), "?")


async def run(task: Task, kit: Kit[Answers]) -> Result:
    search = Search(query=_query(task), language=task.language, limit=8, per_document=3)
    answer = await kit.own.to_task(task, search.model_copy(update={"bases": [task.target] if task.target else []}))
    if task.target and not answer.citations:  # the chat chose the base by its description alone
        answer = await kit.own.to_task(task, search)
    citations = [
        Citation(
            title=passage.title_in(task.language),
            place=passage.place(task.language),
            url=passage.link,
            quote=quoted(passage.text) if answer.engine == "llm" else "",
        )
        for passage in answer.citations
    ]
    return Result(text=answer.text, citations=citations, notes=answer.notes, engine=answer.engine)


async def intents(kit: Kit[Answers]) -> list[Intent]:
    """Courses are left to the general intent, since the tutor's experts teach the same subjects."""
    return [
        Intent(
            name=f"ask_{base.id}",
            description=f"A question that the knowledge base “{base.name}” answers. {base.description}",
            examples=[base.name, f"What does {base.name} say?", f"{base.name}里是怎么说的？"]
            + ([base.description] if base.description else []),
            target=base.id,
        )
        for base in await Library(kit.database).bases()
        if base.for_learners and not base.is_course
    ]
