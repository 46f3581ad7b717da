"""The names of many texts, merged where that is safe, and counted."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from mwe_lemma.lemma import Name, NameCount, NameKind
from mwe_lemma.names.variants import is_acronym, name_key, usual_spelling
from mwe_lemma.text.spelling import collapse

_Key = tuple[str, bool]  # a lemma's key, and whether it is a person's


@dataclass(slots=True)
class _Entry:
    # By lemma, kind and form. Most names are rare, and one table for each saves memory.
    mentions: dict[tuple[str, NameKind, str], int] = field(default_factory=dict)
    documents: int = 0
    last_document: int = -1


def merge_names(texts: Iterable[Iterable[Name]]) -> list[NameCount]:
    """Count names over a collection, the most mentioned first.

    Each item is one text's names, from `find_names` or `stream_names`. Both levels are read once,
    and no mention is kept, so memory grows only with the number of different names.

    Names merge if their lemmas differ only in letter case, quotes, hyphens or apostrophes, but a
    person never merges with anything else. An acronym that a text doesn't expand joins the
    expansion that the other texts give it, if they give only one. A lone surname stays apart from
    the full names of other texts, since it may be someone else's.
    """
    entries: dict[_Key, _Entry] = defaultdict(_Entry)
    expansions: dict[_Key, set[_Key]] = defaultdict(set)
    # Only a long text, which comes in sections, can have an acronym both alone and expanded.
    shared_documents: Counter[tuple[_Key, _Key]] = Counter()
    for document, names in enumerate(texts):
        lone: set[_Key] = set()
        for name in names:
            key = (name_key(name.lemma), name.kind == "PER")
            _add(entries[key], name, document)
            if is_acronym(name.lemma):
                lone.add(key)
            for lemma in {mention.lemma for mention in name.mentions}:
                if " " in key[0] and name.kind != "PER" and is_acronym(lemma):
                    expansions[name_key(lemma), False].add(key)
        shared_documents.update(
            (acronym, full)
            for acronym in lone
            for full in expansions.get(acronym, ())
            if entries[full].last_document == document
        )
    for acronym, (full, *others) in expansions.items():
        if acronym in entries and not others and _kind(entries[acronym]) == _kind(entries[full]):
            short = entries.pop(acronym)
            own, lemma = entries[full].mentions, _count(entries[full]).lemma
            for (_, kind, form), count in short.mentions.items():
                own[lemma, kind, form] = own.get((lemma, kind, form), 0) + count
            entries[full].documents += short.documents - shared_documents[acronym, full]
    counts = map(_count, entries.values())
    return sorted(counts, key=lambda name: (-name.count, name.lemma, name.kind))


def _add(entry: _Entry, name: Name, document: int) -> None:
    for mention in name.mentions:
        key = (name.lemma, name.kind, collapse(mention.form))
        entry.mentions[key] = entry.mentions.get(key, 0) + 1
    if entry.last_document != document:
        entry.documents += 1
        entry.last_document = document


def _kind(entry: _Entry) -> NameKind:
    return _count(entry).kind


def _count(entry: _Entry) -> NameCount:
    lemmas: Counter[str] = Counter()
    kinds: Counter[NameKind] = Counter()
    forms: Counter[str] = Counter()
    for (lemma, kind, form), count in entry.mentions.items():
        lemmas[lemma] += count
        kinds[kind] += count
        forms[form] += count
    written = tuple(form for form, _ in forms.most_common())
    kind = kinds.most_common(1)[0][0]
    return NameCount(usual_spelling(lemmas), kind, forms.total(), entry.documents, written)
