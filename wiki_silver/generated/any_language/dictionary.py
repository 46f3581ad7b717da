"""A language's lexemes: those that its sources give, and those found by analogy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from mwe_lemma.text.spelling import fold
from wiki_silver.generated.any_language.analogy import Analogy
from wiki_silver.generated.any_language.lexemes import (
    Agreement,
    Cell,
    Lexeme,
    Paradigm,
    lexeme_of,
    paradigm,
)
from wiki_silver.generated.any_language.tags import (
    FEMININE,
    GENITIVE,
    MASCULINE,
    MODIFIERS,
    NAMES,
    SINGULAR,
    Kind,
)
from wiki_silver.generated.any_language.treebank import Token

_WOMAN = Agreement(SINGULAR, FEMININE, animate=True)
_SURE = 3  # listed forms of a guessed lexeme
_UNANIMOUS = 0.9
_MANY = 8  # nouns with one ending
_IN_USE = 200  # a level
_STRAY_GAP = 90  # levels
_VARIANT_GAP = 150  # levels
_NEGATED_GAP = 140  # levels
_UNDECLINED = ("VERB", "AUX", "ADV", "ADP", "PART", "CCONJ", "SCONJ", "PRON")  # as nouns are
_USUAL_MODIFIERS = 40  # paradigms


class Dictionary:
    def __init__(self, levels: Mapping[str, int]) -> None:
        self.levels = levels
        self.lexemes: list[Lexeme] = []
        self.doubtful: set[Lexeme] = set()
        # Of all known words, verbs too. Not vocatives, which many a name is spelled like.
        self.forms: set[str] = set()
        self.analogy = Analogy()
        self._paradigms: dict[str, list[Paradigm]] = {}  # by stem
        self._modifiers: Counter[Paradigm] = Counter()

    def add(self, lexeme: Lexeme, weight: int = 1) -> None:
        """`weight` is for how many words it stands as a model."""
        paradigms = self._paradigms.setdefault(lexeme.stem, [])
        if lexeme.paradigm in paradigms:
            return
        paradigms.append(lexeme.paradigm)
        self.lexemes.append(lexeme)
        self.forms.update([lexeme.stem + end for end in lexeme.paradigm.usual_endings])
        if weight:
            self.analogy.learn(lexeme, weight)
            if lexeme.paradigm.kind in MODIFIERS:
                self._modifiers[lexeme.paradigm] += weight

    def with_form(self, form: str) -> Iterator[Lexeme]:
        for length in range(len(form), -1, -1):
            for found in self._paradigms.get(form[:length], ()):
                if form[length:] in found.all_endings:
                    yield Lexeme(form[:length], found)

    def noun(self, token: Token) -> Lexeme | None:
        """The lexeme of a treebank's noun, which the dictionary has from then on."""
        tag, form, lemma = token.tag, fold(token.form), fold(token.lemma)

        def fits(lexeme: Lexeme) -> bool:
            own = lexeme.paradigm
            if own.kind in MODIFIERS or (tag.gender and own.gender not in ("", tag.gender)):
                return False
            return _has(lexeme, Agreement(tag.number, own.gender, own.animate), tag.case, form)

        def likeness(lexeme: Lexeme) -> tuple[bool, ...]:
            own = lexeme.paradigm
            is_as_animate = tag.animate in (None, own.animate)
            return lexeme.lemma == lemma, is_as_animate, own.kind == tag.kind

        if not tag.kind:
            return None
        found = max(filter(fits, self.with_form(form)), key=likeness, default=None)
        if is_guessed := found is None:
            guesses = filter(fits, self.analogy.lexemes(lemma))
            found = next((guess for guess in guesses if likeness(guess)[1]), None)
        if found is None:
            return self._with_irregular_form(token)
        kind = found.paradigm.kind
        is_name = tag.kind != Kind.NOUN and token.lemma[1:].islower() and token.form[0].isupper()
        if (is_name and kind == Kind.NOUN) or is_guessed:
            own = Lexeme(found.stem, found.paradigm.as_kind(tag.kind))
            if fits(own) and (is_name or token.lemma.islower()):  # a name may have lost its plural
                found = own
                self.add(found)
        return found

    def _with_irregular_form(self, token: Token) -> Lexeme | None:
        """A known noun with one more form, which its paradigm lacks: dráha with drah."""
        tag, form, lemma = token.tag, fold(token.form), fold(token.lemma)
        if not form.isalpha() or form[0] != lemma[:1] or len(form) < len(lemma) - 1:
            return None  # an abbreviation, or another word
        for known in self.with_form(lemma):
            own = known.paradigm
            has_number = any(agreement.number == tag.number for agreement in own.agreements)
            is_same = known.lemma == lemma and own.gender == tag.gender and own.kind == tag.kind
            if is_same and has_number and form not in self.forms and form in self.levels:
                cells = [cell._replace(ending=known.stem + cell.ending) for cell in own.cells]
                cells.append(Cell(form, tag.number, tag.case))
                self.add(found := lexeme_of(own.kind, own.gender, own.animate, cells))
                return found
        return None

    def modifier(self, token: Token, agreement: Agreement) -> Lexeme | None:
        """The lexeme of a word that agrees. Its lemma is no help, since it may be a verb's."""
        form, case = fold(token.form), token.tag.case
        for lexeme in self.with_form(form):
            if lexeme.paradigm.kind in MODIFIERS and _has(lexeme, agreement, case, form):
                return lexeme
        if token.tag.kind == Kind.DETERMINER:  # too irregular to guess
            return None
        guesses = [
            Lexeme(form.removesuffix(ending), usual)
            for usual, _ in self._modifiers.most_common(_USUAL_MODIFIERS)
            for ending in usual.endings(agreement).get(case, ())
            if form.endswith(ending) and usual.kind != Kind.DETERMINER
        ]
        lemma = fold(token.lemma)
        for guess in guesses:
            if guess.lemma[-2:] == lemma[-2:] and guess in self.analogy.lexemes(guess.lemma):
                self.add(guess)
                return guess
        return None

    def womans_surname(self, mans: str, rules: Mapping[str, str]) -> Lexeme | None:
        """`rules` turn a man's ending into a woman's, which declines as an adjective."""
        endings = [ending for ending in rules if mans.endswith(ending)]
        if not endings:
            return None
        ending = max(endings, key=len)
        lemma = mans.removesuffix(ending) + rules[ending]
        for usual, _ in self._modifiers.most_common(_USUAL_MODIFIERS):
            cells = tuple(Cell(c.ending, SINGULAR, c.case) for c in usual.cells if c.serves(_WOMAN))
            womans = paradigm(Kind.SURNAME, FEMININE, True, cells)
            if (
                len(womans.all_endings) > 1
                and womans.agreements
                and lemma.endswith(womans.lemma_ending)
            ):
                return Lexeme(lemma.removesuffix(womans.lemma_ending), womans)
        return None

    def add_womens_surnames(self, rules: Mapping[str, str]) -> None:
        for lexeme in list(self.lexemes):
            is_mans = (lexeme.paradigm.kind, lexeme.paradigm.gender) == (Kind.SURNAME, MASCULINE)
            if is_mans and (womans := self.womans_surname(lexeme.lemma, rules)):
                self.add(womans)

    def add_womens_names(self) -> None:
        """Petra is a case of Petr, but the frequency list has Petrou and Petře too."""
        for lexeme in list(self.lexemes):
            own = lexeme.paradigm
            if (own.kind, own.gender) != (Kind.FIRST_NAME, MASCULINE):
                continue
            for ending in own.endings(own.agreements[0]).get(GENITIVE, ()):
                guesses = self.analogy.lexemes(lexeme.stem + ending)
                womans = next(
                    (one for one in guesses if one.paradigm.agreements[0] == _WOMAN), None
                )
                if womans and womans.paradigm.kind == Kind.FIRST_NAME:
                    forms = {womans.stem + end for end in womans.paradigm.all_endings} - self.forms
                    if sum(self.levels.get(form, 0) > _IN_USE for form in forms) >= 2:
                        self.add(womans, weight=0)

    def add_strays(self, neighbour: Mapping[str, int]) -> None:
        """Words far more frequent in a neighbouring language are its words, and no names."""
        self.forms.update(
            word
            for word, level in self.levels.items()
            if neighbour.get(word, 0) > level + _STRAY_GAP
        )

    def add_variants(self) -> None:
        """A second paradigm for a noun whose listed forms its own doesn't explain.

        The treebank may show only Berlínu, and the frequency list has Berlína too.
        """
        self.analogy.forget_rankings()
        for lexeme in list(self.lexemes):
            own, lemma = lexeme.paradigm, lexeme.lemma
            if own.kind in MODIFIERS or lemma not in self.levels or len(lemma) <= 3:
                continue
            least = self.levels[lemma] - _VARIANT_GAP
            best, most = None, 0
            for other in self.analogy.varied(lemma[-3:]):
                if other.agreements[0] == own.agreements[0] and other.kind not in MODIFIERS:
                    stem = lemma.removesuffix(other.lemma_ending)
                    forms = [stem + end for end in other.distinct_endings(own.agreements[0])]
                    listed = [form for form in forms if self.levels.get(form, 0) > max(least, 0)]
                    if not self.forms.issuperset(listed) and len(listed) > max(most, 2):
                        best, most = Lexeme(stem, other.as_kind(own.kind)), len(listed)
            if best:
                self.add(best, weight=0)

    def add_attested(self, tokens: Sequence[Token], negation: str) -> None:
        """The words of the frequency list that it shows to be lemmas.

        A table may have no verbs, which must not become nouns. They are known by the treebank's
        verbs, by their endings, and by the prefix `negation`.
        """
        self.analogy.forget_rankings()
        self.forms.update(fold(token.form) for token in tokens if token.upos in _UNDECLINED)
        verb_endings = _verb_endings(tokens)
        unknown = [word for word in self.levels if word.isalpha() and word not in self.forms]
        verbs = {word for word in unknown if negation and self._is_negated(word, negation)}
        for lexeme, forms in list(self.analogy.attested(unknown, self.levels, self.forms)):
            if lexeme.paradigm.kind not in MODIFIERS:
                is_like_verb = lexeme.lemma[-3:] in verb_endings and forms <= _SURE
                if is_like_verb or lexeme.lemma in verbs:
                    continue
            self.add(lexeme, weight=0)
            if forms < _SURE:
                self.doubtful.add(lexeme)
        self.forms |= verbs
        self.forms.update(word for word in unknown if word[-3:] in verb_endings)

    def _is_negated(self, word: str, prefix: str) -> bool:
        """Whether it is one of a pair like umí and neumí, both in about as much use."""
        other = word.removeprefix(prefix) if word.startswith(prefix) else prefix + word
        return other in self.levels and abs(self.levels[other] - self.levels[word]) < _NEGATED_GAP


