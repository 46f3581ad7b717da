"""The call that inflects phrases."""

from collections.abc import Iterable

from mwe_lemma import arguments
from mwe_lemma.arguments import Errors, InflectedNumber, Missing
from mwe_lemma.languages.inflection import CASES, Case, Gender
from mwe_lemma.lemma import Inflection
from mwe_lemma.lemmatizer.loaded import LoadedModel


class InflectionCalls(LoadedModel):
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
