"""The HTTP application and its OpenAPI document."""

from typing import Any

from bandwise_common.assessment import ENGINE_VERSION
from bandwise_common.service import Checks, probe_routes
from fastapi import Depends, FastAPI
from fastapi.security import APIKeyCookie, HTTPBearer

from bandwise_gateway.accounts import routes as accounts
from bandwise_gateway.assessments import routes as assessments
from bandwise_gateway.batches import routes as batches
from bandwise_gateway.context import SESSION_COOKIE, Gateway
from bandwise_gateway.guard import Guard
from bandwise_gateway.problems import MEDIA_TYPE, ProblemDocument, answer_with_problems

_PROBLEM = {"description": "A problem", "content": {MEDIA_TYPE: {"schema": ProblemDocument.model_json_schema()}}}
_PROBLEMS: dict[int | str, dict[str, Any]] = {"4XX": _PROBLEM, "5XX": _PROBLEM}
# These only describe the two ways in. The guard enforces them.
_CREDENTIALS = [Depends(HTTPBearer(auto_error=False)), Depends(APIKeyCookie(name=SESSION_COOKIE, auto_error=False))]


def create_api(gateway: Gateway, checks: Checks) -> FastAPI:
    # The stock documentation pages load scripts from other hosts.
    app = FastAPI(title="Bandwise", version=ENGINE_VERSION, docs_url=None, redoc_url=None, responses=_PROBLEMS)
    app.state.gateway = gateway
    app.router.routes += probe_routes(checks)
    app.include_router(accounts.entry)
    for router in (assessments.router, batches.router, accounts.own, accounts.admin):
        app.include_router(router, dependencies=_CREDENTIALS)
    answer_with_problems(app)
    app.add_middleware(Guard, gateway)
    return app
