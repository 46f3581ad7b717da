"""SlavicNER's gold names in any of its languages."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mwe_lemma.languages import Language
from mwe_lemma.languages.morphology import Morphology, parse_tag
from mwe_lemma.text.mentions import Example, Text
from poleval.split import passes_filters

_REPEATS = 4  # a topic's news names the same few people thousands of times


def topics(folder: Path) -> list[str]:
    return sorted(path.name for path in (folder / "ner").iterdir() if path.is_dir())


def read_distinct(folder: Path, topic: str, language: Language) -> list[Example]:
    """The first mention of each pair of form and lemma, uncorrected, to measure on."""
    first: dict[tuple[str, str], Example] = {}
    for example, form, _kind in _rows(folder, topic, language):
        first.setdefault((form, example.lemma), example)
    return list(first.values())


def read_topic(
    folder: Path, topic: str, language: Language, repeats: int = _REPEATS
) -> Iterator[Example]:
    """The rows that follow the product's conventions."""
    dictionary = language.morphology(needed_for="reading SlavicNER")
    seen: Counter[tuple[str, str]] = Counter()
    for (mention, lemma), form, kind in _rows(folder, topic, language):
        seen[form, lemma] += 1
        if mention.phrase != form or not passes_filters(form, lemma) or seen[form, lemma] > repeats:
            continue
        if not (dictionary and _is_nation(lemma, kind, dictionary)):
            yield Example(mention, _with_capitals_of(form, lemma))


def _rows(folder: Path, topic: str, language: Language) -> Iterator[tuple[Example, str, str]]:
    """Each example, with the form and the type that its row gives."""
    paths = sorted((folder / "ner" / topic / language.code).glob("*.tsv"))
    if not paths:
        raise ValueError(f"{folder} has no {language.name} texts of the topic {topic!r}")
    for path in paths:
        raw = folder / "raw" / topic / language.code / f"{path.stem}.txt"
        text = Text(raw.read_text("utf-8"))
        for line in path.read_text(encoding="utf-8").splitlines():
            start, end, form, lemma, kind = line.split("\t")[:5]
            yield Example(text.mention(int(start), int(end)), lemma), form, kind


def _is_nation(lemma: str, kind: str, dictionary: Morphology) -> bool:
    """SlavicNER keeps a nation in the plural, and in Polish the product doesn't."""
    readings = [r for r in dictionary.readings(lemma.lower()) if r.name == "nazwa_pospolita"]
    return kind == "PER" and any(parse_tag(r.tag).numbers == {"pl"} for r in readings)


def _with_capitals_of(form: str, lemma: str) -> str:
    """SlavicNER corrects a writer's capitals (brexicie → Brexit), and the product doesn't."""
    words = []
    for written, corrected in zip(form.split(), lemma.split(), strict=True):
        letters = list(corrected)
        for place, letter in enumerate(written[: len(letters)]):
            if letter.lower() == letters[place].lower():
                letters[place] = letter
        words.append("".join(letters))
    return " ".join(words)
