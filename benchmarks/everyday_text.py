"""The word models on the everyday cases, and their UD features against UD's treebanks.

python benchmarks/everyday_text.py [DATA] [--failing tests/words/failing-cases.txt]
"""

import argparse
import functools
from collections import Counter
from pathlib import Path

import mwe_lemma
from mwe_lemma.evaluation.word_cases import case_name, is_right, read_cases
from mwe_lemma.formats import conllu
from mwe_lemma.languages.features import parse

_CASES = Path(__file__).parents[1] / "tests/words"
_TREEBANKS = {"nb": "no/ud/no_bokmaal-ud-dev.conllu.gz", "pl": "pl/tagged/pl_pud-ud-test.conllu.gz"}

_load = functools.cache(mwe_lemma.load)


def print_cases(name: str) -> list[str]:
    """Returns the names of those that fail."""
    cases = read_cases(_CASES / name)
    failed = [case for case in cases if not is_right(_load(case["language"]), case)]
    right = len(cases) - len(failed)
    print(f"{name:20} {100 * right / len(cases):6.2f}  {right} of {len(cases)}")
    return [case_name(case) for case in failed]


def print_features(language: str, path: Path) -> None:
    """Of the features that UD gives a word, the share that has UD's value, from gold tokens."""
    gold = [sentence.words for sentence in conllu.read_conllu(path, None)]
    answers = _load(language).lemmatize_words([row[conllu.FORM] for row in rows] for rows in gold)
    wanted: Counter[str] = Counter()
    right: Counter[str] = Counter()
    given = 0
    for rows, words in zip(gold, answers, strict=True):
        for row, word in zip(rows, words, strict=True):
            features = parse(word.features or "")
            given += len(features)
            for name, value in parse(row[conllu.FEATS]).items():
                wanted[name] += 1
                right[name] += features.get(name) == value
    recall, precision = (100 * right.total() / total for total in (wanted.total(), given))
    print(f"features, {language:10} {recall:6.2f}  of UD's; {precision:.2f} of those given")
    for name, count in wanted.most_common():
        print(f"    {name:16} {100 * right[name] / count:6.2f}  of {count}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--failing", type=Path, help="where to list the cases that fail")
    arguments = parser.parse_args()
    failing = [*print_cases("sentences.tsv"), *print_cases("everyday-words.tsv")]
    if arguments.failing:
        arguments.failing.write_text("".join(f"{name}\n" for name in failing), "utf-8")
    if arguments.data:
        for language, path in _TREEBANKS.items():
            print_features(language, arguments.data / path)


if __name__ == "__main__":
    main()