def _verb_endings(tokens: Iterable[Token]) -> set[str]:
    """The last three letters that are mostly those of verbs and adverbs."""
    lead: Counter[str] = Counter()
    for form, upos in dict.fromkeys((token.form.lower(), token.upos) for token in tokens):
        lead[form[-3:]] += 1 if upos in _UNDECLINED else -2
    return {ending for ending, count in lead.items() if count > 1}


def _has(lexeme: Lexeme, agreement: Agreement, case: str, form: str) -> bool:
    endings = lexeme.paradigm.endings(agreement).get(case, ())
    return any(lexeme.stem + ending == form for ending in endings)


def with_genders(lexemes: Sequence[Lexeme], tokens: Iterable[Token]) -> Iterator[Lexeme]:
    """UniMorph gives a noun no gender, so it gets that of the treebank's nouns that end like it."""
    genders: dict[str, Counter[str]] = defaultdict(Counter)
    for lemma, gender in dict.fromkeys((t.lemma, t.tag.gender) for t in tokens if t.is_noun):
        for ending in (lemma, lemma[-3:], lemma[-2:], lemma[-1:]) if gender else ():
            genders[fold(ending)][gender] += 1
    for lexeme in lexemes:
        own = lexeme.paradigm
        if not own.gender and own.kind not in MODIFIERS and own.agreements[0].number == SINGULAR:
            lemma = lexeme.lemma
            for ending in (lemma, lemma[-3:], lemma[-2:], lemma[-1:]):
                if ending in genders:
                    own = own.as_kind(own.kind, gender=genders[ending].most_common(1)[0][0])
                    break
        yield Lexeme(lexeme.stem, own)


