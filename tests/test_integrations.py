import os
import shutil
import subprocess
import sys

import pytest
import spacy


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


def test_spark_gives_the_single_process_answers(polish, monkeypatch):
    sql = pytest.importorskip("pyspark.sql", reason="needs the `spark` extra")
    if not (shutil.which("java") or os.environ.get("JAVA_HOME")):
        pytest.skip("needs Java")
    from mwe_lemma.integrations.spark import with_lemmas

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
    alone = polish.lemmatize_phrases([(c or "", p) for c, p in pairs * 5], errors="keep")
    lemmas = [*(result.lemma for result in alone), None]
    assert found == [(*row, lemma) for row, lemma in zip(rows, lemmas, strict=True)]
