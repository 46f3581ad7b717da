"""A treebank's noun phrases with their nominatives, and the slots that they stand in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.text.spelling import fold
from wiki_silver.generated.any_language.dictionary import Dictionary
from wiki_silver.generated.any_language.lexemes import Agreement, Lexeme
from wiki_silver.generated.any_language.parts import Word, casing_of, decline
from wiki_silver.generated.any_language.tags import GENITIVE, MODIFIERS, NOMINATIVE, Kind
from wiki_silver.generated.any_language.treebank import Sentence, Token

_LONGEST = 16  # tokens
_BEFORE_HEAD = ("amod", "det", "nmod", "compound", "flat", "acl")
_AFTER_HEAD = (*_BEFORE_HEAD, "appos", "conj", "nummod", "fixed", "obl")
_QUOTES = frozenset("\"«»„“”'")


class Slot(NamedTuple):
    left: str
    right: str
    case: str
    agreement: Agreement
    kind: Kind  # of the noun that stood in it
    opens_sentence: bool


class Piece(NamedTuple):
    """A token of a phrase."""

    gap: str  # before it
    form: str
    case: str
    kind: Kind | None
    word: Word | None  # if its lexeme is known
    agrees: bool  # with the head, or is the head


class Phrase(NamedTuple):
    pieces: list[Piece]
    slot: Slot


class Corpus:
    def __init__(self, sentences: Iterable[Sentence], dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._random = Random(0)  # a nominative is chosen without it
        self.phrases: list[Phrase] = []
        self.examples: dict[str, list[Example]] = defaultdict(list)
        self.slots: list[Slot] = []
        self.tails: list[list[Piece]] = []  # what follows a noun and doesn't agree with it
        self.prepositions: list[tuple[str, str]] = []  # between nouns, each with its case
        self.conjunctions: list[str] = []
        self.acronyms: list[str] = []
        self.adjectives_in_names: list[Lexeme] = []
        for sentence in sentences:
            self._read(sentence)

    def _read(self, sentence: Sentence) -> None:
        words = self._words(sentence)
        dependent = {
            token for head in words if head.is_noun for token in _agreeing(head) if token != head
        }
        for token in sentence.tokens:
            if token.is_noun and token in words:
                is_free = token not in dependent or token.relation == "conj"
                self._read_phrases(sentence, token, words, is_free=is_free)
                self._read_links(sentence, token, words)
            elif token.upos == "ADJ" and token in words:
                self._read_adjective(sentence, token, *words[token])
            elif token.upos == "VERB" and not token.tag.case and token.form.isalpha():
                lemma = casing_of(token.form)(token.lemma)
                self.examples["verb"].append(_alone(sentence, token, lemma))
            elif token.upos in ("ADV", "NUM", "X") and not token.tag.case:
                self.examples["other"].append(_alone(sentence, token, token.form))
            if token.is_noun and _is_acronym(token.form) and not sentence.text.isupper():
                self.acronyms.append(token.form)

    def _words(self, sentence: Sentence) -> dict[Token, tuple[Word, Lexeme]]:
        """The nouns, and the words that agree with them, as far as their lexemes are found."""
        words = {}
        for token in sentence.tokens:
            tag = token.tag
            if not (token.is_noun and tag.case and tag.number) or _is_acronym(token.form):
                continue
            if not (noun := self._dictionary.noun(token)):
                continue
            own = noun.paradigm
            agreement = Agreement(tag.number, own.gender or tag.gender, own.animate)
            words[token] = _word(sentence, token, noun, agreement), noun
            for other in _agreeing(token, nouns=False)[1:]:
                its = agreement._replace(number=other.tag.number or tag.number)
                if lexeme := self._dictionary.modifier(other, its):
                    words[other] = _word(sentence, other, lexeme, its), lexeme
        return words

    def _read_phrases(
        self,
        sentence: Sentence,
        head: Token,
        words: dict[Token, tuple[Word, Lexeme]],
        *,
        is_free: bool,
    ) -> None:
        """The noun with more and more of its dependents."""
        agreeing = set(_agreeing(head))
        word, lexeme = words[head]
        spans = list(_spans(head))
        for number, (start, end) in enumerate(spans):
            tokens = sentence.tokens[start:end]
            if not all(_is_sure(token, head, agreeing, token in words) for token in tokens):
                continue
            pieces = _pieces(sentence, tokens, words, agreeing)
            left, right = sentence.left(tokens[0]), sentence.right(tokens[-1])
            opens = sentence.opens_with(tokens[0])
            slot = Slot(left, right, head.tag.case, word.agreement, lexeme.paradigm.kind, opens)
            form = sentence.text[tokens[0].start : tokens[-1].end]
            lemma = "".join(piece.gap + self._nominative(piece) for piece in pieces)
            if _is_balanced(form):
                example = Example(Mention(left, form, right), lemma)
                self.examples["phrase" if len(pieces) > 1 else "noun"].append(example)
                if len(pieces) > 1:
                    self.phrases.append(Phrase(pieces, slot))
            is_whole = not any(c.place < start for c in head.children if _is_inside(c, head))
            if is_free and is_whole and number == len(spans) - 1:
                self.slots.append(slot)

    def _nominative(self, piece: Piece) -> str:
        """With the form's own letters, such as its ё, as far as the two are alike."""
        form = piece.form
        if not (piece.agrees and piece.word) or piece.case == NOMINATIVE:
            return form
        word = piece.word.cased(casing_of(form))
        lemma = decline([word], NOMINATIVE, self._dictionary.levels, self._random)
        alike = 0
        while alike < min(len(form), len(lemma)) and fold(form[alike]) == fold(lemma[alike]):
            alike += 1
        return form[:alike] + lemma[alike:]

    def _read_links(
        self, sentence: Sentence, head: Token, words: dict[Token, tuple[Word, Lexeme]]
    ) -> None:
        for child in head.children:
            if child.place < head.place or not child.is_noun:
                continue
            markers = [token for token in child.children if token.relation in ("case", "cc")]
            if child.relation == "conj":
                self.conjunctions += [t.form.lower() for t in markers if t.upos == "CCONJ"]
            elif child.relation == "nmod" and (markers or child.tag.case == GENITIVE):
                if len(markers) == 1 and markers[0].place < child.place and child.tag.case:
                    self.prepositions.append((markers[0].form.lower(), child.tag.case))
                tokens = sorted(child.subtree(), key=lambda token: token.place)
                is_short = tokens[-1].place - tokens[0].place == len(tokens) - 1 < _LONGEST // 2
                if is_short and all(token.form.isalnum() for token in tokens):
                    self.tails.append(_pieces(sentence, tokens, words, set()))

    def _read_adjective(self, sentence: Sentence, token: Token, word: Word, lexeme: Lexeme) -> None:
        piece = Piece("", token.form, token.tag.case, Kind.ADJECTIVE, word, agrees=True)
        self.examples["adjective"].append(_alone(sentence, token, self._nominative(piece)))
        if word.casing is not str.lower and lexeme.paradigm.kind == Kind.ADJECTIVE:
            self.adjectives_in_names.append(lexeme)


