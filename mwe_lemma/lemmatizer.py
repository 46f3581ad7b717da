"""The public calls."""

import dataclasses
import functools
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from mwe_lemma import arguments, languages, model_folder
from mwe_lemma.arguments import Errors, InflectedNumber, Missing, Number, PhraseItem
from mwe_lemma.engines import open_engine, open_name_tagger, open_word_engine, open_word_lists
from mwe_lemma.formats.text import reading_as
from mwe_lemma.languages.inflection import CASES, Case, Gender, Inflector
from mwe_lemma.languages.language import Singulariser
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.lemma import Inflection, Lemma, Name, Source
from mwe_lemma.lexicons.lexicon_file import OwnLexicon, read_lexicon
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LEXICON_MODES, LexiconMode
from mwe_lemma.model_folder import ModelError, ModelFolder, open_folder
from mwe_lemma.names import terms
from mwe_lemma.names.merging import Found, merge_mentions
from mwe_lemma.overrides import Overrides, read_overrides
from mwe_lemma.phrases.known_names import KnownNames
from mwe_lemma.phrases.name_index import NameIndex
from mwe_lemma.phrases.name_list import checked_names, read_names
from mwe_lemma.text.mentions import Mention, Ranking, Text

if TYPE_CHECKING:  # a phrase call never imports the word-level engine or the name finder
    from mwe_lemma.names.finder import Finder
    from mwe_lemma.words.engine import WordEngine

_LEMMAS_OF_A_NAME = 3  # that its mentions vote on


class _Options(NamedTuple):
    model: str | Path  # a language or a hub id finds its model on another machine too
    threads: int
    overrides: Overrides
    lexicon: OwnLexicon | None
    lexicon_mode: LexiconMode
    standard: str | None
    commit: str | None = None  # of a model from the hub
    known_names: str = ""  # a name a line, since one string is quick to pickle and to compare


