"""Giving a T5 model the marker and the characters that its tokeniser lacks."""

import json
import unicodedata
from collections.abc import Iterable
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import PreTrainedTokenizerFast

from mwe_lemma.phrases.t5.engine import MARKER

_ALPHABET = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"
_RARE = -15.0  # a new piece's log-probability, below that of the pieces already there


def extend(model: Any, tokenizer: Any, texts: Iterable[str]) -> PreTrainedTokenizerFast:
    """A tokeniser that can write `texts`. The model's embeddings grow to match."""
    old = tokenizer.backend_tokenizer
    characters = set(_ALPHABET + _ALPHABET.upper())
    for text in texts:
        characters.update(text)
    if old.normalizer:
        characters = set(old.normalizer.normalize_str(" ".join(sorted(characters))))
    known = old.get_vocab()
    lacking = sorted(c for c in characters if not c.isspace() and c not in known)

    # They join the unigram model itself. As added tokens, they would cut a word in two, and
    # decoding would put a space into it: "Wyż szego".
    description = json.loads(old.to_str())
    pieces = description["model"]["vocab"]
    pieces += [[old.id_to_token(number), _RARE] for number in range(len(pieces), len(known))]
    pieces += [[character, _RARE] for character in lacking]
    extended = PreTrainedTokenizerFast(  # type: ignore[no-untyped-call]
        tokenizer_object=Tokenizer.from_str(json.dumps(description)),
        eos_token=tokenizer.eos_token,
        pad_token=tokenizer.pad_token,
        unk_token=tokenizer.unk_token,
        model_input_names=["input_ids", "attention_mask"],
    )
    extended.add_tokens([MARKER], special_tokens=True)

    if len(extended) > model.config.vocab_size:
        model.resize_token_embeddings(len(extended), mean_resizing=False)
    for character in [*lacking, *([] if MARKER in known else [MARKER])]:
        plain = unicodedata.normalize("NFD", character)[0].replace("ł", "l").replace("Ł", "L")
        _start_like(
            model,
            extended.convert_tokens_to_ids(character),
            known.get(plain, known[tokenizer.unk_token]),
        )
    return extended


@torch.no_grad()
def _start_like(model: Any, new: Any, old: int) -> None:
    """A new letter starts near its plain one, ś near s, which is learned sooner than noise."""
    for table in (model.get_input_embeddings().weight, model.get_output_embeddings().weight):
        table[new] = table[old] + 0.5 * table[old].std() * torch.randn_like(table[old])
