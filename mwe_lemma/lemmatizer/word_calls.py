"""The calls that lemmatise and tag every word."""

from collections.abc import Iterable, Iterator, Sequence

from mwe_lemma import arguments
from mwe_lemma.arguments import Errors
from mwe_lemma.lemma import Lemma
from mwe_lemma.lemmatizer.loaded import LoadedModel


class WordCalls(LoadedModel):
    def lemmatize_words(
        self, sentences: Iterable[Sequence[str]], *, n_best: int = 1, errors: Errors = "raise"
    ) -> list[list[Lemma]]:
        """Lemmatise and tag sentences that are already cut into words."""
        return list(self.stream_words(sentences, n_best=n_best, errors=errors))

    def lemmatize_text(
        self,
        text: str,
        *,
        n_best: int = 1,
        errors: Errors = "raise",
        sentence_per_line: bool = False,
    ) -> list[list[Lemma]]:
        """Cut a text into sentences and words, and lemmatise and tag those. No text is refused."""
        if not isinstance(text, str):
            raise TypeError(f"the text must be a string, not {type(text).__name__}")
        n_best = arguments.n_best(n_best, errors)
        return list(self.stream_text([text], n_best=n_best, sentence_per_line=sentence_per_line))

    def stream_words(
        self, sentences: Iterable[Sequence[str]], *, n_best: int = 1, errors: Errors = "raise"
    ) -> Iterator[list[Lemma]]:
        """`lemmatize_words` for more sentences than memory holds."""
        n_best = arguments.n_best(n_best, errors)
        forms = (arguments.forms(number, words, errors) for number, words in enumerate(sentences))
        return self._with_known_names(self.word_engine.analyse_words(forms, n_best))

    def stream_text(
        self,
        pieces: Iterable[str],
        *,
        n_best: int = 1,
        sentence_per_line: bool = False,
        read_ahead: int | None = None,
    ) -> Iterator[list[Lemma]]:
        """`lemmatize_text` for a text that comes in pieces of any size, such as a file's lines.

        `read_ahead` is how many words are batched at a time. With fewer, answers start sooner.
        """
        sentences = self.word_engine.analyse_text(
            pieces,
            arguments.n_best(n_best, "raise"),
            sentence_per_line=sentence_per_line,
            read_ahead=read_ahead,
        )
        return self._with_known_names(sentences)

    def _with_known_names(self, sentences: Iterator[list[Lemma]]) -> Iterator[list[Lemma]]:
        return map(self._known.apply_to_words, sentences) if self._known else sentences
