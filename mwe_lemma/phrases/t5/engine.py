"""The T5 engine: the Polish paper's system, on ONNX Runtime."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mwe_lemma.phrases.t5.beam import Graphs, T5Settings, beam_search
from mwe_lemma.text.mentions import Mention, Ranking, last_words
from mwe_lemma.text.spelling import clean, collapse
from mwe_lemma.text.split import Split, split_words

MARKER = "<c>"
TOKENIZER_FILE, SETTINGS_FILE, WEIGHTS_FILE = "tokenizer.json", "settings.json", "weights.bin"

_CHUNK = 1024  # mentions sorted by length at a time
_BATCH_TOKENS = 1024  # over all beams; the decoder's cache grows with this
_STAND_IN = "X"


def source_text(mention: Mention, context_words: int) -> str:
    """The model's input: `context <c> phrase`."""
    phrase = collapse(clean(mention.phrase))
    if not context_words:
        return phrase
    context = last_words(clean(mention.left), context_words)
    return collapse(f"{context} {MARKER} {phrase}")


def target_text(lemma: str, context_words: int) -> str:
    """Without the marker in the target too, context made the Polish paper's model worse."""
    return collapse(f"{MARKER if context_words else ''} {clean(lemma)}")


class _Source(NamedTuple):
    ids: list[int]  # of the model's input
    place: int  # of its mention
    shown: Split  # the phrase, less what the tokeniser can't write


class T5Engine:
    def __init__(self, graphs: Graphs, tokenizer: str, settings: T5Settings) -> None:
        from tokenizers import Tokenizer

        self._graphs = graphs
        self._tokenizer = Tokenizer.from_str(tokenizer)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._settings = settings

    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]:
        """Up to `n_best` lemmas for each mention, in order, from a beam of that width."""
        for start in range(0, len(mentions), _CHUNK):
            yield from self._rank_chunk(mentions[start : start + _CHUNK], n_best)

    def _rank_chunk(self, mentions: Sequence[Mention], n_best: int) -> list[Ranking]:
        phrases = [split_words(clean(mention.phrase)) for mention in mentions]
        rankings: list[Ranking] = [[(phrase.text, 1.0)] for phrase in phrases]
        sources = []
        for place, (mention, phrase) in enumerate(zip(mentions, phrases, strict=True)):
            shown = self._writable(phrase)
            if any(word != _STAND_IN and not word.isdigit() for word in shown.words):
                words = self._settings.context_words
                left = self._writable(split_words(last_words(clean(mention.left), words))).text
                text = source_text(Mention(left, shown.text), words)
                sources.append(_Source(self._ids(text), place, shown))

        sources.sort(key=lambda source: len(source.ids))
        while sources:
            size = max(1, _BATCH_TOKENS // (len(sources[-1].ids) * n_best))
            batch, sources = sources[-size:], sources[:-size]
            # A lemma is about as long as its phrase; a model that runs on has lost its way.
            limits = [len(self._ids(source.shown.text)) * 3 // 2 + 8 for source in batch]
            found = beam_search(
                self._graphs, [source.ids for source in batch], limits, n_best, self._settings
            )
            for (_, place, shown), hypotheses in zip(batch, found, strict=True):
                rankings[place] = self._ranking(phrases[place], shown, hypotheses)
        return rankings

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def _writable(self, text: Split) -> Split:
        """Hide what the tokeniser can't write, such as another script. It is put back later."""

        def fits(part: str) -> bool:
            if part in ("", " "):
                return True
            ids = self._tokenizer.encode(part.encode(errors="replace").decode()).ids
            return bool(self._tokenizer.decode(ids).split() == part.split())

        return Split(
            words=[word if fits(word) else _STAND_IN for word in text.words],
            gaps=[gap if fits(gap) else " " for gap in text.gaps],
        )

    def _ranking(
        self, phrase: Split, shown: Split, hypotheses: Sequence[tuple[list[int], float]]
    ) -> Ranking:
        lemmas: dict[str, float] = {}
        for ids, score in hypotheses:
            written = split_words(self._tokenizer.decode(ids).strip())
            if len(written.words) == len(phrase.words):
                # It keeps the phrase's own spacing and marks, and its hidden words.
                words = zip(phrase.words, shown.words, written.words, strict=True)
                lemma = phrase.with_words(new if old == seen else old for old, seen, new in words)
            elif shown == phrase and written.words:
                lemma = written.text
            else:
                continue
            lemmas[lemma] = min(1.0, lemmas.get(lemma, 0.0) + math.exp(score))
        return sorted(lemmas.items(), key=lambda item: -item[1]) or [(phrase.text, 0.0)]
