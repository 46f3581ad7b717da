"""`text` in chunks, and on several cores."""

import multiprocessing
from itertools import pairwise
from random import Random

import pytest

from mwe_lemma.annotation import chunks, workers
from mwe_lemma.runtime.pool import map_in_order

SENTENCES = [
    "Bilene sto utenfor huset hele natten.",
    "Hun leste ikke de tre nye bøkene sine.",
    "Regjeringen la fram et forslag om nye veier.",
    "Hva mener du om det?",
]


def prose(between, count=700):
    return between.join(Random(1).choices(SENTENCES, k=count))


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(chunks, "CHARACTERS", 2500)
    monkeypatch.setattr(chunks, "WORDS", 500)


@pytest.fixture
def shared(monkeypatch):
    """The number of workers in each run that had any."""
    counts = []

    def counting(work, jobs, count):
        counts.append(count)
        return map_in_order(work, jobs, count)

    monkeypatch.setattr(workers, "map_in_order", counting)
    return counts


@pytest.fixture
def text(run, tmp_path):
    def text(content, *options):
        (tmp_path / "in").write_bytes(content.encode())
        return run("text", tmp_path / "in", "--lang", "nb", *options)

    return text


@pytest.mark.parametrize(("source", "target"), [("text", "conllu"), ("conllu", "cg"), ("cg", "cg")])
def test_workers_write_what_one_process_does(text, request, shared, source, target):
    content = prose("\r\n\r\n")
    if source != "text":
        content = text(content, "--to", source)[1]
    uncut = text(content, "--to", target, "--jobs", 2)
    assert (uncut[0], shared) == (0, [])
    request.getfixturevalue("small_chunks")
    assert text(content, "--to", target, "--jobs", 1) == uncut
    assert text(content, "--to", target, "--jobs", 2) == uncut
    assert shared == [2]


@pytest.mark.parametrize("between", [" ", "\n", ""])
def test_a_long_paragraph_is_cut_between_sentences(text, request, between):
    def words_and_spacing(written):
        return [line.split("\t")[:2] + line.split("\t")[9:] for line in written.splitlines()]

    uncut = text(prose(between))[1]
    request.getfixturevalue("small_chunks")
    assert words_and_spacing(text(prose(between), "--jobs", 1)[1]) == words_and_spacing(uncut)


@pytest.mark.parametrize("seed", range(6))
def test_passages_are_the_text_whatever_its_blocks(norwegian, small_chunks, seed):
    chance = Random(seed)
    parts = [*SENTENCES, " ", "\r\n", "\n\n", "a" * 3000, " " * 4000, prose(" ", 150)]
    whole = "".join(chance.choices(parts, k=25))
    cuts = [0, *sorted(chance.sample(range(len(whole)), 5)), len(whole)]
    blocks = [whole[start:end] for start, end in pairwise(cuts)]
    passages = list(chunks.passages(norwegian, blocks, sentence_per_line=seed > 3))
    assert passages == list(chunks.passages(norwegian, [whole], sentence_per_line=seed > 3))
    assert "".join(passage.text for passage in passages) == whole
    assert all(whole.startswith(passage.text, passage.offset) for passage in passages)


def test_the_first_fault_is_named_by_its_line_in_the_file(text, small_chunks, tmp_path):
    lines = text(prose("\n\n"), "--jobs", 1)[1].splitlines()
    lines[2999] = lines[3199] = lines[3699] = "1 Bilen"
    status, _, errors = text("\n".join(lines), "--jobs", 2, "-o", tmp_path / "out.conllu")
    assert status == 1 and "line 3000: CoNLL-U has 10 columns" in errors
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
    assert multiprocessing.active_children() == []
