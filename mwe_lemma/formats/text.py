"""Text files, compressed or not, as editors and spreadsheets save them."""

import codecs
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from xopen import xopen

Note = Callable[[str], None] | None  # is told the encoding, once it is known

STANDARD_STREAM = Path("-")
DAMAGED = (EOFError, gzip.BadGzipFile, zlib.error, lzma.LZMAError)

# Two files joined end to end: in a code page, such a line would read as bÃ¥t.
_UTF_8_LINE = re.compile(rb"(?m)^(?:[ -~\t]*+[\xc3-\xc5][\x80-\xbf]){2,}+[ -~\t\r]*+$")
_BLOCK = 1 << 16
# Left to choose among all encodings, the detector misreads a third of short cp1250 files.
_CODE_PAGES = {"pl": "1250"} | dict.fromkeys(["no", "nb", "nn", "oc", "nds"], "1252")


def find_encoding(content: bytes, path: Path, language: str) -> str:
    """UTF-8, UTF-16 or the language's Windows code page."""
    import charset_normalizer

    pages = [page] if (page := _CODE_PAGES.get(language)) else []
    encodings = ["utf_8", "utf_16", *(f"cp{page}" for page in pages)]
    matches = charset_normalizer.from_bytes(content, cp_isolation=encodings, threshold=1.0)
    # Valid UTF-8 is never an accident, though a word list may look more like text in a code page.
    found = next((m for m in matches if "utf_8" in m.could_be_from_charset), matches.best())
    if found is None:
        names = f"UTF-8, UTF-16 or Windows-{page}" if page else "UTF-8 or UTF-16"
        hint = "" if language else ", or give its --lang"
        raise ValueError(f"{path} is not text in {names}; save it as UTF-8 text or CSV{hint}")
    if "utf_8" in found.could_be_from_charset:
        return "utf_8_sig" if content.startswith(codecs.BOM_UTF8) else "utf_8"
    return found.encoding


def read_blocks(path: Path, language: str, note: Note = None) -> Iterator[str]:
    """The text, piece by piece. Its encoding is settled by the first piece that isn't ASCII."""
    encoding, decoder, lines = "", None, 1
    try:
        for block in _read_bytes(path):
            if decoder is None and not (block.isascii() and b"\0" not in block):
                encoding = find_encoding(block, path, language)
                if note:
                    note(encoding)
                decoder = codecs.getincrementaldecoder(encoding)()
            if encoding.startswith("cp") and (found := _UTF_8_LINE.search(block)):
                raise UnicodeDecodeError(encoding, block, *found.span(), "")
            text = decoder.decode(block, final=not block) if decoder else block.decode("ascii")
            if "\0" in text:
                raise ValueError(f"{path} is not a text file: it has zero bytes")
            lines += text.count("\n")
            yield text
    except UnicodeDecodeError as error:
        line = lines + error.object[: error.start].count(b"\n")
        raise ValueError(
            f"{path}, line {line}: the file mixes encodings, or is damaged here"
        ) from error
    except DAMAGED as error:
        raise ValueError(f"{path} is truncated or damaged") from error


def _read_bytes(path: Path) -> Iterator[bytes]:
    """Blocks that end on a whole character if they can, and then an empty one."""
    with xopen(sys.stdin.buffer if path == STANDARD_STREAM else path, "rb", threads=0) as file:
        while block := file.read(_BLOCK):
            while block[-1] > 0x7F and len(block) < 2 * _BLOCK and (more := file.read(2)):
                block += more
            yield block
    yield b""


def read_text(path: Path, language: str) -> str:
    return "".join(read_blocks(path, language))


def read_lines(path: Path, language: str, note: Note = None) -> Iterator[str]:
    return split_lines(read_blocks(path, language, note))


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
