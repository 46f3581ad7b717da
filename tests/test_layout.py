"""Imports run downwards only, as docs/architecture.md lays out."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    *["mwe_lemma.__main__", "mwe_lemma.cli", "mwe_lemma.service", "mwe_lemma.integrations"],
    *["mwe_lemma.training", "wiki_silver", "poleval", "export"],
    *["mwe_lemma.annotation", "mwe_lemma.evaluation", "mwe_lemma", "mwe_lemma.names"],
    *["mwe_lemma.phrases", "mwe_lemma.words", "mwe_lemma.lemma", "mwe_lemma.lexicons"],
    *["mwe_lemma.languages", "mwe_lemma.text", "mwe_lemma.runtime", "mwe_lemma.formats"],
]
ENGINES = (
    *["mwe_lemma.phrases", "mwe_lemma.words", "mwe_lemma.engines", "mwe_lemma.lemmatizer"],
    *["mwe_lemma.text", "mwe_lemma.runtime", "export"],
    *["mwe_lemma.lexicons", "mwe_lemma.training.words", "mwe_lemma.names"],
)
FOR_TRAINING = ("torch", "transformers", "onnx", "optimum", "matplotlib")


def layer(module):
    owners = [name for name in LAYERS if f"{module}.".startswith(f"{name}.")]
    return LAYERS.index(max(owners, key=len)) if owners else None


def imports():
    for package in ("mwe_lemma", "wiki_silver", "poleval", "export"):
        for path in (ROOT / package).rglob("*.py"):
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                    yield from ((module, start + name.name) for name in node.names)


def test_no_import_runs_upwards():
    own = [(module, name) for module, name in imports() if layer(name) is not None]
    assert len(own) > 100
    assert [(module, name) for module, name in own if layer(name) < layer(module)] == []


def test_production_code_needs_no_training_library():
    production = [
        name
        for module, name in imports()
        if layer(module) >= layer("mwe_lemma.annotation") and module != "mwe_lemma.evaluation.plots"
    ]
    assert [name for name in production if name.partition(".")[0] in FOR_TRAINING] == []


def test_no_engine_imports_a_languages_folder():
    folders = [path.parent.name for path in ROOT.glob("mwe_lemma/languages/*/__init__.py")]
    own = tuple(f"mwe_lemma.languages.{folder}." for folder in folders)
    assert "pl" in folders
    found = [(m, name) for m, name in imports() if m.startswith(ENGINES) and name.startswith(own)]
    assert found == []


def test_the_root_has_few_modules():
    assert len(list(ROOT.glob("mwe_lemma/*.py"))) <= 9


FOR_FILES = "xopen", "marisa_trie", "openpyxl", "pyarrow", "mwe_lemma.formats.tables"
FOR_WORDS = "mwe_lemma.words", "mwe_lemma.names", "mwe_lemma.evaluation"


@pytest.mark.parametrize(
    ("call", "unneeded"),
    [
        ("pass", ("mwe_lemma.", "numpy")),
        ("mwe_lemma.load('nb').lemmatize_text('a')", ("mwe_lemma.phrases.compact.engine", "xopen")),
        ("mwe_lemma.lemmatize_phrase('w', 'Łodzi')", FOR_FILES + FOR_WORDS),
        ("from mwe_lemma.cli import main; main(['phrase', 'Łodzi'])", FOR_FILES + FOR_WORDS),
    ],
)
def test_a_call_imports_only_what_it_needs(call, unneeded):
    report = f"print([name for name in sys.modules if name.startswith({unneeded})])"
    program = f"import sys, mwe_lemma; {call}; {report}"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.splitlines()[-1] == b"[]"


def test_every_public_name_is_there():
    import mwe_lemma

    assert all(getattr(mwe_lemma, name) for name in mwe_lemma.__all__)
    assert set(mwe_lemma.__all__) <= set(dir(mwe_lemma)) and not hasattr(mwe_lemma, "lod")
