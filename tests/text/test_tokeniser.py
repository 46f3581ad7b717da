import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.text.tokeniser import LONGEST_TOKEN, Conventions, Gap, Tokeniser

NORWEGIAN = Tokeniser(Conventions(["kl.", "ca.", "st."], True, True, True))
OCCITAN = Tokeniser(
    Conventions(
        proclitics=["l'", "d'", "qu'", "m'"],
        enclitics=["-se", "-lo", "-me", "'n"],
        contractions={"del": ["de", "lo"]},
    )
)
TEXTS = st.lists(
    st.sampled_from(
        [*"aB1.,-'\" \n\r\t\u00ad\u200b\u0301\u2029😀", "kl.", "del", "l'", "-se", "\r\n"]
    )
).map("".join)


@pytest.mark.parametrize(
    ("tokeniser", "text", "words"),
    [
        (NORWEGIAN, "Møtet er kl. 14.30.", "Møtet er kl. 14.30 ."),
        (NORWEGIAN, "kl.14:30, ca. 3,5 %", "kl. 14:30 , ca. 3,5 %"),
        (NORWEGIAN, "«Nei», sa hun (bl.a.).", "« Nei » , sa hun ( bl.a. ) ."),
        (NORWEGIAN, "på 17. mai i 2010. Da", "på 17. mai i 2010 . Da"),
        (NORWEGIAN, "Han ble 17. Da", "Han ble 17 . Da"),
        (NORWEGIAN, "olje- og gassfelt på 1990-tallet", "olje- og gassfelt på 1990-tallet"),
        (NORWEGIAN, "boktitler og -omtaler", "boktitler og -omtaler"),
        (NORWEGIAN, "-Jeg vet ikke...", "- Jeg vet ikke ..."),
        (NORWEGIAN, "Paulus' brev til J. Hansen", "Paulus' brev til J. Hansen"),
        (NORWEGIAN, "'Paulus' slutt.Neste", "' Paulus ' slutt . Neste"),
        (NORWEGIAN, "(se https://a.no/b?c=1), a@b.no.", "( se https://a.no/b?c=1 ) , a@b.no ."),
        (NORWEGIAN, "\ufeffa\u030ar bi\u00adlen 👨‍👩‍👧!", "a\u030ar bi\u00adlen 👨‍👩‍👧 !"),
        (OCCITAN, "L'ostal d’Anna", "L' ostal d’ Anna"),
        (OCCITAN, "Del país qu'aimi", "De lo país qu' aimi"),
        (OCCITAN, "dona-me-lo, anar-se'n", "dona -me -lo , anar -se 'n"),
        (OCCITAN, "sud-oèst aujourd'hui l'«òme»", "sud-oèst aujourd'hui l' « òme »"),
    ],
)
def test_words_are_cut_as_the_treebank_cuts_them(tokeniser, text, words):
    assert [token.form for token in tokeniser.tokens([text])] == words.split(" ")


def test_a_token_knows_the_gap_before_it():
    gaps = [token.gap for token in NORWEGIAN.tokens(["a, b\r\nc\n \nd"])]
    assert gaps == [Gap.PARAGRAPH, Gap.NONE, Gap.SPACE, Gap.LINE, Gap.PARAGRAPH]


@given(TEXTS | st.text())
def test_offsets_cover_all_that_is_visible(text):
    tokens = list(NORWEGIAN.tokens([text]))
    assert all(text[token.start : token.end] == token.form != "" for token in tokens)
    visible = "".join(filter(str.isalnum, text))
    assert "".join(filter(str.isalnum, "".join(token.form for token in tokens))) == visible


@given(TEXTS, st.integers(1, 5), st.sampled_from([NORWEGIAN, OCCITAN]))
def test_the_size_of_the_pieces_changes_nothing(text, size, tokeniser):
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    assert list(tokeniser.tokens(pieces)) == list(tokeniser.tokens([text]))


def test_an_endless_word_is_cut():
    lengths = [len(token.form) for token in NORWEGIAN.tokens(["a" * 700] * 3)]
    assert lengths == [LONGEST_TOKEN, LONGEST_TOKEN, 100]
