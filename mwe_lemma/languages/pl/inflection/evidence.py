"""The kinds of evidence behind a form, each with the chance that it leads to the right one."""

from enum import Enum, auto


class Evidence(Enum):
    # For a word's forms.
    DICTIONARY = auto()  # SGJP has the word, as what it is here
    HOMONYM = auto()  # it has several such words, which decline differently
    REGULAR = auto()  # an ending that leaves no choice: -ski, -ów, a woman's consonant
    SURNAME = auto()  # a Polish name's ending
    FOREIGN_NAME = auto()  # a name whose forms depend on how it is pronounced
    PLACE = auto()  # the ending of a locality's name
    LOAN = auto()  # the ending of any other word
    UNDECLINED = auto()  # an acronym or a foreign word, which people mostly leave as it is
    # For the choice of the words that change.
    GENDER = auto()  # nothing shows whether it is a man or a woman
    REGISTER = auto()  # only the register of first names does
    APPOSITION = auto()  # a second nominative may follow the first or stay
    FOREIGN_PHRASE = auto()
    LIST = auto()
    LEFT = auto()  # a nominative that may agree is left as it is

    @property
    def chance(self) -> float:
        return _CHANCES[self]


# docs/inflection.md says how these were estimated.
_CHANCES = {
    Evidence.DICTIONARY: 0.97,
    Evidence.HOMONYM: 0.92,
    Evidence.REGULAR: 0.96,
    Evidence.SURNAME: 0.88,
    Evidence.FOREIGN_NAME: 0.76,
    Evidence.PLACE: 0.83,
    Evidence.LOAN: 0.76,
    Evidence.UNDECLINED: 0.65,
    Evidence.GENDER: 0.85,
    Evidence.REGISTER: 0.97,
    Evidence.APPOSITION: 0.9,
    Evidence.FOREIGN_PHRASE: 0.6,
    Evidence.LIST: 0.87,
    Evidence.LEFT: 0.6,
}
