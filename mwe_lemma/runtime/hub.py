"""Fetching a model folder from the Hugging Face hub."""

import re
from pathlib import Path

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_TIMEOUT = 5  # seconds
# Without a token, the hub answers 401 for a name that doesn't exist.
_NOT_FOUND = (401, 403, 404)


class HubError(Exception):
    """Why the hub gave no model, as a clause for a longer message."""


def is_hub_id(name: str) -> bool:
    return _HUB_ID.fullmatch(name) is not None


def fetch(hub_id: str, revision: str | None, required_file: str) -> Path:
    """The model's folder in the hub's cache. The folder's name is its commit."""
    import huggingface_hub

    # The hub's errors and its HTTP client's share no base but Exception.
    try:
        # This asks once. A download retries for 23 s, and the name may be a mistyped path.
        listing = huggingface_hub.HfApi().model_info(hub_id, revision=revision, timeout=_TIMEOUT)
    except Exception as error:
        if cached := _cached(hub_id, revision):
            return cached
        raise HubError(_reason(error, revision)) from error

    # Somebody else's model isn't fetched only to be refused.
    if required_file not in [file.rfilename for file in listing.siblings or []]:
        raise HubError(f"the Hugging Face hub's model of that name has no {required_file}")
    try:
        return Path(huggingface_hub.snapshot_download(hub_id, revision=revision))
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise HubError(f"its download from the Hugging Face hub failed: {cause}") from error


def _cached(hub_id: str, revision: str | None) -> Path | None:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(hub_id, revision=revision, local_files_only=True))
    except (OSError, ValueError):
        return None


def _reason(error: Exception, revision: str | None) -> str:
    from huggingface_hub import errors

    if isinstance(error, errors.HFValidationError):
        return "the Hugging Face hub allows no such name"
    if isinstance(error, errors.OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set, and the Hugging Face hub's cache lacks it"
    if isinstance(error, errors.RevisionNotFoundError):
        return f"the Hugging Face hub's model of that name has no revision {revision!r}"
    if not isinstance(error, errors.HfHubHTTPError) or error.response is None:
        return "the Hugging Face hub can't be reached"
    if error.response.status_code in _NOT_FOUND:
        return "the Hugging Face hub has no public model of that name (for a private one, log in)"
    return f"the Hugging Face hub failed with status {error.response.status_code}"
