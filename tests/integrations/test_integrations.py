import os
import shutil
import subprocess
import sys

import pytest
import spacy

import mwe_lemma
from mwe_lemma.languages import LANGUAGES


def test_spacy_finds_the_component_by_its_entry_point(tmp_path):
    program = f"""
import spacy
nlp = spacy.blank("nb")
nlp.add_pipe("mwe_lemma")
nlp.to_disk({str(tmp_path)!r})
print(*(token.lemma_ for token in spacy.load({str(tmp_path)!r})("Vi  solgte bilene")))
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program]).split() == b"vi selge bil".split()
    )


def test_a_norwegian_name_keeps_its_words():
    nlp = spacy.blank("nb")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": "De forente stater"}])
    nlp.add_pipe("mwe_lemma")
    [entity] = nlp("Han bor i De forente stater.").ents
    assert entity._.lemma == "De forente stater"


def test_polish_entities_and_spans_get_their_lemmas():
    nlp = spacy.blank("pl")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": "X", "pattern": name} for name in ("Ministerstwie Nauki", "Bielsku-Białej")]
    )
    component = nlp.add_pipe("mwe_lemma")
    doc, empty = nlp.pipe(["Pracuje w Ministerstwie Nauki w Bielsku-Białej.", ""])
    assert (
        [e._.lemma for e in doc.ents]
        == [e.lemma_ for e in doc.ents]
        == ["Ministerstwo Nauki", "Bielsko-Biała"]
    )
    doc.spans["own"] = [doc[2:3]]
    assert (component(doc).spans["own"][0]._.lemma, len(empty)) == ("Ministerstwo", 0)


def test_spans_and_tokens_get_the_confidence(polish, norwegian):
    nlp = spacy.blank("pl")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": "Nowym Jorku"}])
    nlp.add_pipe("mwe_lemma")
    doc = nlp("Mieszka w Nowym Jorku")
    [expected] = polish.lemmatize_spans(doc.text, [(10, 21)])
    assert doc.ents[0]._.lemma_confidence == expected.confidence
    assert [token._.lemma_confidence for token in doc] == [None, None, *[expected.confidence] * 2]

    [words] = norwegian.lemmatize_words([["Vi", "solgte", "bilene"]])
    doc = pipeline(model="no")("Vi solgte bilene")
    assert [token._.lemma_confidence for token in doc] == [word.confidence for word in words]


def pipeline(**config):
    nlp = spacy.blank("xx")
    nlp.add_pipe("mwe_lemma", config={"model": "nds"} | config)
    return nlp


def lemmas(nlp, text="Zorbs quuxen"):
    return [token.lemma_ for token in nlp(text)]


def test_a_saved_pipeline_carries_its_overrides_and_lexicon(tmp_path):
    overrides, lexicon = tmp_path / "overrides.tsv", tmp_path / "lexicon.tsv"
    overrides.write_text("Zorbs\tZarb\n")
    lexicon.write_text("quuxen\tquax\n")
    nlp = pipeline(overrides=str(overrides), lexicon=str(lexicon))
    assert lemmas(nlp) == ["Zarb", "quax"]
    overrides.write_text("Zorbs\tChanged\n")
    nlp.to_disk(tmp_path / "saved")
    assert lemmas(spacy.load(tmp_path / "saved")) == ["Zarb", "quax"]

    overrides.unlink()
    lexicon.unlink()
    restored = spacy.load(tmp_path / "saved")
    assert lemmas(restored) == ["Zarb", "quax"]
    data = restored.to_bytes()
    assert lemmas(type(nlp).from_config(nlp.config).from_bytes(data)) == ["Zarb", "quax"]
    assert lemmas(pipeline().from_bytes(data)) == ["Zarb", "quax"]

    (tmp_path / "new.tsv").write_text("Zorbs\tOther\n")
    config = {"components.mwe_lemma.overrides": str(tmp_path / "new.tsv")}
    assert lemmas(spacy.load(tmp_path / "saved", config=config)) == ["Other", "quax"]


def test_a_saved_pipelines_files_are_replaced_by_their_own_names_or_by_none(tmp_path):
    overrides, lexicon = tmp_path / "overrides.tsv", tmp_path / "lexicon.tsv"
    overrides.write_text("Zorbs\tZarb\n")
    lexicon.write_text("quuxen\tquax\n")
    pipeline(overrides=str(overrides), lexicon=str(lexicon)).to_disk(tmp_path / "saved")
    overrides.write_text("Zorbs\tChanged\n")

    def loaded(**settings):
        return spacy.load(tmp_path / "saved", config={"components": {"mwe_lemma": settings}})

    assert lemmas(loaded(overrides=str(overrides))) == ["Changed", "quax"]
    loaded(overrides=None, lexicon=None).to_disk(tmp_path / "bare")
    assert lemmas(spacy.load(tmp_path / "bare")) == lemmas(pipeline())


@pytest.mark.parametrize("is_a_file", [False, True])
def test_a_saved_pipeline_carries_its_known_names(tmp_path, sgjp, is_a_file):
    names = tmp_path / "names.txt"
    names.write_text("Robert Fico\n")
    nlp = spacy.blank("pl")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": "Robertem Ficą"}])
    nlp.add_pipe("mwe_lemma", config={"known_names": str(names) if is_a_file else ["Robert Fico"]})
    nlp.to_disk(tmp_path / "saved")
    names.unlink()
    without = spacy.load(tmp_path / "saved", config={"components.mwe_lemma.known_names": None})
    pipelines = nlp, spacy.load(tmp_path / "saved"), without
    are_known = [each("Z Robertem Ficą").ents[0]._.lemma_confidence == 1 for each in pipelines]
    assert are_known == [True, True, False]


def test_overrides_that_a_config_file_garbles_are_saved_whole(tmp_path):
    overrides = {"#tags": "#tag", "a:b": "c", "USD": "5 $"}
    pipeline(overrides=overrides).to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    doc = spacy.tokens.Doc(nlp.vocab, words=list(overrides))
    assert lemmas(nlp, doc) == list(overrides.values())


def test_a_pipeline_saved_with_only_its_config_opens(tmp_path):
    pipeline(overrides={"Zorbs": "Zarb"}).to_disk(tmp_path, exclude=["mwe_lemma"])
    assert lemmas(spacy.load(tmp_path), "Zorbs") == ["Zarb"]


def test_a_missing_file_or_model_is_named(tmp_path):
    with pytest.raises((OSError, ValueError), match=r"absent\.tsv"):
        pipeline(overrides=str(tmp_path / "absent.tsv"))("Zorbs")
    with pytest.raises(mwe_lemma.ModelError, match="there is no model"):
        pipeline(model="./absent")


def test_a_blank_pipeline_gets_entities_and_keeps_those_it_has(tmp_path):
    nlp = spacy.blank("pl")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "CITY", "pattern": "Krakowa"}])
    nlp.add_pipe("mwe_lemma_names", config={"overrides": {"Warszawy": "W-wa"}})
    nlp.to_disk(tmp_path)
    text = "Donald Tusk przyjechał z Krakowa do Warszawy. Dziennikarze pytali Tuska o to."
    doc, empty = spacy.load(tmp_path).pipe([text, ""])
    assert [(own.text, own.label_, own.lemma_, own._.name) for own in doc.ents] == [
        ("Donald Tusk", "PER", "Donald Tusk", "Donald Tusk"),
        ("Krakowa", "CITY", "Kraków", None),
        ("Warszawy", "LOC", "W-wa", "W-wa"),
        ("Tuska", "PER", "Tusk", "Donald Tusk"),
    ]
    assert empty.ents == ()


def test_spark_gives_the_single_process_answers(polish, monkeypatch):
    sql = pytest.importorskip("pyspark.sql", reason="needs the `spark` extra")
    if not (shutil.which("java") or os.environ.get("JAVA_HOME")):
        pytest.skip("needs Java")
    from mwe_lemma.integrations.spark import with_forms, with_lemmas, with_names

    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    pairs = [
        ("Mieszka w", "Łodzi"),
        (None, "Nowym Jorku"),
        ("a", "b" * 1001),
        ("przy ul.", "Asnyka"),
    ]
    rows = [(number, *pair) for number, pair in enumerate([*pairs * 5, ("w", None)])]
    with (
        sql.SparkSession.builder.master("local[2]")
        .config("spark.ui.enabled", False)
        .getOrCreate() as spark
    ):
        frame = spark.createDataFrame(rows, "id int, Context string, phrase string").repartition(4)
        found = sorted(map(tuple, with_lemmas(frame).collect()))
        with pytest.raises(ValueError, match="already has a column"):
            with_lemmas(frame, output="ID")
        schema = "a string, b string, s struct<t: string>"
        odd = spark.createDataFrame([("w", "Łodzi", ("Krakowie",))], schema)
        odd = odd.toDF("left`.text", "a.b", "s")
        odd = with_lemmas(odd, "a.b", "left`.text", output="a.lemma")
        [row] = with_lemmas(odd, "s.t").collect()
        assert (row["a.lemma"], row["lemma"]) == ("Łódź", "Kraków")
        known = mwe_lemma.load(known_names=["ŁÓDŹ"])
        assert with_lemmas(odd, "a.b", lemmatizer=known).first()["lemma"] == "ŁÓDŹ"
        texts = spark.createDataFrame([("Mieszkam w Warszawie.",), (None,), ("",)], "text string")
        [city], null, empty = [row["names"] for row in with_names(texts).collect()]
        assert (city["lemma"], city["kind"], null, empty) == ("Warszawa", "LOC", None, [])
        assert city["mentions"] == [("Warszawie", "Warszawa", 11, 20)]
        names = spark.createDataFrame([("Kraków",), (None,), ("b" * 1001,)], "phrase string")
        forms = [row["form"] for row in with_forms(names, "loc").collect()]
        assert forms == ["Krakowie", None, "b" * 1001]
        with pytest.raises(ValueError, match="voc"):
            with_forms(names, "abl")
    alone = polish.lemmatize_phrases([(c or "", p) for c, p in pairs * 5], errors="keep")
    lemmas = [*(result.lemma for result in alone), None]
    assert found == [(*row, lemma) for row, lemma in zip(rows, lemmas, strict=True)]


def test_documents_in_a_batch_get_what_each_gets_alone():
    def documents():
        for text in "Mieszka przy ul. Asnyka", "Nic", "Lubię wiersze Asnyka":
            doc = nlp.make_doc(text)
            doc.ents = [spacy.tokens.Span(doc, len(doc) - 1, len(doc), "X")] if len(doc) > 1 else []
            doc.spans["all"] = [doc[:], doc[:0]]
            yield doc

    def lemmas(doc):
        spans = [*doc.ents, *doc.spans["all"]]
        return [(span._.lemma, span._.lemma_confidence, span.lemma_) for span in spans]

    nlp = spacy.blank("pl")
    nlp.add_pipe("mwe_lemma")
    together = [lemmas(doc) for doc in nlp.pipe(documents())]
    assert together == [lemmas(nlp(doc)) for doc in documents()]
    assert (together[0][0][0], together[2][0][0]) == ("Asnyka", "Asnyk")


@pytest.mark.parametrize("code", [code for code, own in LANGUAGES.items() if own.phrase_model])
def test_a_language_with_a_model_of_phrases_gives_entities_their_lemmas(code):
    nlp = spacy.blank("xx")
    nlp.add_pipe("mwe_lemma", config={"model": code})
    doc = nlp.make_doc(LANGUAGES[code].example)
    doc.ents = [entity := spacy.tokens.Span(doc, 3, 5, "X")]
    [expected] = mwe_lemma.load(code).lemmatize_spans(
        doc.text, [(entity.start_char, entity.end_char)]
    )
    assert nlp(doc).ents[0]._.lemma == expected.lemma
