"""Czech."""

from mwe_lemma.languages.language import Language

_BARE = str.maketrans("áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ", "acdeeinorstuuyzACDEEINORSTUUYZ")


class _Czech(Language):
    def without_diacritics(self, text: str) -> str:
        return text.translate(_BARE)


CZECH = _Czech(
    code="cs",
    name="Czech",
    example="Premiér jednal v Evropské unii o Severním proudu.",
    code_page="cp1250",
    frequency_list="cs",
    phrase_model="cs",
    first_format=4,
    case_endings={
        "a": ("y", "u", "ou", "ovi"),
        "o": ("a", "u", "em", "ovi"),
        "e": ("i", "í", "ích", "eho"),
        "ě": ("i", "í", "ích", "ěmi"),
        "y": ("ách", "ech", "ů", "yho"),
        "i": ("iho", "ů", "ům", "imu"),
        "á": ("é", "ou", "ých", "ý"),
        "é": ("ého", "ých", "ů", "ům"),
        "í": ("ího", "ím", "ích", "ími"),
        "ý": ("ého", "ém", "ým", "á"),
        "ek": ("ka", "ku", "kem", "kovi"),
        "ec": ("ce", "ci", "cem", "ců"),
        "us": ("u", "em", "usem", "a"),
        "um": ("a", "u", "em", "umem"),
        "st": ("sti", "stí", "stu", "stem"),
        "": ("a", "u", "em", "ovi"),
    },
)