def with_corrected_genders(lexemes: Sequence[Lexeme], tokens: Iterable[Token]) -> Iterator[Lexeme]:
    """A table may have a whole paradigm in the wrong gender, as Apertium has Czech náměstí."""
    genders = {fold(t.lemma): t.tag.gender for t in tokens if t.is_noun and t.tag.gender}
    votes: dict[Paradigm, Counter[str]] = defaultdict(Counter)
    for lexeme in lexemes:
        if lexeme.paradigm.kind == Kind.NOUN and lexeme.lemma in genders:
            votes[lexeme.paradigm][genders[lexeme.lemma]] += 1
    corrected = {}
    for own, counts in votes.items():
        [(gender, count)] = counts.most_common(1)
        if gender != own.gender and count >= max(_SURE, _UNANIMOUS * counts.total()):
            corrected[own] = own.as_kind(own.kind, gender=gender)
    return (Lexeme(stem, corrected.get(own, own)) for stem, own in lexemes)


def with_places(lexemes: Sequence[Lexeme], tokens: Sequence[Token]) -> Sequence[Lexeme]:
    """Where a dictionary marks people's names and no places, its things of one number are places.

    So is it in pymorphy3's Ukrainian. A noun stays a noun if the treebank has it in lower case, or
    has many like it and no name.
    """
    kinds = {lexeme.paradigm.kind for lexeme in lexemes}
    if Kind.PLACE in kinds or kinds.isdisjoint(NAMES):
        return lexemes
    common = {fold(token.lemma) for token in tokens if token.lemma.islower()}
    endings = Counter(lemma[-3:] for lemma in common)
    for token in tokens:
        if token.tag.kind == Kind.PLACE:
            endings.pop(fold(token.lemma)[-3:], None)
    found = []
    for lexeme in lexemes:
        own = lexeme.paradigm
        is_thing = own.kind == Kind.NOUN and not own.animate and len(own.agreements) == 1
        if is_thing and lexeme.lemma not in common and endings[lexeme.lemma[-3:]] < _MANY:
            own = own.as_kind(Kind.PLACE)
        found.append(Lexeme(lexeme.stem, own))
    return found
