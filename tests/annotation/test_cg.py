"""The Constraint Grammar stream, and the hybrid of rules and the network."""

import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import TESTS

import mwe_lemma
from mwe_lemma.formats import cg
from mwe_lemma.words.hybrid import Hybrid

STREAM = """<word>Fisker</word>
"<fisker>"
\t"fisk" subst appell mask ub fl
\t"fiske" verb pres tr1
\t"fisker" subst appell mask ub ent
<word>han</word>
"<han>"
\t"han" pron mask ent pers hum 3 nom
<word>for</word>
"<for>"
\t"for" prep
\t"for" konj clb
\t"fore" verb imp
<word>å</word>
"<å>"
\t"å" inf-merke
<word>leve</word>
"<leve>"
\t"leve" subst appell nøyt ub ent
\t"leve" verb inf <aux1/infinitiv>
<word>?</word>
"<?>"
\t"$?" clb <<< <spm> <<<
"""
CHOSEN = [
    '"fiske" verb pres tr1',
    '"han" pron mask ent pers hum 3 nom',
    '"for" prep',
    '"å" inf-merke',
    '"leve" verb inf <aux1/infinitiv>',
    '"$?" clb <<< <spm> <<<',
]


@pytest.fixture
def tag(run, tmp_path):
    def tag(content, *options, name="in.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        status, output, errors = run("text", tmp_path / name, "--lang", "nb", *options)
        return errors if status else output

    return tag


def readings(stream):
    return [line[1:] for line in stream.splitlines() if line.startswith("\t")]


def choose(norwegian, *offered):
    """The reading and the answer for the last word of "Hun kjøpte et hus"."""
    cohorts = [cg.Cohort.of(form) for form in ("Hun", "kjøpte", "et", "hus")]
    cohorts[-1].readings = [cg.Reading(text.split()[0], text.split()[1:]) for text in offered]
    [words] = Hybrid(norwegian.word_engine).choose([cohorts])
    lemma, reading = words[-1]
    return reading and " ".join([reading.lemma, *reading.tags]), lemma


def test_one_reading_is_left_and_every_other_line_stays(tag):
    output = tag(f"<p>\n{STREAM}</p>\n")
    assert readings(output) == CHOSEN
    others = [line for line in f"<p>\n{STREAM}</p>".splitlines() if line[0] != "\t"]
    assert [line for line in output.splitlines() if line[0] != "\t"] == others


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_stream_as_editors_save_it(tag, encoding):
    saved = STREAM.replace("\n", " \r\n\r\n").replace("\t", "    ")
    assert readings(tag(saved, encoding=encoding)) == CHOSEN


def test_the_rules_overrule_the_networks_best(norwegian):
    plural = "hus subst appell nøyt ub fl"
    assert choose(norwegian, plural, "hus subst appell ent ub nøyt")[0] != plural
    reading, lemma = choose(norwegian, "huse verb imp", plural)
    assert (reading, lemma.tag, lemma.pos) == (plural, "subst|appell|nøyt|ub|fl", "NOUN")


@pytest.mark.parametrize("offered", [[], ["hus pron akk refl"], ["hus nonsense"], ["hus ukjent"]])
def test_the_networks_best_is_the_fallback(norwegian, offered):
    reading, lemma = choose(norwegian, *offered)
    assert (reading, lemma.lemma, lemma.tag) == (None, "hus", "subst|appell|nøyt|ub|ent")


def test_tags_without_morphology_are_ignored(norwegian):
    marked = "hus subst appell nøyt ub eint samset-leks <+hus> @obj SELECT:12 unorm"
    assert choose(norwegian, "hus subst appell nøyt ub fl", marked)[0] == marked


def test_the_network_chooses_between_lemmas_of_one_tag(norwegian):
    offered = [f"{lemma} subst appell nøyt ub ent" for lemma in ("huse", "hus", "hu")]
    assert choose(norwegian, *offered)[1].lemma == "hus"


def test_an_override_wins(tag, tmp_path):
    (tmp_path / "own.tsv").write_text("leve\tliv\n")
    assert '"liv" verb inf' in tag(STREAM, "--overrides", tmp_path / "own.tsv")


def test_the_streams_own_tokens_are_kept(tag):
    rows = tag('"<i dag>"\n"<Garosu-gil>"\n"<kl.>"\n"<">"\n\t"$"" <anf>\n', "--to", "conllu")
    cells = [row.split("\t") for row in rows.splitlines() if row[:1].isdigit()]
    assert [row[1] for row in cells] == ["i dag", "Garosu-gil", "kl.", '"']
    assert cells[-1][2:4] == ['"', "PUNCT"]


def stream(*cohorts):
    return "".join(f'"<{form}>"\n\t{reading}\n' for form, reading in cohorts)


def test_expressions_and_the_headline_mark_keep_their_readings(tag):
    given = stream(
        ("Ministeren", '"minister" subst appell mask be ent'),
        ("til stede", '"til stede" prep prep+subst'),
        ("|", '"$|" clb <overskrift>'),
        ("I går", '"i går" adv prep+subst @adv'),
        ("kom", '"komme" verb pret'),
        ("blant annet", '"blant annet" adv prep+det'),
        ("Oslo", '"Oslo" subst prop'),
    )
    assert tag(given) == given
    first, second = tag(given, "--to", "conllu").strip().split("\n\n")
    assert first.endswith("3\t|\t|\tPUNCT\tclb" + "\t_" * 5)
    assert "1\tI går\ti går\tADV\tadv" in second


def test_the_real_analysers_entities_and_quoted_words_keep_their_readings(tag):
    given = (TESTS / "files/mtag-amp-and-quotes.cg").read_text("utf-8")
    output = tag(given)
    for kept in ['"H&M" subst prop <*>', '"&" symb', '"Dagbladet" subst prop nøyt <*>']:
        assert kept in readings(output)
    assert any(reading.startswith('"viktig" adj') for reading in readings(output))
    assert "<word>H&amp;M</word>" in output
    words = tag(given, "--to", "conllu")
    assert "\tH&M\tH&M\tPROPN" in words and "\t«Dagbladet»\tDagbladet\tPROPN" in words


def test_a_quoted_word_is_disambiguated_as_the_word(tag):
    offered = '"fisk" subst appell mask ub fl\n\t"fiske" verb pres'
    given = stream(("Han", '"han" pron mask ent pers hum 3 nom'), ("«fisker»", offered))
    given += stream(("laks", '"laks" subst appell mask ub ent'))
    assert readings(tag(given))[1] == '"fiske" verb pres'


def test_a_sub_reading_stays_with_its_reading(tag):
    compound = '"<bloggtreffet>"\n\t"treff" subst appell nøyt be ent\n\t\t"blogg" subst cmp\n'
    given = compound + '\t"treffe" verb imp\n\t\t"blogge" verb cmp\n'
    assert tag(given) == tag(given.replace("\t", "  ")) == compound
    assert "\tbloggtreffet\tbloggtreff\t" in tag(given, "--to", "conllu")


def test_the_fallback_keeps_a_words_place_in_the_tree(tag):
    given = stream(("Han", '"han" ukjent @subj #1->2'), ("står", '"står" ukjent #2->0 ID:2 MAP:7'))
    subject, verb = readings(tag(given))
    assert subject.endswith(" nom @subj #1->2") and verb == '"stå" verb pres #2->0 ID:2'


def test_another_languages_tags_are_refused(run, tmp_path):
    (tmp_path / "in.cg").write_text(STREAM, "utf-8")
    status, output, errors = run("text", tmp_path / "in.cg")
    assert (status, output) == (1, "") and "give its --lang" in errors


def test_a_backslash_is_escaped(tag):
    written = tag("C: \\ x", "--to", "cg")
    assert '\\\\" ' in written and tag(written) == written
    assert "\t\\\t\\\t" in tag(written, "--to", "conllu")


def test_text_is_written_as_the_tagger_writes_it_and_read_back(tag):
    written = tag("Bilene sto her. Ja.", "--to", "cg")
    assert written.startswith('<word>Bilene</word>\n"<bilene>"\n\t"bil" subst appell mask be fl\n')
    assert readings(written)[3] == '"$." clb <punkt> <<<'
    assert tag(written) == written
    assert tag(tag(written, "--to", "conllu"), "--to", "cg") == written


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('\t"bil" subst\n', 'line 1: a reading needs a "<form>"'),
        ('"<bil>"\n\t"bil subst\n', "line 2: a reading is"),
        ('"<bil>"\n"<sto\n', "line 2: a word is written"),
        ('"<bil>"\n<word>sto</word>\n', "ends before"),
        ("Bilene sto her.\n", "not a Constraint Grammar stream"),
    ],
)
def test_a_broken_stream_is_explained(tag, content, message):
    assert message in tag(content, name="in.cg")


