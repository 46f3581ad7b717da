"""Words that are hyphenated across lines, in the formats that have a word on each line."""


def columns(conllu):
    return [line.split("\t")[1:3] for line in conllu.splitlines() if line[:1].isdigit()]


def test_our_own_conllu_gets_the_same_lemmas_again(run, tmp_path):
    (tmp_path / "a.txt").write_text("De har be-\nstemt seg for tv-\n\fserien.", "utf-8")
    first, second = tmp_path / "a.conllu", tmp_path / "b.conllu"
    assert run("text", tmp_path / "a.txt", "--lang", "nb", "-o", first)[0] == 0
    assert run("text", first, "--lang", "nb", "-o", second)[0] == 0
    assert "# text = De har bestemt seg for tv-serien." in first.read_text("utf-8")
    assert ["bestemt", "bestemme"] in columns(first.read_text("utf-8"))
    assert columns(second.read_text("utf-8")) == columns(first.read_text("utf-8"))
