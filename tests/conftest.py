import os
from pathlib import Path

import pytest
from hypothesis import settings

import mwe_lemma
from mwe_lemma.cli import main
from mwe_lemma.languages.pl import sgjp as sgjp_module

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

DATA = Path(os.environ.get("MWE_LEMMA_DATA", Path(__file__).parents[2] / "shared" / "data"))


@pytest.fixture(scope="session")
def polish():
    return mwe_lemma.load("pl")


@pytest.fixture(scope="session")
def norwegian():
    return mwe_lemma.load("no")


@pytest.fixture(scope="session")
def sgjp():
    pytest.importorskip("morfeusz2", reason="morfeusz2 has no build for this platform")
    return sgjp_module.installed()


@pytest.fixture(scope="session")
def data():
    if not (DATA / "pl" / "poleval").is_dir():
        pytest.skip("needs the real data; point MWE_LEMMA_DATA at its folder")
    return DATA


@pytest.fixture
def run(capsys):
    """Runs the command, and gives its exit status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
