"""A made-up language with plurals in -os, a past in -ed, and one irregular verb."""

import random

NOUNS = "bal dum fik gor hap jul kem lor mib nad pif rok sut tam vel wod zan brik klum stap".split()
VERBS = "tarn polk girt mens darp wust".split()


def sentence(chance):
    first, second = chance.sample(NOUNS, 2)
    verb = chance.choice(VERBS)
    past = ("wo", "bin") if chance.random() < 0.2 else (f"{verb}ed", verb)
    return [
        ("La", "la", "DET", "_"),
        (f"{first}os", first, "NOUN", "Number=Plur"),
        (*past, "VERB", "Tense=Past"),
        ("la", "la", "DET", "_"),
        (second, second, "NOUN", "Number=Sing"),
        (".", ".", "PUNCT", "_"),
    ]


def write(path, sentences=160, tagged=True):
    chance, lines = random.Random(0), []
    for number in range(sentences):
        words = sentence(chance)
        lines.append(f"# sent_id = {['north', 'south'][number % 2]}-{number}")
        lines.append(f"# text = {' '.join(word[0] for word in words)}")
        lines.append(f"# text_orig = {' '.join(word[0] for word in words).replace('La', 'Lah')}")
        for place, (form, lemma, pos, features) in enumerate(words, 1):
            tags = [pos, "_", features] if tagged else "___"
            lines.append("\t".join([str(place), form, lemma, *tags, *"____"]))
        lines.append("")
    path.write_text("\n".join(lines), "utf-8")
    return path
