"""The Polish phrase model on held-out gold, on frequent names, on localities and on the cases.

python benchmarks/polish_phrases.py DATA [--model FOLDER]
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import mwe_lemma
from mwe_lemma import Lemma, Lemmatizer
from mwe_lemma.arguments import Number
from mwe_lemma.evaluation.phrase_scores import score_phrases
from mwe_lemma.evaluation.reliability import Reliability
from mwe_lemma.formats.text import read_text
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.training.gold import REVIEWED_TUNING, read_poleval_sides
from mwe_lemma.training.recipe.phrases import CompactRecipe
from mwe_lemma.training.recipe.reading import read_recipe
from mwe_lemma.training.slavicner import read_topic

_ROOT = Path(__file__).parents[1]
_CASES: dict[str, Number] = {
    "pl-phrases.tsv": "keep",
    "everyday-phrases.tsv": "keep",
    "singular.tsv": "singular",
}
_FREQUENT, _LEAST_SHARE, _SURE = 5, 0.2, 0.9


def held_out(data: Path) -> dict[str, list[Example]]:
    recipe = read_recipe(_ROOT / "recipes/pl.toml")
    assert isinstance(recipe, CompactRecipe)
    sides = read_poleval_sides(recipe.gold, data, _ROOT / "recipes")
    validation = [phrase.example for phrase in sides["validation"]]
    topic = read_topic(data / "pl/slavicner", "nord_stream", POLISH, repeats=1)
    return {
        "validation": validation,
        "its multi-word phrases": [e for e in validation if len(e.mention.phrase.split()) > 1],
        "validation, left context alone": [
            Example(Mention(mention.left, mention.phrase), lemma) for mention, lemma in validation
        ],
        "tuning": [phrase.example for phrase in sides["tuning"]],
        "tuning, reviewed": [phrase.example for phrase in sides[REVIEWED_TUNING]],
        "SlavicNER's nord_stream": list(topic),
    }


def print_held_out(lemmatizer: Lemmatizer, data: Path) -> None:
    print("| data | phrases | AccCS | AccCI | Score | calibration error | AccCI, surest 80% |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, examples in held_out(data).items():
        answers = lemmatizer.lemmatize_mentions([example.mention for example in examples])
        pairs = [(example.lemma, answer) for example, answer in zip(examples, answers, strict=True)]
        scores = score_phrases((gold, answer.lemma) for gold, answer in pairs)
        reliability = Reliability(pairs)
        print(
            f"| {name} | {scores.phrases:,} | {scores.case_sensitive:.2f} "
            f"| {scores.case_insensitive:.2f} | {scores.score:.2f} "
            f"| {reliability.calibration_error():.3f} | {reliability.at(0.8)[1]:.2f} |"
        )


def frequent_names(lemmatizer: Lemmatizer, folder: Path) -> list[tuple[Lemma, bool]]:
    """SlavicNER's mentions of forms that occur five times or more, less nations.

    An answer is right, ignoring case, if a fifth of its form's gold rows have it.
    """
    answers: list[tuple[str, Lemma]] = []
    gold: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(folder.glob("ner/*/pl/*.tsv")):
        spans, forms = [], []
        for line in path.read_text("utf-8").splitlines():
            start, end, form, lemma, kind, entity = line.split("\t")
            if not (kind == "PER" and entity.startswith("GPE")):
                spans.append((int(start), int(end)))
                forms.append(form)
                gold[form][lemma.lower()] += 1
        topic = path.parents[1].name
        text = (folder / "raw" / topic / "pl" / f"{path.stem}.txt").read_text("utf-8")
        answers += zip(forms, lemmatizer.lemmatize_spans(text, spans, errors="keep"), strict=True)
    return [
        (answer, gold[form][answer.lemma.lower()] >= _LEAST_SHARE * gold[form].total())
        for form, answer in answers
        if gold[form].total() >= _FREQUENT
    ]


def table(
    lemmatizer: Lemmatizer, path: Path, columns: tuple[str, str], number: Number = "keep"
) -> list[tuple[Lemma, bool]]:
    rows = list(csv.DictReader(read_text(path, None).splitlines(), delimiter="\t"))
    phrase, lemma = columns
    pairs = [(row.get("context", ""), row[phrase]) for row in rows]
    answers = lemmatizer.lemmatize_phrases(pairs, number=number)
    return [(answer, answer.lemma == row[lemma]) for row, answer in zip(rows, answers, strict=True)]


def print_row(name: str, answers: Sequence[tuple[Lemma, bool]]) -> None:
    right = sum(is_right for _, is_right in answers)
    sure = [is_right for answer, is_right in answers if answer.confidence >= _SURE]
    shares = right / len(answers), len(sure) / len(answers), sum(sure) / max(len(sure), 1)
    print(f"| {name} | {len(answers):,} |", " | ".join(f"{100 * s:.1f}" for s in shares), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--model", default="pl", help="a model folder, for the embedded one")
    arguments = parser.parse_args()
    lemmatizer, data = mwe_lemma.load(arguments.model), arguments.data

    print_held_out(lemmatizer, data)
    print("\n| data | phrases | right, % | confidence 0.9 or more, % | right among those, % |")
    print("|---|--:|--:|--:|--:|")
    print_row("frequent names", frequent_names(lemmatizer, data / "pl/slavicner"))
    localities = data / "pl/names/locality-genitives-test.tsv.gz"
    print_row("localities' genitives", table(lemmatizer, localities, ("genitive", "name")))
    for file, number in _CASES.items():
        cases = table(lemmatizer, _ROOT / "tests/phrases" / file, ("phrase", "lemma"), number)
        print_row(f"`{file}`", cases)


if __name__ == "__main__":
    main()