def _word(sentence: Sentence, token: Token, lexeme: Lexeme, agreement: Agreement) -> Word:
    """The capital that a word owes to its sentence is dropped."""
    word = Word.of(lexeme, agreement).cased(casing_of(token.form))
    is_common = token.upos != "PROPN" and token.lemma.islower() and not token.form[1:].isupper()
    return word.cased(str.lower) if is_common and sentence.opens_with(token) else word


def _alone(sentence: Sentence, token: Token, lemma: str) -> Example:
    return Example(Mention(sentence.left(token), token.form, sentence.right(token)), lemma)


def _pieces(
    sentence: Sentence,
    tokens: Sequence[Token],
    words: dict[Token, tuple[Word, Lexeme]],
    agreeing: set[Token],
) -> list[Piece]:
    pieces, end = [], tokens[0].start
    for token in tokens:
        word, lexeme = words.get(token, (None, None))
        kind = lexeme.paradigm.kind if lexeme else None
        gap, end = sentence.text[end : token.start], token.end
        pieces.append(Piece(gap, token.form, token.tag.case, kind, word, token in agreeing))
    return pieces


def _agreeing(head: Token, nouns: bool = True) -> list[Token]:
    """The head, and the words that change their case with it."""
    found = [head]
    for token in found:
        found += [
            child
            for child in token.children
            if child.tag.case == head.tag.case
            and _agrees(child, token)
            and (nouns or not child.is_noun)
        ]
    return found


