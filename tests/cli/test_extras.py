"""What an extra is needed for gets a message with the command that installs it."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys
sys.modules.update(pyarrow=None, mwparserfromhell=None, fastapi=None)
from mwe_lemma.cli import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("table in.csv out.parquet", "parquet"),
        ("table in.parquet out.csv", "parquet"),
        ("silver build in.csv -o out.jsonl", "train"),
        ("serve --port 0", "serve"),
    ],
)
def test_a_missing_extra_is_named_and_nothing_is_written(tmp_path, command, extra):
    (tmp_path / "in.csv").write_text("phrase\nKrakowie\n")
    (tmp_path / "in.parquet").write_text("PAR1")
    program = [sys.executable, "-c", PROGRAM, *command.split()]
    done = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True)
    [message] = done.stderr.splitlines()
    assert (done.returncode, message.split(": ")[-1]) == (1, f'pip install "mwe-lemma[{extra}]"')
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "in.parquet"]
