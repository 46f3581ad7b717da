"""What a compact model knows besides its weights and its rewrites."""

from typing import NamedTuple

GRAPH_FILE, REWRITES_FILE, SETTINGS_FILE = "model.onnx", "rewrites.json", "settings.json"


class Settings(NamedTuple):
    """The defaults describe a folder of format 1, which has no settings."""

    left_words: int = 6
    reads_usage: bool = False
    # The network's probability p is reported as ceiling × p^power, which keeps the answers' order.
    ceiling: float = 1.0
    power: float = 1.0
