import openpyxl

from mwe_lemma.formats.tables import read_pairs


def test_a_cell_merged_over_rows_belongs_to_each(tmp_path):
    book = openpyxl.Workbook()
    rows = [["Raport"], ["fraza", "lemat"], ["Łodzi", "Łódź"], ["Łodzią"], ["kota", "kot"]]
    for row in rows:
        book.active.append(row)
    for cells in ("A1:B1", "B3:B4"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    records = read_pairs(tmp_path / "a.xlsx", [], {2: ["phrase", "lemma"]})
    assert [(line, cells["phrase"], cells["lemma"]) for line, cells in records] == [
        (3, "Łodzi", "Łódź"),
        (4, "Łodzią", "Łódź"),
        (5, "kota", "kot"),
    ]
