"""The files of an invented language in Greek letters, with three cases and two genders."""

from itertools import product

CASES = {"Nom": "", "Gen": "του", "Loc": "στο"}  # each with the word that governs it
# By gender and number, the endings of those cases.
NOUNS = {
    ("Masc", "Sing"): ("ορ", "οκ", "εμ"),
    ("Masc", "Plur"): ("ιρ", "ικ", "ιμ"),
    ("Fem", "Sing"): ("α", "ηλ", "υν"),
    ("Fem", "Plur"): ("ε", "ελ", "εν"),
}
ADJECTIVES = {
    ("Masc", "Sing"): ("ω", "ωγ", "ωδ"),
    ("Masc", "Plur"): ("ωι", "ιγ", "ιδ"),
    ("Fem", "Sing"): ("ια", "αγ", "αδ"),
    ("Fem", "Plur"): ("ιε", "εγ", "εδ"),
}
ADJECTIVE_STEMS = ("μεγ", "καλ", "νεφ", "ζορ")


def stems(first_letters):
    return ["".join(letters) for letters in product(first_letters, "αειο", "λμντ")]


def gender_of(stem):
    return "Fem" if stem[-1] in "λμ" else "Masc"


def paradigms(first_letters):
    """Rows of form, lemma and UniMorph's tags."""
    entries = [("ADJ", stem, ADJECTIVES, ("Masc", "Fem")) for stem in ADJECTIVE_STEMS]
    entries += [("N", stem, NOUNS, (gender_of(stem),)) for stem in stems(first_letters)]
    for pos, stem, table, genders in entries:
        lemma = stem + table[genders[0], "Sing"][0]
        for gender, (number, tag) in product(genders, {"Sing": "SG", "Plur": "PL"}.items()):
            for case, ending in zip(CASES, table[gender, number], strict=True):
                yield stem + ending, lemma, f"{pos};{gender};{case};{tag}".upper()


def _phrases(first_letters):
    """An adjective and a noun, each with its three cases, and their gender and number."""
    for place, (stem, number) in enumerate(product(stems(first_letters), ("Sing", "Plur"))):
        column, adjective = (gender_of(stem), number), ADJECTIVE_STEMS[place % 3]
        adjectives = [adjective + ending for ending in ADJECTIVES[column]]
        yield adjectives, [stem + ending for ending in NOUNS[column]], column


def treebank(first_letters):
    text = ""
    for adjectives, nouns, (gender, number) in _phrases(first_letters):
        for (case, governor), adjective, noun in zip(CASES.items(), adjectives, nouns, strict=True):
            features = f"Case={case}|Gender={gender}|Number={number}"
            lemma = noun[:3] + NOUNS[gender, "Sing"][0]
            rows = [
                ("βλεπι", "βλεπι", "VERB", "_", 0, "root"),
                (governor or "ιδου", governor or "ιδου", "ADP", "_", 4, "case"),
                (adjective, adjective[:3] + "ω", "ADJ", features, 4, "amod"),
                (noun, lemma, "NOUN", features, 1, "obl"),
            ]
            text += sentence(rows)
    return text


def sentence(rows):
    """From rows of form, lemma, UPOS, features, head and relation."""
    lines = [
        f"{place}\t{form}\t{lemma}\t{upos}\t_\t{features}\t{head}\t{relation}\t_\t_\n"
        for place, (form, lemma, upos, features, head, relation) in enumerate(rows, 1)
    ]
    return "".join(lines) + "\n"


def gold(first_letters):
    return "".join(
        f"βλεπι {governor or 'ιδου'}\t{adjective} {noun}\t{adjectives[0]} {nouns[0]}\n"
        for adjectives, nouns, _ in _phrases(first_letters)
        for governor, adjective, noun in zip(CASES.values(), adjectives, nouns, strict=True)
    )


def table(rows):
    return "".join("\t".join(row) + "\n" for row in rows)
