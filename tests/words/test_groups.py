"""The groups of candidates that a model's settings may list."""

import pytest

from mwe_lemma import languages
from mwe_lemma.lexicons.builtin import builtin
from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.lexicons.treebank_words import TreebankLexicon
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.groups import Group
from mwe_lemma.words.neighbours import Neighbours, SoundNeighbours
from mwe_lemma.words.paradigms import favour_known
from mwe_lemma.words.rules import learn_rules

RULES = learn_rules({("kotami", "kot"): 9, ("rybami", "ryba"): 9})


def candidates(form, *groups):
    sources = Sources(
        language=languages.find("pl"),
        groups=groups,
        rules=[RULES],
        compounds=False,
        seen=TreebankLexicon.of({}),
        builtin=builtin("sgjp", ("pl",)),
    )
    [found] = sources.candidates([form])
    return set(found.lemmas)


def test_a_bare_word_gets_the_lemma_that_has_diacritics(sgjp):
    assert "żółty" in candidates("zoltego", Group.DIACRITICS) - candidates("zoltego")


def test_rules_guess_only_at_what_a_full_lexicon_may_lack(sgjp):
    assert "stoł" in candidates("stołami")
    assert candidates("stołami", Group.FULL_LEXICON) == {"stołami", "stół"}
    assert {"stół", "Stół", "Stoł"} <= candidates("Stołami", Group.FULL_LEXICON)
    assert "blip" in candidates("blipami", Group.FULL_LEXICON)


@pytest.mark.parametrize(
    "spellings", [("tyd", "tied", "tiet"), ("skåp", "schaap", "schoap"), ("seyn", "sehn", "zeen")]
)
def test_low_saxon_spellings_of_a_word_sound_alike(spellings):
    assert len({*map(languages.find("nds").sounds, spellings)}) == 1


def test_a_neighbour_is_found_by_its_sounds():
    words = {form: [Entry(form)] for form in ("skyr", "schien")}
    by_sound = SoundNeighbours(words, languages.find("nds").sounds)
    assert next(by_sound.find(["schier"]))[0].form == "skyr"
    assert next(Neighbours(words).find(["schier"]))[0].form == "schien"


@pytest.mark.parametrize(
    ("written", "normal"), [("verschrieven", "vorskryven"), ("hoes", "huus"), ("skåp", "skåp")]
)
def test_a_writers_spelling_is_normalised(written, normal):
    assert languages.find("nds").normalised(written) == normal


def test_a_known_lemma_of_the_words_class_wins_a_close_vote():
    words = {"maakt": [Entry("maken", "VERB")], "möke": [Entry("mök", "NOUN")]}
    votes = {"möken": 0.4, "mök": 0.4, "maken": 0.2}
    weights = favour_known(votes, "VERB", TreebankLexicon.of(words).lemmas)
    assert max(weights, key=weights.get) == "maken"
