import pytest

from mwe_lemma.languages.pl import POLISH
from mwe_lemma.text.mentions import Example, Mention

pytest.importorskip("pydantic", reason="needs the `train` extra")

from mwe_lemma.training import gold_checks


def example(form, lemma, left="o "):
    return Example(Mention(left, form), lemma)


def test_a_held_out_lemmas_forms_are_held_out_too():
    rows = [example("Lublinie", "Lublin"), example("Lublinie", "Lublinie"), example("Ełku", "Ełk")]
    held_out = [example("Lublina", "lublin")]
    assert gold_checks.without_held_out(rows, held_out, forms_too=True) == rows[2:]
    assert gold_checks.without_held_out(rows, held_out, forms_too=False) == rows[1:]


def test_a_forms_other_rows_outvote_a_wrong_one_but_not_a_street():
    right, street = [example("Asnyka", "Asnyk")] * 9, example("Asnyka", "Asnyka", "przy ul. ")
    rows = [*right, example("Asnyka", "Asnyka"), street]
    assert gold_checks.without_outvoted(rows) == [*right, street]


@pytest.mark.parametrize(
    ("form", "lemma", "is_wrong"),
    [
        ("Wrocławiu", "Wrocławiu", True),
        ("Zespołu", "Zespoł", True),
        ("urzędom skarbowym", "urząd skarbowy", True),
        ("uchwały o podatkach", "Uchwała o podatkach", True),
        ("Wrocławiu", "Wrocław", False),
        ("Marka", "Mark", False),
        ("Gary", "Gary", False),
        ("Czechami", "Czech", False),
    ],
)
def test_sgjp_shows_a_row_to_be_wrong(sgjp, form, lemma, is_wrong):
    kept = gold_checks.without_contradicted([example(form, lemma)], POLISH)
    assert len(kept) == (0 if is_wrong else 1)
