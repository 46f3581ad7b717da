"""All that is done once for a form: its candidates, its features and the network's first half."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.lemma import Source
from mwe_lemma.runtime.graph import Arrays, Graph
from mwe_lemma.runtime.memo import Memo
from mwe_lemma.words.bags import Keys
from mwe_lemma.words.candidates import Candidates, Finding
from mwe_lemma.words.features import BATCH, describe, slots
from mwe_lemma.words.guesses import Word
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.vocabulary import Vocabulary

_CACHE = 1 << 15  # forms


class Forms:
    """It may be shared between threads: at worst, two of them describe the same form."""

    def __init__(
        self,
        graph: Graph | None,
        settings: WordSettings,
        vocabulary: Vocabulary,
        *,
        overruled: bool,
    ) -> None:
        """Up to format 3 there is no such `graph`: the sentence's graph reads the features itself.

        `overruled` says that a lexicon may overrule the network, and so needs its entries.
        """
        self._graph, self._vocabulary, self._overruled = graph, vocabulary, overruled
        self._dtype = np.float16 if graph else np.int32
        self._has_memory = settings.memory
        keys = np.array(settings.features, np.uint32)
        self._rows = keys.argsort().astype(np.int32) + 1
        self._keys = keys[self._rows - 1]
        # A clitic that the treebank lacks is read as the pronoun that it is: parla-ne.
        self._bare = {
            clitic: clitic[1:]
            for clitic in settings.conventions.enclitics
            if clitic[0] == "-" and clitic not in settings.words
        }
        self._known = Memo(self._describe, _CACHE, at_once=BATCH)

    def words(self, forms: Sequence[str]) -> list[Word]:
        # In alphabetical order, the lexicons' entries are more often in the processor's cache.
        known = self._known(sorted(forms, key=str.lower))
        return [known[form] for form in forms]

    def arrays(self, words: Sequence[Word]) -> Arrays:
        counts = np.array([len(word.lemmas) for word in words])
        rows = np.frombuffer(b"".join([word.row for word in words]), self._dtype)
        candidates = np.frombuffer(b"".join([word.candidate_rows for word in words]), self._dtype)
        return {
            "words": rows.reshape(len(words), -1),
            "candidates": candidates.reshape(counts.sum(), -1),
            "slots": slots(counts),
        }

    def _describe(self, forms: Sequence[str]) -> Iterator[Word]:
        spelled = [self._bare.get(form, form) for form in map(self._vocabulary.spelled, forms)]
        candidates = [*self._vocabulary.candidates(spelled)]
        arrays = describe(
            candidates, self._vocabulary.sources, self._index, memory=self._has_memory
        )
        facts = map(self._facts, candidates)
        rows, candidate_rows = arrays["words"], arrays["candidates"]
        if self._graph:
            rows, candidate_rows = self._graph(arrays).values()
        end = 0
        for (lemmas, sources, is_new, finding), row in zip(facts, rows, strict=True):
            start, end = end, end + len(lemmas)
            own_rows = candidate_rows[start:end].tobytes()
            yield Word(lemmas, sources, is_new, finding, row.tobytes(), own_rows)

    def _index(self, keys: Keys) -> NDArray[np.int32]:
        places = np.minimum(self._keys.searchsorted(keys), len(self._keys) - 1)
        return np.where(self._keys[places] == keys, self._rows[places], np.int32(0))

    def _facts(
        self, candidates: Candidates
    ) -> tuple[tuple[str, ...], dict[str, Source], bool, Finding | None]:
        """The first four fields of `Word`."""
        sources: dict[str, Source] = {}
        is_new, first = True, None
        for finding in candidates.findings:
            if finding.name == "seen":
                is_new = not finding.has_word
            elif finding.entries:
                first = first or finding
                source: Source = "lexicon" if finding.has_word else "compound"
                for entry in finding.entries:
                    sources.setdefault(entry.lemma, source)
        return tuple(candidates.lemmas), sources, is_new, first if self._overruled else None
