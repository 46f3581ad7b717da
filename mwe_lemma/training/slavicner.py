"""SlavicNER's gold names, as far as they follow PolEval's conventions."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl.sgjp import Sgjp, required
from mwe_lemma.text.mentions import Example, Text
from poleval.split import passes_filters

_REPEATS = 4  # a topic's news names the same few people thousands of times


def read_topics(folder: Path, held_out: Collection[str]) -> Iterator[Example]:
    for topic in sorted(path.name for path in (folder / "ner").iterdir() if path.is_dir()):
        if topic not in held_out:
            yield from read_topic(folder, topic, required("reading SlavicNER"))


def read_topic(folder: Path, topic: str, sgjp: Sgjp, repeats: int = _REPEATS) -> Iterator[Example]:
    seen: Counter[tuple[str, str]] = Counter()
    for path in sorted((folder / "ner" / topic / "pl").glob("*.tsv")):
        text = Text((folder / "raw" / topic / "pl" / f"{path.stem}.txt").read_text("utf-8"))
        for line in path.read_text(encoding="utf-8").splitlines():
            start, end, form, lemma, kind = line.split("\t")[:5]
            seen[form, lemma] += 1
            mention = text.mention(int(start), int(end))
            usable = mention.phrase == form and passes_filters(form, lemma)
            if usable and seen[form, lemma] <= repeats and not _is_nation(lemma, kind, sgjp):
                yield Example(mention, _with_capitals_of(form, lemma))


def _is_nation(lemma: str, kind: str, sgjp: Sgjp) -> bool:
    """SlavicNER keeps a nation in the plural."""
    readings = [r for r in sgjp.readings(lemma.lower()) if r.name == "nazwa_pospolita"]
    return kind == "PER" and any(parse_tag(r.tag).numbers == {"pl"} for r in readings)


def _with_capitals_of(form: str, lemma: str) -> str:
    """SlavicNER corrects a writer's capitals (brexicie → Brexit), and PolEval doesn't."""
    words = []
    for written, corrected in zip(form.split(), lemma.split(), strict=True):
        letters = list(corrected)
        for place, letter in enumerate(written[: len(letters)]):
            if letter.lower() == letters[place].lower():
                letters[place] = letter
        words.append("".join(letters))
    return " ".join(words)
