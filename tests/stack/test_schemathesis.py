import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from support import database

from benchmarks.stacks import Member

SPOIL_THE_STACK = "delete_own_account|delete_account|revoke_key|invite_again|remove_skill|add_base|add_course"
REACH_OUTSIDE = "add_server|add_provider|fetch_skill|(?!get_).*dingtalk"  # their own tests give them bad input


def test_schemathesis_finds_no_server_error(stack, tmp_path):
    fuzzer = Member(stack, "admin")
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{stack.state.url}/openapi.json"),
        *(
            "--header",
            f"Authorization: Bearer {fuzzer.key}",
            "--checks",
            "not_a_server_error,response_schema_conformance",
        ),
        *("--phases", "examples,coverage,fuzzing", "--max-examples", "6", "--seed", "1", "--no-color"),
        *("--exclude-operation-id-regex", f"^({SPOIL_THE_STACK}|{REACH_OUTSIDE})"),
    ]
    counters = database(stack).rate_counters
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(subprocess.run, command, cwd=tmp_path, capture_output=True, text=True)
        while not wait([running], 2).done:  # or the rate limit would hide the routes behind it
            counters.delete_many({"_id": {"$regex": fuzzer.account["id"]}})
    said = running.result().stdout
    assert running.result().returncode == 0, said[-6000:]
    assert "429 Too Many" not in said and "generated" in said, said[-3000:]
