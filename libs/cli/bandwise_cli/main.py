"""The `bandwise` command. Each subcommand is imported only when it runs, so that help is instant."""

import argparse
import importlib
import io
import signal
import sys
from pathlib import Path

SETUP_ERROR = 78  # EX_CONFIG
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def service_names() -> list[str]:
    from importlib.metadata import entry_points  # which reads every installed package's folder

    return sorted(entry_points(group="bandwise.services").names)


def _service(name: str) -> str:
    if name not in service_names():
        raise argparse.ArgumentTypeError(f"choose from {', '.join(service_names())}")
    return name


def _replicas(text: str) -> tuple[str, int]:
    name, _, count = text.partition("=")
    if name not in service_names() or not count.isdecimal() or not 1 <= int(count) <= 32:
        raise argparse.ArgumentTypeError(
            f"give SERVICE=N, with N from 1 to 32 and one of: {', '.join(service_names())}"
        )
    return name, int(count)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("bandwise", description="Marks IELTS Writing answers and shows what to fix.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, *, data: bool = True) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        if data:
            added.add_argument("--data-dir", type=Path, metavar="DIR", help="where the local stack keeps its data")
        return added

    assess = command("assess", "Mark essays. Uses the running stack, or starts one for the call.")
    assess.add_argument(
        "files", nargs="+", metavar="FILE", help="an essay, a spreadsheet, a zip, a folder, or - for stdin"
    )
    assess.add_argument("--prompt", metavar="TEXT", help="the question that the essay answers")
    assess.add_argument("--task", choices=("task2", "task1_academic", "task1_general"), help="inferred if omitted")
    assess.add_argument("--language", choices=("en", "zh"), default="en", help="of the feedback")
    assess.add_argument("--learner", metavar="NAME", help="whose essay it is, if not your own")
    assess.add_argument("--assignment", metavar="TEXT", help="a label for these essays")
    output = assess.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one assessment to a line")
    output.add_argument("--csv", action="store_true", help="print a gradebook")

    up = command("up", "Run NATS, MongoDB and every service on this machine.")
    up.add_argument("--port", type=int, metavar="N", help="the gateway's port (default 8000)")
    up.add_argument("--scale", type=_replicas, action="append", default=[], metavar="SERVICE=N", help="run replicas")
    up.add_argument("--sample", action="store_true", help="mark a sample essay once ready")

    chat = command("chat", "Talk to the tutor. With no message, it goes on until Ctrl-D.")
    chat.add_argument("message", nargs="?", metavar="MESSAGE")
    chat.add_argument("--thread", metavar="ID", help="go on with an earlier conversation")
    chat.add_argument("--think", action="store_true", help="show the model's reasoning")
    chat.add_argument("--language", choices=("en", "zh"), help="of the replies (default: that of the message)")

    course = command("course", "Load a course from a folder of Markdown lessons, list the courses, or remove one.")
    course.add_argument("action", choices=("add", "list", "remove"))
    course.add_argument("target", nargs="?", metavar="DIR|ID", help="the folder to add, or the course to remove")

    command("status", "Show each service, its lag and its latency.")
    link = command("link", "Print a link that signs you in to the web app, once.")
    for caller in (assess, chat, course, link):
        caller.add_argument("--url", help="a gateway elsewhere; its key goes in BANDWISE_API_KEY")
    command("setup", "Download the servers and models that are missing.", data=False)
    command("doctor", "Check the installation and the LLM endpoint, and say what is wrong.")
    command("serve", "Run one service.", data=False).add_argument(
        "service", type=_service, help="gateway, language, ..."
    )
    command("backup", "Write all stored data to a file.").add_argument("file", type=Path)
    command("restore", "Load a backup into an empty database.").add_argument("file", type=Path)
    dead = command("dead-letters", "List the messages that were given up, or replay them.")
    dead.add_argument("action", nargs="?", choices=("list", "replay"), default="list")
    dead.add_argument("numbers", nargs="*", type=int, metavar="NUMBER", help="which to replay (default: all)")
    return parser


def main() -> int:
    arguments = _parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks a character still gets the report

    from bandwise_common.settings import Settings, SetupError
    from pydantic import ValidationError

    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup is respected
            signal.signal(number, signal.default_int_handler)
    given = {
        name: value for name in ("data_dir", "port", "url") if (value := getattr(arguments, name, None)) is not None
    }
    try:
        try:
            settings = Settings(**given)
        except ValidationError as error:
            faults = (f"BANDWISE_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
            raise SetupError("; ".join(faults)) from None
        module = importlib.import_module(f"bandwise_cli.commands.{arguments.command.replace('-', '_')}")
        return int(module.run(arguments, settings))
    except (SetupError, OSError) as error:
        print(f"bandwise: {error}", file=sys.stderr)
        return SETUP_ERROR
    except KeyboardInterrupt:
        return 130
