"""`mwe-lemma text`."""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from xopen import xopen

from mwe_lemma import languages
from mwe_lemma.annotation.cg import as_cohorts, disambiguate
from mwe_lemma.annotation.conllu import annotate_conllu, annotate_text, as_conllu
from mwe_lemma.cli.options import (
    Commands,
    add_command,
    add_model_options,
    check_outputs,
    load_model,
    own_files,
)
from mwe_lemma.formats import cg, conllu
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import STANDARD_STREAM, read_blocks, split_lines
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.words.hybrid import Hybrid

_WORD_LINE = re.compile(r"\A(?:\s*#.*\n)*\s*1(?:-\d+)?(?:\t[^\t\n]*){9}\r?$", re.MULTILINE)


def register(commands: Commands) -> None:
    parser = add_command(commands, "text", "lemmatise and tag every word of a text")
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.add_argument(
        "--from",
        dest="source",
        choices=["text", "conllu", "cg"],
        help="default: by its name or its first lines",
    )
    parser.add_argument(
        "--to",
        choices=["conllu", "cg"],
        help="default: by its name, or else cg for cg input and conllu for the rest",
    )
    parser.add_argument(
        "--sentence-per-line", action="store_true", help="in raw text, each line is one sentence"
    )
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    path, output = arguments.input, arguments.output
    if output == STANDARD_STREAM:
        output = None
    check_outputs([output], [path, *own_files(arguments)])
    lemmatizer = load_model(arguments)
    blocks = read_blocks(path, languages.find(lemmatizer.language).code_page)
    blocks = chain([start := next(blocks)], blocks)
    source = arguments.source or _named_format(path) or _shown_format(start)
    target = arguments.to or _named_format(output) or ("cg" if source == "cg" else "conllu")
    if source == "text":
        records = _annotate_text(lemmatizer, blocks, target, arguments.sentence_per_line)
    else:
        records = _annotate_words(lemmatizer, blocks, str(path), source, target)
    if output:
        with (
            whole(output) as draft,
            xopen(draft, "wt", encoding="utf-8", newline="\n", threads=0) as file,
        ):
            file.writelines(map(str, records))
    else:
        sys.stdout.writelines(map(str, records))


def _named_format(path: Path | None) -> str | None:
    if path and conllu.is_conllu(path):
        return "conllu"
    return "cg" if path and cg.is_cg(path) else None


def _shown_format(start: str) -> str:
    if _WORD_LINE.search(start):
        return "conllu"
    return "cg" if cg.COHORT.search(start) else "text"


def _annotate_text(
    lemmatizer: Lemmatizer, blocks: Iterable[str], target: str, sentence_per_line: bool
) -> Iterator[conllu.Sentence] | Iterator[cg.Cohort]:
    if target == "cg":
        return as_cohorts(lemmatizer.stream_text(blocks, sentence_per_line=sentence_per_line))
    return annotate_text(lemmatizer, blocks, sentence_per_line=sentence_per_line)


def _annotate_words(
    lemmatizer: Lemmatizer, blocks: Iterable[str], name: str, source: str, target: str
) -> Iterator[conllu.Sentence] | Iterator[cg.Cohort]:
    if source == "conllu":
        sentences = conllu.parse(split_lines(blocks), name)
        if target == "conllu":
            return annotate_conllu(lemmatizer, sentences)
        forms = ([row[conllu.FORM] for row in sentence.words] for sentence in sentences)
        return as_cohorts(lemmatizer.stream_words(forms, errors="keep"))
    cohorts = cg.parse(split_lines(blocks), name)
    if target == "cg":
        return disambiguate(lemmatizer, cohorts)
    chosen = Hybrid(lemmatizer.word_engine).choose(cohorts)
    return as_conllu([lemma for lemma, _ in words] for words in chosen)
