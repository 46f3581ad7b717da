import bz2
import gzip
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape

import pytest

pytest.importorskip("mwparserfromhell", reason="needs the `train` extra")

from mwe_lemma.formats.examples import read_triples
from wiki_silver.links.filters import reasons
from wiki_silver.links.sources import links_of
from wiki_silver.links.taggers import KrnntTagger, SgjpTagger
from wiki_silver.links.titles import lemma_of
from wiki_silver.links.wikitext import Link, page_links


def page(text, namespace=0, extra=""):
    revision = f"<revision><text>{escape(text)}</text></revision>"
    return f"<page><title>T</title><ns>{namespace}</ns>{extra}{revision}</page>"


def dump(*pages):
    root = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">'
    return f"{root}<siteinfo/>{''.join(pages)}</mediawiki>\n".encode()


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Stoi '''koło''' [[dom]]u.", [("Stoi koło", "domu", "dom")]),
        ("W [[Nowy_Jork|''Nowym Jorku'']]", [("W", "Nowym Jorku", "Nowy Jork")]),
        ("Akapit.\nZ<ref>Por. [[A]]</ref> {{x}}[[B]]", [("Por.", "A", "A"), ("Z", "B", "B")]),
        (
            "[[Plik:a.jpg|thumb|Widok na [[B|C]]]] i [[D]]",
            [("Widok na", "C", "B"), ("i", "D", "D")],
        ),
        ("{{Infobox|miejsce=w [[B]]}}", [("w", "B", "B")]),
        ("[[Kategoria:A b]][[en:A b]][[:Category:A]][[#A b|c]][[A#b|c]]<!-- [[A]] -->", []),
    ],
)
def test_links_with_their_context(text, links):
    assert page_links(page(text).encode()) == links


@pytest.mark.parametrize("markup", ["{{a|", "[[a|", "<ref>", "[http://a "])
def test_a_page_that_would_stall_the_parser_is_broken(markup):
    assert links_of([page(markup * 50_000).encode(), page("[[A]]").encode()]) == (
        [("", "A", "A")],
        1,
    )


def test_only_articles_are_read():
    assert page_links(page("[[A]]", namespace=4).encode()) == []
    assert page_links(page("[[A]]", extra='<redirect title="A"/>').encode()) == []


@pytest.mark.parametrize(
    ("text", "title", "reason"),
    [
        ("kraterze Coulomb", "Coulomb (krater)", "noise"),
        ("Formule 1", "Formuła 1", "noise"),
        ("Polski", "Polska", "single word"),
        ("NATO", "Pakt Północnoatlantycki", "word count"),
        ("struktura algebraiczna", "struktura matematyczna", "first letters"),
        ("królestwo angielskie", "Królestwo Anglii", "part of speech"),
        ("przysięgę małżeńską", "Przysięga małżeńska", None),
        ("Zorrona O'Zeally'ego", "Zorron O'Zeally", None),
    ],
)
def test_the_five_filters(sgjp, text, title, reason):
    assert reasons([Link("", text, title)], SgjpTagger(sgjp)) == [reason]


@pytest.mark.parametrize(
    ("context", "text", "title", "lemma"),
    [
        ("składa", "przysięgę małżeńską", "Przysięga małżeńska", "przysięga małżeńska"),
        ("jedna z", "metropolii globalnych", "Metropolia globalna", "metropolie globalne"),
        ("o", "polskich piłkarzach", "Polski piłkarz", "polscy piłkarze"),
        ("o", "stacjach metra", "Stacja metra", "stacje metra"),
        ("w", "języku słowiańskim", "Języki słowiańskie", "język słowiański"),
        ("nad", "Morzem Bałtyckim", "morze Bałtyckie", "Morze Bałtyckie"),
        ("Koniec.", "Przysięgę małżeńską", "Przysięga małżeńska", "przysięga małżeńska"),
        ("o", "powstańcach styczniowych", "Powstanie styczniowe", None),
    ],
)
def test_the_title_teaches_neither_its_capital_nor_its_number(sgjp, context, text, title, lemma):
    assert lemma_of(Link(context, text, title), sgjp) == lemma


CHANGED = "Leży w [[Unia Europejska|Unii Europejskiej]].\n"


