"""Inflection and known names: accuracy, calibration and speed, beside polish-inflection.

    python benchmarks/inflection.py DATA CASES [--model FOLDER]

CASES holds inflection.tsv and everyday-phrases.tsv. The peer's column needs its package.
"""

import argparse
import csv
import gc
import gzip
import importlib
import importlib.util
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import mean
from typing import TypeVar

import mwe_lemma
from mwe_lemma import Lemmatizer
from mwe_lemma.languages.inflection import CASES, Case
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.text.spelling import clean, collapse, fold
from poleval.index import INDEX_FILE, read_index
from poleval.split import Side, passes_filters, side

Inflect = Callable[[str, Case], str]
T = TypeVar("T")
Pair = tuple[str, str]  # a form and its lemma

_NAMES = 100_000
_RUNS = 7
_BANDS = ((0.0, 0.6), (0.6, 0.8), (0.8, 0.9), (0.9, 0.95), (0.95, 1.01))


def read_rows(path: Path) -> list[dict[str, str]]:
    opened = gzip.open if path.suffix == ".gz" else open
    with opened(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def read_side(data: Path, *sides: Side) -> list[Pair]:
    rows = read_index(data / "pl/poleval" / INDEX_FILE)
    own = (row for row in rows if side(row.lemma) in sides and passes_filters(row.form, row.lemma))
    return [(collapse(row.form), collapse(row.lemma)) for row in own]


def read_register(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [line.strip() for line in file]


def peer() -> Inflect | None:
    if importlib.util.find_spec("polish_inflection") is None:
        return None
    inflect: Inflect = importlib.import_module("polish_inflection").odmien_fraze
    return inflect


def is_among_seven(inflect: Inflect, form: str, lemma: str) -> bool:
    """Capitals and the kind of apostrophe don't count, as a lemma often has others."""
    return any(fold(clean(form)) == fold(inflect(lemma, case)) for case in CASES)


def keeps_number_and_gender(lemmatizer: Lemmatizer, form: str, lemma: str) -> bool:
    """False where the gold's lemma is a singular for a plural, or a lone masculine adjective."""
    plurals = (lemmatizer.inflect_phrases([lemma], case, number="plural")[0] for case in CASES)
    own = (lemmatizer.inflect_phrases([lemma], case)[0].form.lower() for case in CASES)
    if form.lower() in own:
        return True
    is_adjective = " " not in lemma and lemma.endswith(("ki", "wy", "ny")) and lemma.islower()
    return not is_adjective and all(form.lower() != found.form.lower() for found in plurals)


def print_accuracy(lemmatizer: Lemmatizer, data: Path, cases: Path) -> None:
    def ours(phrase: str, case: Case) -> str:
        return lemmatizer.inflect_phrases([phrase], case)[0].form

    tools = [ours, *filter(None, [peer()])]
    print("| data | rows | mwe-lemma | polish-inflection |\n|---|--:|--:|--:|")

    def print_row(name: str, rows: Sequence[Sequence[str]], is_right: Callable[..., bool]) -> None:
        counts = [sum(is_right(tool, *row) for row in rows) for tool in tools]
        cells = [f"{count} ({100 * count / len(rows):.1f}%)" for count in counts]
        print(f"| {name} | {len(rows)} | {' | '.join(cells)} |")

    def is_exact(inflect: Inflect, phrase: str, case: Case, form: str) -> bool:
        return inflect(phrase, case) == form

    rows = [
        (row["phrase"], row["case"], row["form"]) for row in read_rows(cases / "inflection.tsv")
    ]
    print_row("inflection.tsv", rows, is_exact)
    localities = read_rows(data / "pl/names/locality-genitives-test.tsv.gz")
    rows = [(row["name"], "gen", row["genitive"]) for row in localities]
    print_row("localities' genitives", rows, is_exact)
    everyday = [row for row in read_rows(cases / "everyday-phrases.tsv") if has_diacritics(row)]
    pairs = [(row["phrase"], row["lemma"]) for row in everyday]
    print_row("everyday phrases, among the seven", pairs, is_among_seven)
    validation = read_side(data, "validation")
    print_row("validation, among the seven", validation, is_among_seven)
    longer = [(form, lemma) for form, lemma in validation if " " in lemma]
    print_row("its multi-word phrases", longer, is_among_seven)
    changed = sum(not keeps_number_and_gender(lemmatizer, *pair) for pair in validation)
    print(f"\n{changed} validation misses have a lemma of another number or gender")


def has_diacritics(row: dict[str, str]) -> bool:
    is_bare = row["phrase"].isascii() and not row["lemma"].isascii()
    return "diacritics" not in row["kind"] and not is_bare


def print_calibration(lemmatizer: Lemmatizer, name: str, pairs: Sequence[Pair]) -> None:
    """On distinct pairs whose form isn't the lemma itself, so that no answer is free."""

    def ours(phrase: str, case: Case) -> str:
        return lemmatizer.inflect_phrases([phrase], case)[0].form

    inflected = [(form, lemma) for form, lemma in set(pairs) if form.lower() != lemma.lower()]
    answers = [
        (
            lemmatizer.inflect_phrases([lemma], "gen")[0].confidence,
            is_among_seven(ours, form, lemma),
        )
        for form, lemma in inflected
        if keeps_number_and_gender(lemmatizer, form, lemma)
    ]
    print(f"\n| confidence, {name} | pairs | mean | right |\n|---|--:|--:|--:|")
    for low, high in _BANDS:
        if band := [answer for answer in answers if low <= answer[0] < high]:
            confidence, right = (100 * mean(column) for column in zip(*band, strict=True))
            print(f"| {low} to {min(high, 1)} | {len(band)} | {confidence:.1f} | {right:.1f} |")


def print_known_names(model: str, cases: Path) -> None:
    rows = read_rows(cases / "everyday-phrases.tsv")
    names = [row for row in rows if row["lemma"] != row["lemma"].lower()]
    lemmatizer = mwe_lemma.load(model, known_names=[row["lemma"] for row in names])
    print("\n| everyday phrases | rows | right | right and known |\n|---|--:|--:|--:|")
    for title, tool in (("names", mwe_lemma.load(model)), ("names, as known_names", lemmatizer)):
        answers = tool.lemmatize_phrases([(row["context"], row["phrase"]) for row in names])
        right = [own for own, row in zip(answers, names, strict=True) if own.lemma == row["lemma"]]
        known = sum(answer.source == "known" for answer in right)
        print(f"| {title} | {len(names)} | {len(right)} | {known} |")


def name_lists(data: Path) -> dict[str, list[str]]:
    """Names of one word cost more, as nearly every short word has the stem of one."""
    random, folder = Random(0), data / "pl/names"
    people, surnames = [], []
    for gender in "mf":
        first = read_register(folder / f"FirstName.{gender}.tab.gz")
        last = read_register(folder / f"LastName.{gender}.tab.gz")
        people += [f"{random.choice(first)} {name}" for name in random.sample(last, _NAMES // 2)]
        surnames += last
    places = [line.partition("\t")[0] for line in read_register(folder / "SIMC.tab.gz")]
    share = _NAMES * 15 // 100
    mixed = random.sample(people, _NAMES - 2 * share)
    mixed += random.sample(surnames, share) + random.sample(places, share)
    return {"people": people, "people, lone surnames and localities": mixed}


def timed(call: Callable[..., T], *arguments: object, **options: object) -> tuple[T, float]:
    gc.collect()
    start = time.process_time()
    return call(*arguments, **options), time.process_time() - start


def print_speed(model: str, data: Path) -> None:
    """The tasks take turns, each with a new lemmatiser. The best processor time of each counts."""
    pairs = list(dict.fromkeys(read_side(data, "validation")))
    forms = [form for form, _ in pairs]
    lemmas = list(dict.fromkeys(lemma for _, lemma in pairs))
    lists: dict[str, list[str]] = {"none": [], **name_lists(data)}
    loads, answers = defaultdict(list), defaultdict(list)
    inflections = []
    for _ in range(_RUNS):
        for title, names in lists.items():
            lemmatizer, seconds = timed(mwe_lemma.load, model, known_names=names)
            loads[title].append(seconds)
            answers[title].append(timed(lemmatizer.lemmatize_phrases, forms)[1])
            if not names:
                lemmatizer.inflect_phrases(["dom"], "gen")
                inflections.append(timed(lemmatizer.inflect_phrases, lemmas, "loc")[1])
    loading, answering = min(loads.pop("none")), min(answers["none"])
    lemmatising, inflecting = len(forms) / answering, len(lemmas) / min(inflections)
    print(f"\nlemmatising: {lemmatising:.0f} phrases a second")
    print(f"inflecting: {inflecting:.0f}, or {inflecting / lemmatising:.2f} times that")
    print("\n| 100,000 known names | added to the load | added to the answers' time |")
    print("|---|--:|--:|")
    for title, own in loads.items():
        slower = min(answers[title]) / answering - 1
        print(f"| {title} | {min(own) - loading:.2f} s | {100 * slower:.0f}% |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--model", default=POLISH.code)
    arguments = parser.parse_args()
    start = time.process_time()
    lemmatizer = mwe_lemma.load(arguments.model)
    lemmatizer.lemmatize_phrases(["Łodzi"])
    print(f"the first load and answer: {time.process_time() - start:.2f} s\n")
    print_accuracy(lemmatizer, arguments.data, arguments.cases)
    development = read_side(arguments.data, "training", "tuning")
    print_calibration(lemmatizer, "training and tuning", development)
    print_calibration(lemmatizer, "validation", read_side(arguments.data, "validation"))
    print_known_names(arguments.model, arguments.cases)
    print_speed(arguments.model, arguments.data)


if __name__ == "__main__":
    main()