class Lemmatizer:
    """What `load` returns. It may be shared between threads and pickled for other processes."""

    def __init__(self, folder: ModelFolder, options: _Options) -> None:
        self.language = options.standard or folder.language
        self._folder = folder
        self._options = options
        self._overrides = options.overrides
        phrases = folder
        if folder.kind == "names":  # the user's own finder, beside the embedded model of phrases
            phrases = open_folder(model_folder.locate(folder.language))
        self._engine = None if phrases.kind == "words" else open_engine(phrases, options.threads)
        if self._engine is None or options.standard:
            self.word_engine  # noqa: B018 - a fault is to show now, not at the first call
        self._known = self._name_index = None
        if options.known_names:
            index = NameIndex(options.known_names, languages.find(folder.language), self._inflector)
            self._known, self._name_index = KnownNames(index, self._inflector), index
        if folder.kind == "names":
            self._finder  # noqa: B018

    def __reduce__(self) -> tuple[Any, ...]:
        # An embedded model is that of the installed release, so that a pickle outlives an upgrade.
        fingerprint = None if self._folder.is_embedded else self._folder.fingerprint
        return _unpickle, (self._options, fingerprint)

    @property
    def licence(self) -> str:
        """The sources that the model was trained on, each with its terms, as plain text."""
        return self._folder.licence

    @property
    def overrides(self) -> Overrides:
        return self._overrides

    @property
    def known_names(self) -> list[str]:
        return self._options.known_names.splitlines()

    @property
    def lexicon(self) -> OwnLexicon | None:
        return self._options.lexicon

    @functools.cached_property
    def word_engine(self) -> "WordEngine":
        """Beside a model of phrases, it is the language's embedded one, loaded at first use."""
        folder = self._folder
        if self._engine:
            if (companion := languages.find(folder.language).word_model) is None:
                having = [code for code, own in languages.LANGUAGES.items() if own.word_model]
                raise ValueError(
                    f"there is no model of words for {self.language}, only for {', '.join(having)}"
                )
            folder = model_folder.open_embedded(companion)
        return open_word_engine(
            folder,
            self._options.threads,
            standard=self._options.standard,
            own=self._options.lexicon,
            mode=self._options.lexicon_mode,
            overrides=self._overrides.get if self._overrides else None,
        )

    def lemmatize_phrases(
        self,
        phrases: Iterable[PhraseItem],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """Lemmatise bare phrases, or pairs of the text to a phrase's left and the phrase.

        A context of None or NaN is empty. Such a phrase is an error, unless `errors="keep"`.
        """
        pairs = arguments.pairs(phrases, errors)
        mentions = [Mention.after(*pair) for pair in pairs if pair is not None]
        lemmas = iter(
            self.lemmatize_mentions(mentions, n_best=n_best, number=number, errors=errors)
        )
        return [self._kept("") if pair is None else next(lemmas) for pair in pairs]

    def lemmatize_spans(
        self,
        text: str,
        spans: Iterable[tuple[int, int]],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """Lemmatise each `text[start:end]`, reading the text around it. Spans may nest."""
        if not isinstance(text, str):
            raise TypeError(f"the text must be a string, not {type(text).__name__}")
        bounds = [arguments.offsets(place, span) for place, span in enumerate(spans)]
        whole = Text(text)
        mentions = {
            place: whole.mention(start, end)
            for place, (start, end) in enumerate(bounds)
            if arguments.is_answerable_span(place, text, start, end, errors)
        }
        lemmas = self.lemmatize_mentions(
            list(mentions.values()), n_best=n_best, number=number, errors=errors
        )
        answers = dict(zip(mentions, lemmas, strict=True))
        results = []
        for place, (start, end) in enumerate(bounds):
            if place in answers:
                result = answers[place]
            else:
                result = self._kept(text[max(start, 0) : max(end, 0)])
            results.append(dataclasses.replace(result, start=start, end=end))
        return results

    def lemmatize_mentions(
        self,
        mentions: Sequence[Mention],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """What the two calls above share, for the project's own commands."""
        n_best = arguments.n_best(n_best, errors)
        if number not in get_args(Number):
            raise ValueError(f"number must be 'keep' or 'singular', not {number!r}")
        answerable = [
            arguments.is_answerable(f"phrase {place}", mention.phrase, len(mention.phrase), errors)
            for place, mention in enumerate(mentions)
        ]
        asked = [mention for mention, fits in zip(mentions, answerable, strict=True) if fits]
        rankings = self._rank(asked, n_best, number)
        results = []
        for mention, fits in zip(mentions, answerable, strict=True):
            if fits:
                ranking, standard = next(rankings)
                results.append(self._lemma(mention.phrase, ranking, standard, n_best))
            else:
                results.append(self._kept(mention.phrase))
        return results

    def _rank(
        self, mentions: Sequence[Mention], n_best: int, number: Number
    ) -> Iterator[tuple[Ranking, str | None]]:
        """Each mention's lemmas, with its written standard if the model detects one."""
        if self._engine is None:
            from mwe_lemma.phrases.by_words import rank_by_words

            return rank_by_words(self.word_engine, mentions, n_best)
        rankings = self._engine.rank(mentions, n_best)
        if number == "singular":
            rankings = map(self._in_singular, rankings, mentions)
        return ((ranking, None) for ranking in rankings)

    @functools.cached_property
    def _word_lists(self) -> WordLists:
        """A model that has no word lists of its own uses those of the embedded one."""
        language = languages.find(self._folder.language)
        lists = open_word_lists(self._folder)
        if not lists and language.phrase_model:
            lists = open_word_lists(model_folder.open_embedded(language.phrase_model))
        return lists

    @functools.cached_property
    def _singulariser(self) -> Singulariser:
        language = languages.find(self._folder.language)
        if (singulariser := language.singulariser(self._word_lists)) is None:
            having = [code for code, own in languages.LANGUAGES.items() if own.has_inflector]
            raise ValueError(
                f"there is no singular for {self.language} phrases, only for {', '.join(having)}"
            )
        return singulariser

    def _in_singular(self, ranking: Ranking, mention: Mention) -> Ranking:
        def overridden(lemma: str) -> str:
            return (self._overrides and self._overrides.apply(mention.phrase, lemma)) or lemma

        plural, confidence = ranking[0]
        if own := self._overrides.get(plural):  # it holds for the phrase in every case
            return [(own, confidence)]
        return self._singulariser.rank(ranking, mention, overridden)

    def inflect_phrases(
        self,
        phrases: Iterable[str | Missing],
        case: Case,
        *,
        number: InflectedNumber = "keep",
        gender: Gender | None = None,
        errors: Errors = "raise",
    ) -> list[Inflection]:
        """Put base forms into a case: nom, gen, dat, acc, inst, loc or voc.

        `gender` is "m" or "f", for a person whose name doesn't show it. What can't be inflected
        comes back unchanged, with the confidence 0.
        """
        arguments.check_inflection(case, number, gender, errors)
        inflector, own = self._inflector, CASES.index(case)
        results = []
        for place, phrase in enumerate(arguments.base_forms(phrases, errors)):
            if phrase and arguments.is_answerable(f"phrase {place}", phrase, len(phrase), errors):
                found = inflector.paradigm(phrase, plural=number == "plural", gender=gender)
                form, confidence = found.forms[own], found.confidences[own]
                results.append(Inflection(phrase, form, case, confidence, found.source))
            else:
                results.append(Inflection(phrase or "", phrase or "", case, 0.0, "kept"))
        return results

    @functools.cached_property
    def _inflector(self) -> Inflector:
        inflector = languages.find(self._folder.language).inflector(self._word_lists)
        if inflector is None:
            having = [code for code, own in languages.LANGUAGES.items() if own.has_inflector]
            raise ValueError(
                f"there is no inflection, and so no known_names, for {self.language}, "
                f"only for {', '.join(having)}"
            )
        return inflector

    def find_names(self, text: str) -> list[Name]:
        """The people, organisations, places, products and events of a text, by first mention.

        A name's mentions are merged under its fullest base form: a surname with its full name,
        and an acronym with its expansion. No two mentions overlap, and no text is refused.
        """
        return merge_mentions([found for own in self._finder.mentions([text]) for found in own])

    def stream_names(self, pieces: Iterable[str]) -> Iterator[Name]:
        """`find_names` for one text that comes in pieces of any size, such as a file's lines.

        Memory stays flat, because mentions are merged within sections of about 8,000 tokens. So a
        longer text gives a name once for each section that has it, and `merge_names` adds those
        up. Offsets count from the start of the whole text.
        """
        return (name for own in self._finder.mentions(pieces) for name in merge_mentions(own))

    @functools.cached_property
    def _finder(self) -> "Finder":
        from mwe_lemma.names.finder import Finder

        folder = self._folder
        if folder.kind != "names":
            if (embedded := languages.find(folder.language).name_model) is None:
                having = [code for code, own in languages.LANGUAGES.items() if own.name_model]
                raise ValueError(
                    f"there is no name finder for {self.language}, only for {', '.join(having)}"
                )
            folder = model_folder.open_embedded(embedded)
        lemmatize = functools.partial(
            self.lemmatize_mentions, n_best=_LEMMAS_OF_A_NAME, errors="keep"
        )
        tagger = open_name_tagger(folder, self._options.threads)
        rules = languages.find(folder.language).name_rules(tagger.encoder.morphology)
        return Finder(tagger, rules, lemmatize, self._name_index)

    def stream_mentions(self, text: str) -> Iterator[list[Found]]:
        """`find_names` before its merging, a section at a time, for the project's own service."""
        return self._finder.mentions([text])

    def find_terms(
        self, texts: Iterable[str | Missing] | str, *, top: int | None = terms.TOP_TERMS
    ) -> list[terms.Term]:
        """The multi-word noun phrases of a collection, merged across case and number.

        It gives the `top` best, or all with None, the best first. `texts` are read once, and a
        missing one, None or NaN, is passed over.
        """
        terms.check_top(top)
        counts = terms.new_counts(self.language)
        if self.word_engine.tagset is not (tagset := languages.find(self.language).tagset):
            raise ValueError(f"terms need a model of words with the tagset {tagset.name}")
        for text in arguments.texts(texts):
            for sentence in self.stream_text([text]):
                counts.add_sentence(sentence)
        return terms.best_terms(counts, self, top)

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

    def _kept(self, form: str) -> Lemma:
        return Lemma(form, form, 0.0, (), "kept", self.language)

    def _lemma(self, form: str, ranking: Ranking, standard: str | None, n_best: int) -> Lemma:
        (lemma, confidence), *others = ranking
        language = standard or self.language
        source: Source = "model"
        if self._known and (names := self._known.apply(form, lemma, confidence)):
            (lemma, confidence), *others = names[:n_best]
            source = "known"
        if self._overrides and (own := self._overrides.apply(form, lemma)):
            return Lemma(form, own, 1.0, (), "override", language)
        return Lemma(form, lemma, confidence, tuple(others), source, language)


def load(
    model: str | os.PathLike[str] = "pl",
    *,
    revision: str | None = None,
    threads: int = 1,
    overrides: Mapping[str, str] | str | os.PathLike[str] | None = None,
    known_names: Iterable[str] | str | os.PathLike[str] | None = None,
    lexicon: str | os.PathLike[str] | None = None,
    lexicon_mode: LexiconMode = DEFAULT_MODE,
    standard: str | None = None,
    encoding: str | None = None,
) -> Lemmatizer:
    """Load an embedded language, a model folder or a model on the Hugging Face hub.

    `revision` is a hub model's branch, tag or commit.
    `overrides` are your own form → lemma pairs, as a mapping or as a table's path.
    `known_names` are base forms, as a list or as a table's path: each form of one gets it as its
    lemma. `lexicon` and `lexicon_mode` are for words. `standard` fixes a model folder's written
    standard. `encoding` is that of your tables, if they are neither UTF-8 nor in the language's
    Windows code page.
    """
    if operator.index(threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    if lexicon_mode not in LEXICON_MODES:
        raise ValueError(f"lexicon_mode is one of {', '.join(LEXICON_MODES)}, not {lexicon_mode!r}")
    location = model_folder.find(model, revision)
    folder = open_folder(location.path)
    if isinstance(model, str) and model.lower() in languages.LANGUAGES:
        language = model.lower()
        if language != folder.language:  # nb and nn are the written standards of the model "no"
            standard = standard or language
    with reading_as(encoding):
        if isinstance(overrides, str | os.PathLike):
            overrides = read_overrides(Path(overrides), folder.language)
        if isinstance(known_names, str | os.PathLike):
            known_names = read_names(Path(known_names), languages.find(folder.language).code_page)
        own_lexicon = None if lexicon is None else read_lexicon(Path(lexicon), folder.language)
    options = _Options(
        model=location.name,
        threads=threads,
        overrides=Overrides({} if overrides is None else overrides),
        lexicon=own_lexicon,
        lexicon_mode=lexicon_mode,
        standard=standard,
        commit=location.commit,
        known_names="" if known_names is None else "\n".join(checked_names(known_names)),
    )
    return Lemmatizer(folder, options)


@functools.lru_cache(maxsize=4)
def _unpickle(options: _Options, fingerprint: str | None = None) -> Lemmatizer:
    """A process pool unpickles its lemmatiser with every task, which must not load it anew."""
    folder = open_folder(model_folder.locate(options.model, options.commit))
    if fingerprint is not None and fingerprint != folder.fingerprint:
        raise ModelError(
            f"the model in {folder.path} is not the one that this lemmatiser was loaded from; "
            "put that one back, or load the model anew"
        )
    return Lemmatizer(folder, options)


_default = functools.cache(load)


def lemmatize_phrase(
    context: str, phrase: str, *, language: str = "pl", number: Number = "keep"
) -> str:
    """The dictionary form of `phrase`. `context` is the text to its left, and may be empty."""
    return _default(language).lemmatize_phrases([(context, phrase)], number=number)[0].lemma


def inflect_phrase(
    phrase: str,
    case: Case,
    *,
    language: str = "pl",
    number: InflectedNumber = "keep",
    gender: Gender | None = None,
) -> str:
    """A base form in one of the cases nom, gen, dat, acc, inst, loc and voc."""
    return _default(language).inflect_phrases([phrase], case, number=number, gender=gender)[0].form
