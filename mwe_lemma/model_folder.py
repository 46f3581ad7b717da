"""The model folder: finding one, and reading and writing its manifest."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FORMAT_VERSION = 2
MANIFEST_FILE, CARD_FILE = "manifest.json", "README.md"

_EMBEDDED = Path(__file__).parent / "models"
# Each embedded language's folder. Polish words have a model of their own, beside that of phrases.
LANGUAGES = {"pl": "pl", "nb": "no", "nn": "no", "no": "no", "oc": "oc", "nds": "nds"}
POLISH_WORDS = _EMBEDDED / "pl-words"

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class ModelError(ValueError):
    """A model is missing, damaged or too new."""


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    version: int
    kind: str
    language: str
    checksums: Mapping[str, str]

    def file(self, name: str) -> Path:
        """A file's path, once it is checked, so that a damaged model never gives answers."""
        try:
            checksum = _checksum(self.path / name)
        except OSError as error:
            raise ModelError(f"the model in {self.path} lacks {name}: {error.strerror}") from error
        if checksum != self.checksums.get(name):
            raise ModelError(
                f"the model in {self.path} is damaged: {name} does not match its checksum in "
                f"{MANIFEST_FILE}; copy or install the model again"
            )
        return self.path / name


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def locate(model: str | os.PathLike[str]) -> Path:
    """The folder for a language, a path or a Hugging Face hub id, tried in that order."""
    if isinstance(model, str) and model.lower() in LANGUAGES:
        return _EMBEDDED / LANGUAGES[model.lower()]
    path = Path(model).expanduser()
    if model and path.exists():
        return path.resolve()
    if isinstance(model, str) and _HUB_ID.fullmatch(model) and not path.parent.exists():
        return _download(model)
    raise ModelError(
        f"there is no model {os.fspath(model)!r}: it is neither a folder nor an embedded "
        f"language ({', '.join(LANGUAGES)})"
    )


def _download(hub_id: str) -> Path:
    import huggingface_hub

    try:
        # The manifest first, so that somebody else's model isn't fetched only to be refused.
        huggingface_hub.hf_hub_download(hub_id, MANIFEST_FILE)
        return Path(huggingface_hub.snapshot_download(hub_id))
    except Exception as error:  # the hub's errors and its HTTP client's share no base
        raise ModelError(
            f"there is no folder {hub_id!r}, and the Hugging Face hub gave no mwe-lemma model of "
            f"that name: {str(error).strip().splitlines()[0]}"
        ) from error


def open_folder(path: Path) -> ModelFolder:
    if not (path / MANIFEST_FILE).is_file():
        raise ModelError(f"{path} is not a model folder: it has no {MANIFEST_FILE}")
    try:
        manifest = json.loads((path / MANIFEST_FILE).read_bytes())
        version = int(manifest["format_version"])
        if version <= FORMAT_VERSION:
            kind, language = str(manifest["kind"]), str(manifest["language"])
            return ModelFolder(path, version, kind, language, dict(manifest["files"]))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ModelError(f"{path / MANIFEST_FILE} is damaged: {error!r}") from error
    raise ModelError(
        f"the model in {path} has format version {version}, and this release reads up to "
        f"{FORMAT_VERSION}; upgrade mwe-lemma"
    )


def write_manifest(path: Path, kind: str, language: str, **facts: Any) -> None:
    """Make a model of the files in a folder. `facts` are such as its recipe and its figures."""
    files = sorted(file for file in path.iterdir() if file.name not in (MANIFEST_FILE, CARD_FILE))
    manifest = {"format_version": FORMAT_VERSION, "kind": kind, "language": language}
    checksums = {file.name: _checksum(file) for file in files}
    text = json.dumps(manifest | {"files": checksums} | facts, indent=2, ensure_ascii=False)
    (path / MANIFEST_FILE).write_text(text + "\n", encoding="utf-8")


def check_replaceable(path: Path) -> None:
    """A new model takes a whole folder's place, so that folder may hold nothing but a model."""
    if path.exists():
        own: set[str] = set()
        if (path / MANIFEST_FILE).is_file():
            own = {MANIFEST_FILE, CARD_FILE, *open_folder(path).checksums}
        if not path.is_dir() or {file.name for file in path.iterdir()} - own:
            raise ValueError(f"{path} holds something other than a model; choose another output")
