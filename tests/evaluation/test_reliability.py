import pytest

from mwe_lemma import Lemma
from mwe_lemma.evaluation.reliability import Reliability
from mwe_lemma.phrases.compact.settings import Settings
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.training.compact.calibration import calibrate


def answers(confidence, right, lowered, wrong):
    lemmas = ["Kot"] * right + ["kot"] * lowered + ["pies"] * wrong
    return [("Kot", Lemma("Kota", lemma, confidence, (), "model", "pl")) for lemma in lemmas]


def test_gaps_in_different_bins_do_not_cancel():
    reliability = Reliability(answers(0.55, 3, 0, 1) + answers(0.95, 3, 1, 0))
    assert reliability.calibration_error() == pytest.approx(0.2)
    assert reliability.at(0.5) == (0.95, 100)
    assert reliability.at(1) == (0.55, 87.5)


def test_calibration_finds_the_share_that_is_right():

    class Certain:
        def rank(self, mentions):
            return ([(mention.phrase, 1.0)] for mention in mentions)

    examples = [Example(Mention("", str(n)), str(n) if n % 20 else f"x{n}") for n in range(400)]
    assert calibrate(Certain(), Settings(), examples).ceiling == 0.95
