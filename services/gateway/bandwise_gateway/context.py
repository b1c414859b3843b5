"""What the routes are given to work with."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from bandwise_common.bus import Bus
from bandwise_common.files.isolated import IsolatedReaders
from bandwise_common.settings import Settings
from bandwise_common.store.connection import Database
from bandwise_common.store.erasures import Erasures
from fastapi import Depends, Request

from bandwise_gateway.accounts.schemas import Account
from bandwise_gateway.accounts.service import Accounts
from bandwise_gateway.assessments.service import Submissions
from bandwise_gateway.assessments.updates import Updates
from bandwise_gateway.batches.service import Batches
from bandwise_gateway.problems import ProblemError
from bandwise_gateway.throttle import Throttle

SESSION_COOKIE = "bandwise_session"


@dataclass(frozen=True)
class Gateway:
    settings: Settings
    database: Database
    bus: Bus
    stopping: asyncio.Event
    throttle: Throttle
    accounts: Accounts
    submissions: Submissions
    batches: Batches
    updates: Updates
    erasures: Erasures
    readers: IsolatedReaders


async def _gateway(request: Request) -> Gateway:
    gateway: Gateway = request.app.state.gateway
    return gateway


async def _caller(request: Request) -> Account:
    account: Account = request.state.account
    return account


Services = Annotated[Gateway, Depends(_gateway)]
Caller = Annotated[Account, Depends(_caller)]


async def admin_only(caller: Caller) -> None:
    if caller.role != "admin":
        raise ProblemError(403, "admin_only", "Only an admin may do this.")