@given(
    st.lists(
        st.text('ab"<>; $.&lt', min_size=1).filter(lambda s: s == s.strip() and '" ' not in s),
        min_size=1,
    )
)
def test_any_form_is_read_as_it_was_written(forms):
    cohorts = [*map(cg.Cohort.of, forms)]
    for cohort in cohorts:
        cohort.readings = [cg.Reading(cohort.form, ["adv"])]
    lines = "".join(map(str, cohorts)).splitlines()
    assert [cohort for sentence in cg.parse(lines, "") for cohort in sentence] == cohorts


@pytest.mark.skipif(not shutil.which("vislcg3"), reason="needs vislcg3, from Debian's cg3")
@pytest.mark.parametrize("options", [[], ["--trace"]])
def test_through_vislcg3(tag, options):
    def rules(stream):
        command = ["vislcg3", "-g", TESTS / "small.cg3", *options]
        environment = {"LC_ALL": "C.UTF-8", "PATH": str(Path(shutil.which("vislcg3")).parent)}
        return subprocess.check_output(command, input=stream, encoding="utf-8", env=environment)

    thinned = rules(STREAM)
    assert len(readings(STREAM)) > len(readings(thinned)) > len(CHOSEN)
    assert [r.split()[:2] for r in readings(tag(thinned))] == [r.split()[:2] for r in CHOSEN]
    written = tag("Hun prøver å leve.", "--to", "cg")
    assert [r.split()[:2] for r in readings(rules(written))] == [
        r.split()[:2] for r in readings(written)
    ]


def test_every_language_takes_a_stream():
    cohorts = [cg.Cohort.of(form) for form in ("Koty", "śpią")]
    cohorts[0].readings = [cg.Reading("kot", ["subst:pl:nom:m2"]), cg.Reading("x", ["qub"])]
    [words] = Hybrid(mwe_lemma.load("pl").word_engine).choose([cohorts])
    assert [lemma.lemma for lemma, _ in words] == ["kot", "spać"]
