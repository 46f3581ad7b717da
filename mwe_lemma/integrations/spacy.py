"""The factories of the spaCy components, which spaCy finds by their entry points."""

from spacy.language import Language

from mwe_lemma.arguments import Number
from mwe_lemma.integrations.spacy_lemmas import OWN_DATA, Component
from mwe_lemma.integrations.spacy_names import NameComponent


@Language.factory(
    "mwe_lemma",
    default_config={"model": None, "revision": None, **OWN_DATA, "number": "keep"},
)
def make_component(
    nlp: Language,
    name: str,
    model: str | None,
    revision: str | None,
    overrides: dict[str, str] | str | None,
    known_names: list[str] | str | None,
    lexicon: str | None,
    number: Number,
) -> Component:
    """`model` is what `mwe_lemma.load` takes; by default the pipeline's language."""
    return Component(
        model or str(nlp.lang),
        revision=revision,
        overrides=overrides,
        known_names=known_names,
        lexicon=lexicon,
        number=number,
    )


@Language.factory(
    "mwe_lemma_names",
    default_config={"model": None, "revision": None, **OWN_DATA},
    assigns=["doc.ents", "token.ent_iob", "token.ent_type"],
)
def make_name_component(
    nlp: Language,
    name: str,
    model: str | None,
    revision: str | None,
    overrides: dict[str, str] | str | None,
    known_names: list[str] | str | None,
    lexicon: str | None,
) -> NameComponent:
    return NameComponent(
        model or str(nlp.lang),
        revision=revision,
        overrides=overrides,
        known_names=known_names,
        lexicon=lexicon,
        number="keep",
    )
