"""What a command leaves behind, and its status, however it ends."""

import multiprocessing
import os
import signal
import stat
import subprocess
import sys
import time
from contextlib import nullcontext

import psutil
import pytest
from paths import TESTS

from mwe_lemma.runtime import pool

COMMAND = [sys.executable, "-m", "mwe_lemma"]
TABLE = TESTS / "files/bad-row.csv"

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX's modes and signals")


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_output_keeps_its_permissions(run, tmp_path, mode):
    (output := tmp_path / "out.csv").write_text("old")
    output.chmod(mode)
    assert run("table", TABLE, output)[0] == 0
    assert stat.S_IMODE(output.stat().st_mode) == mode
    assert "Łódź" in output.read_text("utf-8")


@pytest.mark.parametrize("command", [["table", TABLE], ["text", TABLE, "-o"]])
def test_a_read_only_output_is_refused(run, tmp_path, command):
    (output := tmp_path / "out.csv").write_text("old")
    output.chmod(0o444)
    status, _, errors = run(*command, output)
    assert (status, output.read_text()) == (1, "old") and "read-only" in errors


@posix
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_status_0_means_that_the_output_was_written(tmp_path, stream):
    reader, writer = os.pipe()
    os.close(reader)
    output = tmp_path / "out.csv" if stream == "stderr" else "-"
    streams = {"stderr": subprocess.PIPE, stream: writer}
    environment = os.environ | {"PYTHONUNBUFFERED": "1" if stream == "stderr" else ""}
    done = subprocess.run([*COMMAND, "table", TABLE, output], env=environment, **streams)
    os.close(writer)
    assert done.returncode == 141 and not list(tmp_path.iterdir())
    assert b"Error" not in (done.stderr or b"")


@posix
@pytest.mark.parametrize(
    ("name", "command"),
    [
        *[(name, "table in.csv out.csv") for name in ("SIGINT", "SIGHUP", "SIGTERM")],
        ("SIGINT", "text in.csv -o out.conllu"),
    ],
)
def test_a_signal_while_workers_start_leaves_nothing(tmp_path, name, command):
    (tmp_path / "in.csv").write_text("phrase\n" + "Krakowie\n" * 200_000)
    process = subprocess.Popen(
        [*COMMAND, *command.split(), "--jobs", "2"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL),
    )
    # The first child is multiprocessing's resource tracker.
    while len(psutil.Process(process.pid).children()) < 2 and process.poll() is None:
        time.sleep(0.01)
    time.sleep(0.1)  # into its imports
    os.killpg(process.pid, getattr(signal, name))  # as a terminal does
    errors = process.communicate(timeout=60)[1]  # which waits for the workers too
    assert process.returncode == 130
    assert b"Traceback" not in errors and b"Warning" not in errors, errors.decode()
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_a_killed_worker_is_explained():
    with pytest.raises(OSError, match="a worker was killed"):
        list(pool.map_in_order(os._exit, [1, 1], 1))


def test_a_workers_error_is_raised_in_the_parent():
    with pytest.raises(ValueError, match="invalid literal"):
        list(pool.map_in_order(int, ["1", "x"], 1))


def test_results_keep_their_order_and_no_worker_is_left():
    assert list(pool.map_in_order(abs, range(0, -500, -1), 3)) == list(range(500))
    assert list(pool.map_in_order(abs, [], 3)) == []
    assert multiprocessing.active_children() == []


def test_windows_gets_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(pool, "_worker", nullcontext)
    monkeypatch.setattr(pool, "_share", lambda jobs, pipes: [len(pipes)])
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(pool.map_in_order(abs, range(500), 64)) == [61]
