"""Czech, Russian and Ukrainian tables, as their spreadsheets save them."""

import pytest

from mwe_lemma import languages
from mwe_lemma.formats import sheets
from mwe_lemma.formats.sheets.sheet import PHRASES
from mwe_lemma.formats.text import read_text, reading_as
from mwe_lemma.overrides import read_overrides


@pytest.mark.parametrize(
    ("code", "header", "context", "phrase"),
    [
        ("cs", "Číslo;Kontext;Fráze;Kontext vpravo", "Jednal s", "Ľubošem Kráľem ze Žďáru"),
        ("cs", "ID;Levý kontext;Tvar;Pád", "o", "Šťastné Třebíči"),
        ("ru", "№;Контекст;Фраза;Правый контекст", "Работает в", "ООО«Ёлочка» №5"),
        ("ru", "Номер;Контекст слева;СЛОВОСОЧЕТАНИЕ;Дата", "об", "мРНК ВОЗ"),
        ("uk", "№;Лівий контекст;Словосполучення;Примітка", "у", "Кам’янці, Їжаківці й Ґалаґанах"),
    ],
)
def test_their_headings_and_code_pages_are_read(tmp_path, code, header, context, phrase):
    code_page = languages.find(code).code_page
    (tmp_path / "a.csv").write_bytes(f"{header}\r\n1;{context};{phrase};x\r\n".encode(code_page))
    with sheets.open_book(tmp_path / "a.csv", None, PHRASES, code_page) as book:
        [sheet] = book.sheets
        found = [(sheet.cell(row, "context"), sheet.cell(row, "phrase")) for row in sheet.rows]
    assert found == [(context, phrase)]


@pytest.mark.parametrize(("code", "header"), [("ru", "Лемма;Форма"), ("uk", "Лема;Фраза")])
def test_overrides_take_their_headings(tmp_path, code, header):
    (tmp_path / "a.csv").write_bytes(f"{header}\r\nЛев;Львом\r\n".encode("cp1251"))
    assert read_overrides(tmp_path / "a.csv", code) == {"Львом": "Лев"}


@pytest.mark.parametrize(
    ("code_page", "text", "encoding"),
    [
        ("cp1250", "Tomášem Novákem", "iso-8859-2"),
        ("cp1250", "Žatci", "iso-8859-2"),
        ("cp1250", "Lubošem Šťastným", "iso-8859-2"),
        ("cp1251", "Анны Петровой", "koi8-r"),
        ("cp1251", "в Нижнем Новгороде", "cp866"),
    ],
)
def test_an_older_encoding_is_refused_unless_it_is_named(tmp_path, code_page, text, encoding):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    with pytest.raises(ValueError, match=f"--encoding, such as .*{encoding}"):
        read_text(tmp_path / "a.txt", code_page)
    with reading_as(encoding):
        assert read_text(tmp_path / "a.txt", code_page) == text


def test_lines_of_utf_8_among_the_code_pages_are_refused(tmp_path):
    (tmp_path / "a.txt").write_bytes("Твери\n".encode("cp1251") + "Москве\n".encode())
    with pytest.raises(ValueError, match=r"line 2: .* mixes several"):
        read_text(tmp_path / "a.txt", "cp1251")
