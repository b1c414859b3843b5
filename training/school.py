"""Reads a school's own marked essays: JSON Lines with `essay` and `band`, and what else is known."""

from pathlib import Path
from typing import Any

from bandwise_common.answer import Task
from bandwise_common.settings import SetupError
from bandwise_gateway.intake.script import prepare
from pydantic import BaseModel, Field, ValidationError

FEWEST_ESSAYS = 100


class MarkedEssay(BaseModel):
    essay: str
    band: float = Field(ge=0, le=9, multiple_of=0.5)
    prompt: str | None = None
    task: Task | None = None
    candidate: str | int | None = None


def read_school_essays(path: Path) -> list[dict[str, Any]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8. Save it as UTF-8.") from None
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                row = MarkedEssay.model_validate_json(line)
                row.task = prepare(row.essay, row.prompt, row.task).answer.task
                rows.append(row.model_dump(exclude_none=True))
        except ValidationError as error:
            fault = error.errors()[0]
            raise SetupError(f"{path}, line {number}: {' '.join([*map(str, fault['loc']), fault['msg']])}") from None
    if len(rows) < FEWEST_ESSAYS:
        raise SetupError(f"{path} has {len(rows)} essays. A scale needs at least {FEWEST_ESSAYS}.")
    return rows
