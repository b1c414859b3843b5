"""Errors as RFC 9457 problem documents."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from bandwise_common.calls import RefusedError
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

MEDIA_TYPE = "application/problem+json"


class ProblemDocument(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    code: str = Field(description="Names the cause, for programs.")
    detail: str
    limit: str | None = Field(None, description="The setting that was exceeded.")
    maximum: int | None = None


class ProblemError(Exception):
    def __init__(self, status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> None:
        self.document = ProblemDocument(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail)
        self.headers = headers

    def response(self) -> JSONResponse:
        body = self.document.model_dump(exclude_none=True)
        return JSONResponse(body, self.document.status, self.headers, MEDIA_TYPE)


def over_limit(status: int, setting: str, maximum: int, what: str, retry_after: int | None = None) -> ProblemError:
    name = f"BANDWISE_{setting.upper()}"
    headers = {"Retry-After": str(retry_after)} if retry_after else None
    problem = ProblemError(status, setting, f"{what} The limit, {name}, is {maximum}.", headers)
    problem.document.limit, problem.document.maximum = name, maximum
    return problem


def not_found(what: str) -> ProblemError:
    return ProblemError(404, "not_found", f"This account has no such {what}.")


def invalid(errors: Iterable[Mapping[str, Any]]) -> ProblemError:
    """Names the fields and their faults, and repeats none of the input."""
    faults = []
    for error in list(errors)[:5]:
        place = ".".join(str(part)[:40] for part in error["loc"] if part != "body").encode(errors="replace").decode()
        fault = error["msg"].removeprefix("Value error, ")
        if error["type"] == "json_invalid":
            place, fault = "", f"the body is not JSON ({error['ctx']['error']} at character {error['loc'][-1]})"
        elif error["type"] == "string_unicode":
            fault = "holds a lone surrogate, which is not a Unicode character"
        elif isinstance(error.get("input"), bytes):
            fault = "send JSON, with the header Content-Type: application/json"
        faults.append(f"{place or 'body'}: {fault}")
    return ProblemError(422, "invalid_request", "; ".join(faults))


def answer_with_problems(app: FastAPI) -> None:
    @app.exception_handler(ProblemError)
    async def known(_: Request, problem: ProblemError) -> JSONResponse:
        return problem.response()

    @app.exception_handler(RefusedError)
    async def refused(_: Request, error: RefusedError) -> JSONResponse:
        status, code, detail, maximum = dict(error.refusal).values()
        problem = ProblemError(status, code, detail) if maximum is None else over_limit(status, code, maximum, detail)
        return problem.response()

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        return invalid(error.errors()).response()

    @app.exception_handler(HTTPException)
    async def of_http(_: Request, error: HTTPException) -> JSONResponse:
        detail = "The body is nested too deeply, or is not UTF-8." if error.status_code == 400 else error.detail
        return ProblemError(
            error.status_code, HTTPStatus(error.status_code).name.lower(), detail, error.headers
        ).response()
