"""`mwe-lemma evaluate` on a treebank."""

import argparse
import dataclasses
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.evaluation.word_errors import ERROR_COLUMNS, list_errors
from mwe_lemma.evaluation.word_scores import Answered, answer_words, break_down, score_text
from mwe_lemma.formats.conllu import is_conllu, read_conllu
from mwe_lemma.formats.tables import write_table
from mwe_lemma.formats.text import read_text
from mwe_lemma.words.engine import WordEngine
from mwe_lemma.words.treebank import read_treebank, respelled

_HEADINGS = "lemma", "ignoring case", "part of speech", "full tag"
_SHORTEST_SENTENCE = 5  # words; many shorter ones are the same in both written standards


def evaluate_words(
    arguments: argparse.Namespace, engines: Sequence[WordEngine], language: str
) -> None:
    """Several engines are one recipe's seeds. Tables give their mean; errors are the first's."""
    gold = list(read_treebank(arguments.examples, language))
    if not any(word.lemma for sentence in gold for word in sentence.words):
        raise ValueError(f"{arguments.examples} has no lemmas to compare with")
    if comment := arguments.respelling:
        total, gold = len(gold), [other for s in gold if (other := respelled(s, comment))]
        if not gold:
            raise ValueError(f"no sentence has a comment `{comment}` that aligns with its words")
        print(f"{len(gold)} of {total} sentences align\n")
    text = _raw_text(arguments.text, language) if arguments.text else None
    runs = [answer_words(engine, gold) for engine in engines]
    engine, answered = engines[0], runs[0]

    _print_table("", engines, runs)
    for dialect in (dialects := arguments.dialects or engine.settings.dialects):
        own = [[word for word in run if word.sentence.dialect(dialects) == dialect] for run in runs]
        if own[0]:
            _print_table(dialect, engines, own)
    errors = list(list_errors(engine, answered))
    print(f"\n{'errors':18} {len(errors):7}")
    for name, count in Counter(row[ERROR_COLUMNS.index("class")] for row in errors).most_common():
        print(f"{name:18} {count:7}")
    if language not in engine.settings.standards:
        _print_standards(answered)
    if text is not None:
        print("\nF1 from raw text")
        for name, score in score_text(engine, text, gold).items():
            print(f"{name:18} {score:7.2f}")
    if arguments.errors:
        write_table(arguments.errors, ERROR_COLUMNS, errors)


def _raw_text(path: Path, language: str) -> str:
    code_page = languages.find(language).code_page
    if not is_conllu(path):
        return read_text(path, code_page)
    texts = [sentence.comment("text") for sentence in read_conllu(path, code_page)]
    if not any(texts):
        raise ValueError(f"{path} has no `# text` comments")
    return " ".join(filter(None, texts))


def _print_table(
    title: str, engines: Sequence[WordEngine], runs: Sequence[Sequence[Answered]]
) -> None:
    tables = [*map(break_down, engines, runs)]
    if title:
        print()
    print(f"{title:18} {'words':>7}", *(f"{heading:>15}" for heading in _HEADINGS))
    for group in tables[0]:
        words, *columns = zip(*(dataclasses.astuple(table[group]) for table in tables), strict=True)
        print(f"{group:18} {words[0]:7}", *(f"{_mean(column):>15}" for column in columns))


def _mean(values: Sequence[float]) -> str:
    if None in values:
        return "-"
    spread = f" ± {statistics.stdev(values):.2f}" if len(values) > 1 else ""
    return f"{statistics.mean(values):.2f}{spread}"


def _print_standards(answered: Sequence[Answered]) -> None:
    found = Counter(
        word.answer.language
        for word in answered
        if word.gold is word.sentence.words[0]
        and sum(w.pos != "PUNCT" for w in word.sentence.words) >= _SHORTEST_SENTENCE
    )
    print(f"\nsentences of {_SHORTEST_SENTENCE} words or more, by written standard")
    for standard, count in found.most_common():
        print(f"{standard:18} {count:7} {100 * count / found.total():7.2f}")
