"""Text files, compressed or not, as editors and spreadsheets save them."""

import codecs
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import IO

Note = Callable[[str], None] | None  # is told the encoding, once it is known

STANDARD_STREAM = Path("-")
DAMAGED = (EOFError, gzip.BadGzipFile, zlib.error, lzma.LZMAError)

ZIP_START = b"PK\3\4"

_NOT_TEXT = {
    ZIP_START: "a workbook, a document or another ZIP archive",
    b"\xd0\xcf\x11\xe0": "a workbook or a document in an old format of Office",
    b"%PDF-": "a PDF file",
    b"PAR1\x15": "a Parquet file",
}
_BLOCK = 1 << 16
# What the letters of other encodings become in a Windows code page.
_STRAY = re.compile(
    r"""
      [^\W\d_] [±¶¦¬ˇ˘˝˛¨¸¤]          # s±, from ISO-8859-2; Krak˘w, from DOS
    | [±¶¦¬ˇ˘˝˛¨¸¤] [^\W\d_]          # ¦roda
    | [^\W\d_] [©†‡‰›¢¥¿] [^\W\d_]    # r©ka, from DOS; these may stand beside a word
    | [^\W\d_] « [a-zó]               # ku«nia, but not ООО«Ромашка»
    | [a-zó] [ĽĄ]                     # ŁódĽ, from ISO-8859-2
    | [aeouáéíýěřůč] ą | ą [áéíýěřůč] # Tomáą, Czech from ISO-8859-2
    | (?<!\S) ® [a-záéíýěřůč] | © [»áéíýěřůč]   # ®atec and ©árka, the same
    | \b [а-я][А-Я]{3,20} \s{1,2} [а-я][А-Я]{3}   # бООЩ рЕФТПЧПК, from KOI8
    | (?: [РС] [^\x00-\x7fА-я] ){3}   # РњРѕСЃ, from lines of UTF-8
    | [ĂĹÃ] [^\x00-\x7f]              # KrakĂłw and bÃ¥t, from lines of UTF-8
    | Ä […™‡†]                        # sÄ…, the same
    """,
    re.VERBOSE,
)
_GAP = re.compile(r"[\x00-/:-@|]")  # between words: ASCII's spaces and punctuation

_given_encoding: ContextVar[str | None] = ContextVar("given_encoding", default=None)


@contextmanager
def reading_as(encoding: str | None) -> Iterator[None]:
    """Within it, every text file is in `encoding` unless it is valid UTF-8 or marked as UTF-16.

    Those two are exempt because one command reads several files: a table in ISO-8859-2 may come
    with overrides in UTF-8.
    """
    if encoding is not None:
        try:
            "a".encode(encoding)
        except (LookupError, ValueError) as error:
            raise ValueError(
                f"{encoding!r} is not an encoding; some are iso-8859-2, cp852 and cp1250"
            ) from error
    token = _given_encoding.set(encoding or _given_encoding.get())
    try:
        yield
    finally:
        _given_encoding.reset(token)


def find_encoding(content: bytes, code_page: str) -> str:
    """UTF-8 or UTF-16 if the content is valid as such, and otherwise the code page.

    Left to choose among all encodings, the detector misreads a third of short cp1250 files.
    """
    import charset_normalizer

    found = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16"], threshold=1.0)
    if (best := found.best()) is None:
        return code_page
    if best.encoding != "utf_8":
        return best.encoding
    if b"\0" in content:  # UTF-16 with no mark, which must be named
        return code_page
    return "utf_8_sig" if content.startswith(codecs.BOM_UTF8) else "utf_8"


def decode_blocks(
    file: IO[bytes], source: Path, code_page: str | None, note: Note = None
) -> Iterator[str]:
    """The text, piece by piece. Its encoding is settled by the first piece that isn't ASCII."""
    given = _given_encoding.get()
    encoding, decoder = "ascii", None
    line, before = 1, ""
    for block in _byte_blocks(file):
        if decoder is None and (not block.isascii() or b"\0" in block):
            _check_is_text(block, source)
            encoding = find_encoding(block, given or code_page or "utf_8")
            decoder = codecs.getincrementaldecoder(encoding)()
            if note:
                note(encoding)
        try:
            text = decoder.decode(block, final=not block) if decoder else block.decode("ascii")
        except UnicodeError as error:
            line += block.count(b"\n", 0, getattr(error, "start", 0))
            raise _wrong_encoding(
                source, line, "this is not text in", encoding, code_page
            ) from error
        if "\0" in text:
            raise ValueError(
                f"{source} is not a text file: it has NUL bytes; save it as UTF-8 text or CSV, "
                "or give its --encoding, such as utf-16-le"
            )
        if encoding == code_page and not given and (stray := _STRAY.search(before + text)):
            line += stray.string.count("\n", len(before), stray.start())
            fault = f"{_word_at(stray)!r} has a stray symbol when read as"
            raise _wrong_encoding(source, line, fault, encoding, code_page)
        line += text.count("\n")
        before = text[-2:]
        yield text


def _check_is_text(start: bytes, source: Path) -> None:
    for mark, kind in _NOT_TEXT.items():
        if start.startswith(mark):
            raise ValueError(f"{source} is {kind}, not text; save it as text or CSV")


def _word_at(found: re.Match[str]) -> str:
    start = _GAP.split(found.string[: found.start()][-20:])[-1]
    end = _GAP.split(found.string[found.end() :][:20])[0]
    return start + found[0] + end


def _wrong_encoding(
    source: Path, line: int, fault: str, name: str, code_page: str | None
) -> ValueError:
    options = "--encoding" if code_page else "--lang or --encoding"
    others = "koi8-r or cp866" if code_page == "cp1251" else "iso-8859-2 or cp852"
    return ValueError(
        f"{source}, line {line}: {fault} {codecs.lookup(name).name}, so the file has another "
        f"encoding or mixes several; save it as UTF-8, or give its {options}, such as {others}"
    )


def _byte_blocks(file: IO[bytes]) -> Iterator[bytes]:
    """Blocks that end on a whole character if they can, and then an empty one."""
    while block := file.read(_BLOCK):
        while block[-1] > 0x7F and len(block) < 2 * _BLOCK and (more := file.read(2)):
            block += more
        yield block
    yield b""


def read_blocks(path: Path, code_page: str | None, note: Note = None) -> Iterator[str]:
    from xopen import xopen  # it is slow to import, and most programs give no file

    try:
        with xopen(sys.stdin.buffer if path == STANDARD_STREAM else path, "rb", threads=0) as file:
            yield from decode_blocks(file, path, code_page, note)
    except DAMAGED as error:
        raise ValueError(f"{path} is truncated or damaged") from error


def read_text(path: Path, code_page: str | None) -> str:
    return "".join(read_blocks(path, code_page))


def read_lines(path: Path, code_page: str | None, note: Note = None) -> Iterator[str]:
    return split_lines(read_blocks(path, code_page, note))


def split_lines(blocks: Iterable[str]) -> Iterator[str]:
    """Lines with their endings, whichever system's those are."""
    held: list[str] = []
    for block in blocks:
        held.append(block)
        if "\n" in block or "\r" in block:
            *lines, last = io.StringIO("".join(held), newline="")
            yield from lines
            held = [last]
    yield from io.StringIO("".join(held), newline="")