def _agrees(child: Token, head: Token) -> bool:
    relation = child.relation.partition(":")[0]
    if child.tag.kind in MODIFIERS and child.upos != "PRON":
        is_clause = any(token.relation.startswith(("nsubj", "cop")) for token in child.children)
        if not head.is_noun:
            return relation in ("conj", "amod", "flat", "compound")
        return relation in ("amod", "det", "acl", "flat") and not is_clause
    if not (child.is_noun and head.is_noun) or any(t.relation == "case" for t in child.children):
        return False
    if any(token.form in _QUOTES for token in child.children):
        return relation == "conj"
    if relation == "nmod":  # a title before a name, as the Czech treebanks have it
        return head.upos == "PROPN" and child.place < head.place
    if relation == "appos":  # a firm's name after "company" is in the nominative in any case
        return head.tag.case != NOMINATIVE or bool(head.tag.animate)
    return relation in ("flat", "conj", "compound")


def _is_inside(child: Token, head: Token) -> bool:
    relations = (*_BEFORE_HEAD, "nummod") if child.place < head.place else _AFTER_HEAD
    return child.relation.partition(":")[0] in relations


def _spans(head: Token) -> Iterator[tuple[int, int]]:
    """The head alone, with what stands before it, and then with each dependent after it."""
    start, end = head.place, head.place + 1
    yield start, end
    before = [child for child in head.children if child.place < head.place]
    after = [child for child in head.children if child.place > head.place]
    for child in reversed(before):
        places = [token.place for token in child.subtree()]
        is_next = max(places) == start - 1 and min(places) == start - len(places)
        if not (is_next and _is_inside(child, head)) or child.relation.endswith("gov"):
            break
        if child.relation.startswith("nummod") or end - min(places) > _LONGEST:
            break
        start = min(places)
    if start < head.place:
        yield start, end
    for child in after:
        tokens = sorted(child.subtree(), key=lambda token: token.place)
        if not _is_inside(child, head) or tokens[0].place != end:
            break
        if tokens[-1].place != end + len(tokens) - 1 or tokens[-1].place - start >= _LONGEST:
            break
        end += len(tokens)
        yield start, end - (tokens[-1].form in (",", ".", ":", ";", "-", "–", "—"))


def _is_sure(token: Token, head: Token, agreeing: set[Token], is_found: bool) -> bool:
    """Whether it is known what becomes of the token in the nominative."""
    if token in agreeing:
        is_unchanged = token.form == token.lemma and token.tag.case != NOMINATIVE
        return is_found or _is_acronym(token.form) or (is_unchanged and token.is_noun)
    # An adjective or a name that ought to agree, and is tagged otherwise.
    should_agree = token.relation in ("amod", "det", "conj", "flat:name") and token in head.children
    return not should_agree or (not token.tag.case and token.form == token.lemma)


def _is_acronym(form: str) -> bool:
    return 1 < len(form) < 7 and form.isupper() and form.isalpha()


def _is_balanced(form: str) -> bool:
    quotes = sum(letter in _QUOTES and letter != "'" for letter in form)
    is_open = quotes % 2 or form.count("(") != form.count(")")
    return form[0].isalnum() and not is_open
