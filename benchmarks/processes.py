"""A measurement in a fresh process with one thread."""

import json
import os
import subprocess
from pathlib import Path

_WORKER = Path(__file__).with_name("worker.py")
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


def measure(python: str, system: str, mode: str, job: str) -> dict[str, float]:
    done = subprocess.run(
        [python, _WORKER, system, mode],
        input=job,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=os.environ | _ONE_THREAD,
    )
    return dict(json.loads(done.stdout))
