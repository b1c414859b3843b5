"""`bandwise assess`. It exits with 1 if any file got no complete report."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from bandwise_common.settings import Settings, SetupError

from bandwise_cli.client import Client, RefusedError
from bandwise_cli.display import show
from bandwise_cli.files import UnreadableError, read_essay
from bandwise_cli.launcher.stack import any_stack


@contextmanager
def connected(settings: Settings) -> Iterator[Client]:
    key = settings.api_key.get_secret_value() if settings.api_key else None
    if not settings.url:
        with any_stack(settings) as stack:
            yield Client(stack.url or "", key or stack.admin_key or "")
    elif key:
        yield Client(settings.url, key)
    else:
        raise SetupError("A gateway elsewhere needs a key. Put it in BANDWISE_API_KEY.")


def run(arguments: Namespace, settings: Settings) -> int:
    essays, complete = [], 0
    for name in arguments.files:
        try:
            essays.append((name, read_essay(name, settings.max_file_bytes)))
        except UnreadableError as error:
            print(f"bandwise: {name}: {error}", file=sys.stderr)
    if not essays:
        return 1
    with connected(settings) as client:
        for name, essay in essays:
            options = {"prompt": arguments.prompt, "task": arguments.task, "language": arguments.language}
            try:
                assessment = client.assess(essay=essay, **options)
            except RefusedError as error:
                print(f"bandwise: {name}: {error}", file=sys.stderr)
                continue
            complete += assessment["status"] == "complete"
            if arguments.json:
                print(json.dumps(assessment), flush=True)
            elif assessment["report"]:
                show(assessment, name if len(essays) > 1 else "")
            else:
                print(f"bandwise: {name}: No agent answered. Run `bandwise doctor`.", file=sys.stderr)
    return int(complete < len(arguments.files))