@pytest.mark.parametrize("compress", [bytes, bz2.compress, gzip.compress])
def test_a_dump_with_a_broken_page(run, sgjp, tmp_path, compress):
    pages = page(CHANGED * 10), "<page><ns>0</ns>&</page>", page("[[Nowy Jork]] [[Rzym]] " * 9)
    (tmp_path / "dump").write_bytes(compress(dump(*pages)))
    files = "-o", tmp_path / "out.jsonl", "--dropped", tmp_path / "dropped.jsonl"
    output = run("silver", "build", tmp_path / "dump", *files)[1]
    counts = dict(line.split("\t") for line in output.splitlines())
    assert (counts["links"], counts["dropped: single word"], counts["kept"]) == ("28", "9", "12")
    assert (counts["dropped: identical"], counts["broken pages or lines, skipped"]) == ("7", "1")
    first = {"context": "Leży w", "phrase": "Unii Europejskiej", "lemma": "Unia Europejska"}
    assert read(tmp_path / "out.jsonl")[0] == first
    assert len(read(tmp_path / "dropped.jsonl")) == 16


@pytest.mark.parametrize("compress", [bytes, bz2.compress, gzip.compress])
def test_a_truncated_dump_leaves_the_old_output(run, sgjp, tmp_path, compress):
    (tmp_path / "dump").write_bytes(compress(dump(page(CHANGED)))[:-15])
    (tmp_path / "out.jsonl").write_text("old")
    assert "truncated" in run("silver", "build", tmp_path / "dump", "-o", tmp_path / "out.jsonl")[2]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dump", "out.jsonl"]
    assert (tmp_path / "out.jsonl").read_text() == "old"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_a_list_of_links_as_the_paper_reads_it(run, sgjp, tmp_path, encoding):
    text = 'Przysięga małżeńska\tprzysięgę małżeńską\r\n\r\n"A\tb\r\n'
    (tmp_path / "links.tsv").write_bytes(text.encode(encoding))
    run("silver", "build", tmp_path / "links.tsv", "-o", tmp_path / "out.jsonl", "--paper")
    pair = {"context": "", "phrase": "przysięgę małżeńską", "lemma": "Przysięga małżeńska"}
    assert read(tmp_path / "out.jsonl") == [pair]


class StandIn(BaseHTTPRequestHandler):
    """KRNNT's protocol, with a tagger that knows adjectives by their endings."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.requests.append(self.path)
        if body == "slow":
            time.sleep(1)
            return
        self.send_response(200)
        self.end_headers()
        for paragraph in body.split("\n\n"):
            forms = paragraph.replace("-", " - ").replace("łem", "ł em").split()
            tokens = [
                [f, f, "adj:sg" if f.endswith(("ska", "skiej")) else "subst:sg"] for f in forms
            ]
            line = "<html>" if body == "html" else json.dumps([tokens[:1], tokens[1:]])
            self.wfile.write(f"{line}\n".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def krnnt():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_krnnt_is_asked_in_batches_and_may_cut_words(krnnt):
    classes = KrnntTagger(krnnt.url, 5).classes(["Kanałem Bielsko-Żywiecka morska"] * 300)
    assert classes == [[{"subst"}, {"subst"}, {"subst"}, {"adj"}]] * 300
    assert krnnt.requests == ["/?input_format=lines&output_format=jsonl"] * 2


@pytest.mark.parametrize(
    ("text", "message"), [("slow", "did not answer"), ("html", "line of JSON")]
)
def test_a_failing_server_is_named(krnnt, text, message):
    with pytest.raises(ValueError, match=message):
        KrnntTagger(krnnt.url, 0.3).classes([text])


def test_the_command_filters_with_krnnt(run, krnnt, tmp_path):
    (tmp_path / "links.tsv").write_text("Unia polska\tUnii polskiej\nUnia Polski\tUnii polskiej\n")
    files = tmp_path / "links.tsv", "-o", tmp_path / "out.jsonl"
    assert "part of speech\t1" in run("silver", "build", *files, "--paper", "--krnnt", krnnt.url)[1]


def test_compressed_output_can_be_read_back(run, sgjp, tmp_path):
    (tmp_path / "dump").write_bytes(dump(page(CHANGED)))
    run("silver", "build", tmp_path / "dump", "-o", tmp_path / "out.jsonl.gz")
    assert gzip.decompress((tmp_path / "out.jsonl.gz").read_bytes()).startswith(b'{"context"')
    assert read_triples(tmp_path / "out.jsonl.gz", "cp1250") == [
        ("Leży w", "Unii Europejskiej", "Unia Europejska")
    ]


def test_the_real_article(run, data, sgjp, tmp_path):
    run(
        "silver", "build", data / "pl/wikipedia/plwiki-sample.xml.bz2", "-o", tmp_path / "out.jsonl"
    )
    lemmas = {row["phrase"]: row["lemma"] for row in read(tmp_path / "out.jsonl")}
    assert lemmas["metropolii globalnych"] == "metropolie globalne"
