"""A T5 checkpoint → a model folder, measured against its unquantised self."""

import dataclasses
import json
import logging
import os
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import transformers

from export.card import Figures, describe
from export.t5_graphs import export_graphs, write_graphs
from mwe_lemma import languages, model_folder
from mwe_lemma.engines import Engine, open_engine
from mwe_lemma.evaluation.phrases import best_lemmas, measure
from mwe_lemma.formats.output import whole
from mwe_lemma.phrases.t5 import engine as t5
from mwe_lemma.phrases.t5.beam import T5Settings
from mwe_lemma.text.mentions import Example, Mention

CONFIG_KEY = "mwe_lemma"  # where a checkpoint's config keeps the recipe that trained it

_MOST_LOSS = 0.5  # points of Score
_MOST_DISAGREEMENT = 10.0  # two of the probes, which are too few to measure half a point by
_log = logging.getLogger("mwe_lemma")
# For a checkpoint that comes without examples: each lead-in's phrases, in the case it governs.
_PROBES = {
    "Mówili o": "Radzie Ministrów|Janie Kochanowskim|Morzu Bałtyckim|podatku dochodowym|Tatrach",
    "To list od": "Marii Konopnickiej|Głównego Urzędu Statystycznego|rzecznika praw dziecka|ZUS-u",
    "Porównaj to z": "Puszczą Białowieską|Charlesem Darwinem|energią odnawialną|Czechami|Polakami",
    "Dzięki": "Bibliotece Narodowej|królowi Kazimierzowi|nowym technologiom|Grupie Wyszehradzkiej",
    "Odwiedził": "Zieloną Górę|Stany Zjednoczone|Muzeum Narodowe w Poznaniu|starą kopalnię soli",
}


def load_checkpoint(name: str, **config: float) -> tuple[Any, Any]:
    """The model and the tokeniser in a folder or on the hub."""
    try:
        model = transformers.AutoModelForSeq2SeqLM.from_pretrained(name, **config)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)  # type: ignore[no-untyped-call]
    except Exception as error:  # from the hub, the archive reader or the config
        reason = str(error).strip().splitlines()[0]
        raise ValueError(f"{name} could not be loaded as a T5 checkpoint: {reason}") from error
    if "t5" not in model.config.model_type:
        raise ValueError(f"{name} is a {model.config.model_type} model, not of the T5 family")
    return model, tokenizer


def export_t5(
    checkpoint: str,
    output: Path,
    held_out: Mapping[str, Sequence[Example]],
    *,
    int8: bool = True,
    context_words: int | None = None,
) -> Figures:
    """Without `held_out`, the unquantised model's answers to a few phrases serve as the gold."""
    model_folder.check_replaceable(output)
    model, tokenizer = load_checkpoint(checkpoint)
    recipe = getattr(model.config, CONFIG_KEY, None)
    language = languages.find(recipe["language"]) if recipe else languages.DEFAULT
    if context_words is None:
        context_words = recipe["context_words"] if recipe else 0
    if context_words and t5.MARKER not in tokenizer.get_vocab():
        raise ValueError(f"{checkpoint} has no {t5.MARKER} token, so it takes no context")
    ids = model.config.decoder_start_token_id, tokenizer.eos_token_id, tokenizer.unk_token_id
    settings = json.dumps(dataclasses.asdict(T5Settings(context_words, *ids)))

    with whole(output) as draft, tempfile.TemporaryDirectory(dir=draft.parent) as scratch:
        export_graphs(model.eval(), Path(scratch))
        engines: dict[str, Engine] = {}
        for variant in ["int8", "unquantised"] if int8 else ["unquantised"]:
            (folder := Path(scratch, variant)).mkdir()
            write_graphs(Path(scratch), folder, int8=variant == "int8")
            tokenizer.backend_tokenizer.save(str(folder / t5.TOKENIZER_FILE))
            (folder / t5.SETTINGS_FILE).write_text(settings)
            model_folder.write_manifest(folder, "t5", language.code)
            engines[variant] = open_engine(
                model_folder.open_folder(folder), min(8, os.cpu_count() or 1)
            )
        figures = {
            name: {variant: measure(engine, examples) for variant, engine in engines.items()}
            for name, examples in (held_out or _probes(engines["unquantised"])).items()
        }
        del engines  # they hold the files open, which on Windows keeps them from being moved
        chosen = _choose(figures, _MOST_LOSS if held_out else _MOST_DISAGREEMENT)
        Path(scratch, chosen).rename(draft)
        size = f"{model.num_parameters() / 1e6:.0f}M parameters, {chosen}"
        describe(draft, "t5", language, f"The T5 engine: {size}.", figures, recipe)
    return figures


def _choose(figures: Figures, most_loss: float) -> str:
    """By the first data alone, which in training is the tuning split."""
    name, scores = next(iter(figures.items()))
    if "int8" not in scores:
        return "unquantised"
    if (loss := scores["unquantised"].score - scores["int8"].score) <= most_loss:
        return "int8"
    _log.warning("int8 loses %.2f points on %s, so the model is written unquantised", loss, name)
    return "unquantised"


def _probes(exact: Engine) -> dict[str, list[Example]]:
    asked = [
        Example(Mention.after(context, phrase), "")
        for context, phrases in _PROBES.items()
        for phrase in phrases.split("|")
    ]
    answers = zip(asked, best_lemmas(exact, asked), strict=True)
    return {"agreement with fp32": [example._replace(lemma=lemma) for example, lemma in answers]}
