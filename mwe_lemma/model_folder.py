"""The model folder: finding one, and reading and writing its manifest."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from mwe_lemma.languages import LANGUAGES
from mwe_lemma.runtime import hub

FORMAT_VERSION = 4
MANIFEST_FILE, CARD_FILE = "manifest.json", "README.md"

_EMBEDDED = Path(__file__).parent / "models"


class ModelError(ValueError):
    """A model is missing, damaged, invalid or too new."""


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    version: int
    kind: str
    language: str
    checksums: Mapping[str, str]
    licence: str

    @property
    def is_embedded(self) -> bool:
        return self.path.parent == _EMBEDDED

    @property
    def fingerprint(self) -> str:
        """It changes when any of the model's files does."""
        listing = json.dumps(dict(self.checksums), sort_keys=True)
        return hashlib.sha256(listing.encode()).hexdigest()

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


class Location(NamedTuple):
    path: Path
    # What finds the same model again. A language or a hub id does so on another machine too.
    name: str | Path
    commit: str | None = None  # of a model from the hub


def locate(model: str | os.PathLike[str], revision: str | None = None) -> Path:
    return find(model, revision).path


def find(model: str | os.PathLike[str], revision: str | None = None) -> Location:
    """A language, a model folder's path or a Hugging Face hub id, tried in that order.

    With a `revision`, it can only be a hub id.
    """
    name = os.fspath(model)
    may_be_on_hub = isinstance(model, str) and hub.is_hub_id(model)
    if revision is not None:
        if not may_be_on_hub:
            raise ModelError(f"a revision needs a hub id, such as 'owner/model', not {name!r}")
        return _on_hub(name, revision, f"there is no model {name!r} at that revision:")
    if isinstance(model, str) and model.lower() in LANGUAGES:
        language = LANGUAGES[model.lower()]
        return Location(_EMBEDDED / str(language.phrase_model or language.word_model), model)

    path = Path(os.path.expanduser(name)).resolve()  # noqa: PTH111 - Path's fails on ~typo
    if may_be_on_hub and not (path / MANIFEST_FILE).is_file():
        locally = f"has no {MANIFEST_FILE}" if path.exists() else "does not exist"
        return _on_hub(name, None, f"there is no model {name!r}: {path} {locally}, and")
    if name and path.exists():
        return Location(path, path)
    raise ModelError(
        f"there is no model {name!r}: it is neither a folder nor an embedded "
        f"language ({', '.join(LANGUAGES)})"
    )


def _on_hub(hub_id: str, revision: str | None, complaint: str) -> Location:
    try:
        path = hub.fetch(hub_id, revision, MANIFEST_FILE)
    except hub.HubError as reason:
        raise ModelError(f"{complaint} {reason}") from None
    return Location(path, hub_id, commit=path.name)


def open_folder(path: Path) -> ModelFolder:
    if not (path / MANIFEST_FILE).is_file():
        raise ModelError(f"{path} is not a model folder: it has no {MANIFEST_FILE}")
    try:
        manifest = json.loads((path / MANIFEST_FILE).read_bytes())
        version = int(manifest["format_version"])
        if version <= FORMAT_VERSION:
            return ModelFolder(
                path,
                version,
                kind=str(manifest["kind"]),
                language=str(manifest["language"]),
                checksums=dict(manifest["files"]),
                licence=_licence(manifest.get("recipe") or {}),
            )
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ModelError(f"{path / MANIFEST_FILE} is damaged: {error!r}") from error
    raise ModelError(
        f"the model in {path} has format version {version}, and this release reads up to "
        f"{FORMAT_VERSION}; upgrade mwe-lemma"
    )


def open_embedded(name: str) -> ModelFolder:
    return open_folder(_EMBEDDED / name)


def _licence(recipe: Mapping[str, Any]) -> str:
    """A sentence for each source that the model was trained on, with its terms."""
    sources = recipe.get("sources", {}).values()
    if not sources:
        return str(recipe.get("licence") or "Not stated.")
    sentences = [f"{source['name']}: {source['licence']}." for source in sources]
    if any("BY-NC" in source["licence"] for source in sources):
        sentences.insert(0, "Not for commercial use.")
    return " ".join(sentences)


def write_manifest(path: Path, kind: str, language: str, **facts: Any) -> None:
    """Make a model of the files in a folder. `facts` are such as its recipe and its figures."""
    files = sorted(file for file in path.iterdir() if file.name not in (MANIFEST_FILE, CARD_FILE))
    manifest = {"format_version": FORMAT_VERSION, "kind": kind, "language": language}
    checksums = {file.name: _checksum(file) for file in files}
    text = json.dumps(manifest | {"files": checksums} | facts, indent=2, ensure_ascii=False)
    (path / MANIFEST_FILE).write_text(text + "\n", encoding="utf-8")


def check_replaceable(path: Path) -> None:
    """A new model takes a whole folder's place, so that folder may hold nothing but a model."""
    if not path.exists():
        return
    model_files: set[str] = set()
    if (path / MANIFEST_FILE).is_file():
        model_files = {MANIFEST_FILE, CARD_FILE, *open_folder(path).checksums}
    if not path.is_dir() or any(file.name not in model_files for file in path.iterdir()):
        raise ValueError(f"{path} holds something other than a model; choose another output")
