"""The tagging paper's Table 2: each tagger alone and as a hybrid, on the Bokmål test file.

    python benchmarks/hybrid.py DATA/no [--model SEQ2SEQ_FOLDER]

The Oslo-Bergen Tagger's lexicon is not available, so a word's allowed readings are those in
Apertium's lexicon and in the training treebank, and no grammar thins them out.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import mwe_lemma
from mwe_lemma.evaluation.word_scores import share
from mwe_lemma.formats.cg import Cohort, Reading
from mwe_lemma.lexicons.sources import read_table
from mwe_lemma.words.hybrid import Hybrid
from mwe_lemma.words.treebank import read_treebank

Lexicon = Mapping[str, set[tuple[str, str]]]  # each form's lemmas and tags

# Apertium's open classes in the treebank's terms. The treebank itself has the closed ones.
_PARTS = {
    **{"n": "subst appell", "np": "subst prop", "vblex": "verb", "adj": "adj", "adv": "adv"},
    **{"m": "mask", "f": "fem", "nt": "nøyt", "mf": "m/f", "sg": "ent", "pl": "fl"},
    **{"def": "be", "ind": "ub", "gen": "gen", "pst": "pos", "comp": "komp", "sup": "sup"},
    **{"inf": "inf", "pres": "pres", "pret": "pret", "imp": "imp", "pasv": "pass"},
    **{"pp": "perf-part", "pprs": "<pres-part>", "pr": "prep"},
}
_CLASSES = ("n", "np", "vblex", "adj", "adv", "pr")


def translate(tag: str) -> str:
    parts = tag.split(".")
    if parts[0] == "adj":  # the treebank's plurals have no definiteness, and its definite a number
        parts = [part for part in parts if part != "ind" or "pl" not in parts]
        parts += ["sg"] * ({"pst", "def"} <= {*parts})
    text = " ".join(_PARTS[part] for part in parts if part in _PARTS)
    if parts[0] == "n" and "sp" in parts:
        text += " ubøy"
    return text.replace("perf-part", "<perf-part>") if parts[0] == "adj" else text


def read_lexicon(data: Path) -> Lexicon:
    lexicon = defaultdict(set)
    for form, entry in read_table(data / "apertium-nob.tsv.gz", "nb"):
        if entry.tag.partition(".")[0] in _CLASSES and ".x" not in entry.tag:
            lexicon[form].add((entry.lemma, translate(entry.tag)))
    for sentence in read_treebank(data / "ndt/nob-train.conll.gz", "nb"):
        for word in sentence.words:
            lexicon[word.form].add((word.lemma, word.tag.replace("|", " ")))
    return dict(lexicon)


def readings(form: str, lexicon: Lexicon) -> Iterator[Reading]:
    """As the real tagger does, this takes a capital for a name, and tries a compound's end."""
    found = lexicon.get(form, set()) | lexicon.get(form.lower(), set())
    if form[0].isupper() and form not in lexicon:
        found |= {(form, "subst prop"), *[(form[:-1], "subst prop gen")] * form.endswith("s")}
    for cut in range(2, len(form) - 2):
        found = found or {(form[:cut] + lemma, tag) for lemma, tag in lexicon.get(form[cut:], ())}
    return (Reading(lemma, tag.split()) for lemma, tag in sorted(found) or [(form, "ukjent")])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with ndt/ and Apertium's lexicon")
    parser.add_argument("--model", action="append", default=[], help="besides the embedded one")
    arguments = parser.parse_args()
    lexicon = read_lexicon(arguments.data)
    gold = [s.words for s in read_treebank(arguments.data / "ndt/nob-test.conll.gz", "nb")]
    stream = [[Cohort(w.form, [], [*readings(w.form, lexicon)]) for w in words] for words in gold]
    words = [word for sentence in gold for word in sentence]
    cohorts = [cohort for sentence in stream for cohort in sentence]

    print("| system | tag | lemma |\n|---|--:|--:|")
    for model in ["no", *arguments.model]:
        lemmatizer = mwe_lemma.load(model, standard="nb")
        hybrid = Hybrid(lemmatizer.word_engine)
        right = [hybrid.morphology(word.tag.split("|")) for word in words]
        name = "seq2seq" if lemmatizer.word_engine.settings.decoder_width else "classifier"
        alone = lemmatizer.lemmatize_words([word.form for word in s] for s in gold)
        systems: dict[str, Sequence[mwe_lemma.Lemma]] = {
            name: [lemma for sentence in alone for lemma in sentence],
            f"{name}, hybrid": [lemma for found in hybrid.choose(stream) for lemma, _ in found],
        }
        for system, answers in systems.items():
            tags = (hybrid.morphology((answer.tag or "").split("|")) for answer in answers)
            tagged = share(a == b for a, b in zip(tags, right, strict=True))
            lemmas = share(a.lemma == b.lemma for a, b in zip(answers, words, strict=True))
            print(f"| {system} | {tagged:.2f} | {lemmas:.2f} |")

    allowed = [{hybrid.morphology(reading.tags) for reading in c.readings} for c in cohorts]
    covered = share(tag in tags for tag, tags in zip(right, allowed, strict=True))
    print(f"\n{len(gold):,} sentences and {len(words):,} words.")
    print(
        f"{sum(map(len, allowed)) / len(words):.2f} readings a word; {covered:.2f}% have the gold."
    )


if __name__ == "__main__":
    main()
