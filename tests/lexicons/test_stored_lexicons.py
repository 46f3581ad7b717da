"""The lexicons inside a model folder."""

import json

from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.lexicons.hashed import HashedLexicon, write_hashed
from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.lexicons.treebank_words import Columns, TreebankLexicon

WORD = st.text("abø", min_size=1, max_size=5)
ENTRY = st.builds(
    Entry, WORD, st.just("NOUN"), WORD, st.just("nb"), st.integers(1, 9), st.just(False)
)


@given(st.dictionaries(WORD, st.lists(ENTRY, min_size=1, max_size=3)))
def test_a_treebanks_words_come_back_from_their_columns(words):
    stored = json.dumps(TreebankLexicon.of(words).columns)
    assert dict(TreebankLexicon(Columns(*json.loads(stored)))) == words


def test_a_quoted_lemma_stays_foreign():
    entries = [("være", "nb", 900), ("være", "nn", 3), ("vere", "nn", 700)]
    words = {
        "er": [Entry(lemma, "VERB", "", standard, count) for lemma, standard, count in entries]
    }
    lexicon = TreebankLexicon.of(words, ["nb", "nn"])
    assert (lexicon.foreign_lemmas("nb"), lexicon.foreign_lemmas("nn")) == (["vere"], ["være"])
    assert lexicon.lemma_classes(["være", "er"]) == ["VERBnb VERBnn", ""]


def test_a_hashed_lexicon_knows_its_forms_and_hardly_any_other(tmp_path):
    nouns = {f"ord{number}ene": f"ord{number}" for number in range(3000)}
    lemmas = {"nb": nouns | {"er": "være", "bok": "bok"}, "nn": {"er": "vere", "bok": "bok"}}
    checked = [f"sett{number}" for number in range(10_000)]
    write_hashed(tmp_path / "lexicon.npz", lemmas, [*checked, *nouns])
    lexicon = HashedLexicon(tmp_path / "lexicon.npz")
    assert lexicon.entries("er") == [Entry("være", standard="nb"), Entry("vere", standard="nn")]
    assert lexicon.lemma_classes(["er", "bok", "båt"]) == ["", "nb nn", ""]
    assert all(lexicon.entries(form) == [Entry(nouns[form], standard="nb")] for form in nouns)
    assert not any(map(lexicon.entries, checked))
    assert not any(lexicon.lemma_classes(checked))
    assert sum(bool(lexicon.entries(f"ny{number}")) for number in range(10_000)) < 25
