"""The first program inside the sandbox: it lays out the files, runs the script, and prints what came of it.

Files go in and out through pipes, so the sandbox can write to no folder of the machine. It imports nothing of Bandwise.
"""

import base64
import json
import resource
import subprocess
import sys
from pathlib import Path

LONGEST_OUTPUT = 20_000


def main() -> None:
    job = json.load(sys.stdin)
    output, log = Path("/work/output"), Path("/work/log")
    output.mkdir()
    Path("/work/input").mkdir()
    for name, data in job.pop("files").items():
        path = Path("/work", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(data))

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (job["memory"], job["memory"]))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with log.open("w+b") as printed:
        ran = subprocess.run(
            job["command"], input=job["stdin"].encode(), stdout=printed, stderr=printed, cwd=output, preexec_fn=limit
        )
        printed.seek(max(0, printed.seek(0, 2) - LONGEST_OUTPUT))
        text = printed.read().decode(errors="replace")
    made = [path for path in sorted(output.rglob("*")) if path.is_file() and not path.is_symlink()]
    files = {str(path.relative_to(output)): base64.b64encode(path.read_bytes()).decode() for path in made}
    json.dump({"status": ran.returncode, "printed": text, "files": files}, sys.stdout)


if __name__ == "__main__":
    main()
