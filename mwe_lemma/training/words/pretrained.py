"""A Hugging Face encoder in the built-in one's place."""

import transformers

from mwe_lemma.training.recipe import words as recipe
from mwe_lemma.training.words.network import Pretrained

_MOST_PIECES = 512


def load_encoder(encoder: recipe.Encoder) -> tuple[Pretrained, str, tuple[int, int, int, int]]:
    """The encoder, its tokeniser as JSON, and the fields of `Settings.pieces`."""
    options = {"trust_remote_code": encoder.trust_remote_code, "revision": encoder.revision}
    try:
        model = transformers.AutoModel.from_pretrained(
            encoder.name, attn_implementation="eager", **options
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(  # type: ignore[no-untyped-call]
            encoder.name, add_prefix_space=True, **options
        )
    except Exception as error:  # from the hub, the archive reader or the config
        reason = str(error).strip().splitlines()[0]
        if "trust_remote_code" in str(error):
            reason = "it runs code of its own; if you trust it, set encoder.trust_remote_code"
        raise ValueError(f"the encoder {encoder.name} could not be loaded: {reason}") from error
    if encoder.freeze_embeddings:
        model.get_input_embeddings().requires_grad_(False)
    first, *_, last = tokenizer("")["input_ids"] or [tokenizer.pad_token_id or 0] * 2
    # RoBERTa's positions start at 2.
    limit = min(_MOST_PIECES, getattr(model.config, "max_position_embeddings", _MOST_PIECES) - 2)
    special = first, last, tokenizer.pad_token_id or 0, limit
    return Pretrained(model), tokenizer.backend_tokenizer.to_str(), special
