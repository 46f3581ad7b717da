"""Polish raw text."""

from mwe_lemma.languages.raw_text import TextRules

POLISH_TEXT = TextRules(
    has_clitics=False,
    apostrophe_ending=r"(\w[\w'-]*\w)'(?:[aeiuy]|[eioy]?m|ie|owi|owie|ów|ach|ami|ego|emu|ych)",
    # Adjectives of equal rank: polsko-niemiecki, and the colours.
    before_hyphen=r"\w{3,}(?:[scz]k|ow|[czjlrn]n)o|(?:biał|czarn|czerwon|żółt|zielon|szar|złot)o",
    abbreviation_tag="brev:pun",
    # Lists' ends and dates. What follows a number, as units do, needs no entry.
    final_abbreviations=frozenset("etc itd itp in br bm cd cdn jw n.e p.n.e o.o s.a".split()),
)
