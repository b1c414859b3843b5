"""`bandwise doctor`. It downloads nothing and changes nothing."""

import asyncio
import os
import shutil
import subprocess
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import say
from bandwise_common.report import Usage
from bandwise_common.settings import Settings, SetupError
from pydantic import BaseModel

from bandwise_cli import provision
from bandwise_cli.launcher.child import LOOPBACK, can_listen
from bandwise_cli.launcher.folder import DataFolder, Running
from bandwise_cli.launcher.servers import check_mongodb, check_nats
from bandwise_cli.launcher.stack import answers_ready

Check = Callable[[], str]
FEWEST_FREE_BYTES = 1_000_000_000
_REMEDIES = {
    "no_credit": "Top up the account.",
    "bad_key": "Check BANDWISE_LLM_API_KEY.",
    "not_found": "Check BANDWISE_LLM_MODEL, and whether BANDWISE_LLM_BASE_URL should end in /v1.",
    "refused": "Check BANDWISE_LLM_MODEL; BANDWISE_LLM_EXTRA_BODY can remove a field that the endpoint does not take.",
    "unreachable": "Check BANDWISE_LLM_BASE_URL, and that the server is running.",
    "timeout": "Raise BANDWISE_LLM_TIMEOUT, or use a faster model.",
    "cut_short": "Check that BANDWISE_LLM_BASE_URL is the API's address, or raise BANDWISE_LLM_MAX_TOKENS.",
    "unusable": "Use a model that can write JSON.",
}


class _Pong(BaseModel):
    ok: bool


def _downloaded(folder: Path) -> str:
    if not provision.is_complete(folder):
        raise SetupError(f"missing from {folder}. Run `bandwise setup`.")
    return str(folder)


def _program(folder: Path | None, find: Callable[[], Path]) -> str:
    if folder:
        _downloaded(folder)
    return subprocess.run([find(), "--version"], capture_output=True, text=True, check=True).stdout.split("\n")[0]


def _data_folder(path: Path) -> str:
    existing = next(folder for folder in (path, *path.parents) if folder.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise SetupError(f"{existing} is not a folder that can be written to.")
    if (free := shutil.disk_usage(existing).free) < FEWEST_FREE_BYTES:
        raise SetupError(f"{path} has only {free // 1_000_000} MB free.")
    return f"{path}, {free // 1_000_000_000} GB free"


def _services(running: Running | None, settings: Settings) -> str:
    if running is None:
        if not can_listen(settings.host, settings.port):
            raise SetupError(f"not running, and port {settings.port} is taken. Use `bandwise up --port N`.")
        return "not running; `bandwise up` starts them"
    hosts = {"gateway": settings.host}
    if unready := [name for name, port in running.ports.items() if not answers_ready(port, hosts.get(name, LOOPBACK))]:
        raise SetupError(f"not ready: {', '.join(unready)}. See {settings.data_dir / 'logs'}.")
    return f"ready at {running.url}"


async def _llm(settings: Settings) -> str:
    if not settings.has_llm:
        return "none is set; the local engines mark alone"
    from bandwise_common.llm.client import LlmClient, Meter
    from langchain_core.messages import HumanMessage

    started, question = time.monotonic(), HumanMessage('Reply with this json object: {"ok": true}')
    try:
        await LlmClient(settings).structured([question], _Pong.model_validate, Meter(Usage()))
    except LlmError as error:
        remedy = _REMEDIES.get(error.cause, "Try again later.")
        raise SetupError(f"{say(f'llm.{error.cause}').render('en')}. {remedy}") from None
    return f"{settings.llm_model} answered in {time.monotonic() - started:.1f} s"


def _checks(settings: Settings) -> Iterator[tuple[str, Check]]:
    if not settings.nats_url:
        folder = None if provision.installed_nats_server() else settings.cache_dir / "nats"
        yield "nats-server", partial(_program, folder, partial(provision.nats_server, settings))
    if not settings.mongo_url:
        yield "mongod", partial(_program, settings.cache_dir / "mongodb", partial(provision.mongod, settings))
    yield "spaCy model", partial(_downloaded, settings.cache_dir / "spacy")
    yield "sentence encoder", partial(_downloaded, settings.cache_dir / "minilm")
    yield "data folder", partial(_data_folder, settings.data_dir)
    running = DataFolder(settings.data_dir).running()
    yield "services", partial(_services, running, settings)
    live = running.applied_to(settings) if running else settings
    if live.nats_url:
        yield "NATS", lambda: asyncio.run(check_nats(live))
    if live.mongo_url:
        yield "MongoDB", lambda: asyncio.run(check_mongodb(live))
    yield "LLM", lambda: asyncio.run(_llm(settings))


def run(_: Namespace, settings: Settings) -> int:
    faults = 0
    for name, check in _checks(settings):
        try:
            print(f"ok     {name}: {check()}", flush=True)
        except (SetupError, OSError, subprocess.CalledProcessError) as error:
            print(f"WRONG  {name}: {error}", flush=True)
            faults += 1
    return int(faults > 0)
