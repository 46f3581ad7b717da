"""Fine-tuning a T5 model stage by stage on Seq2SeqTrainer, then exporting it."""

import shutil
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
import transformers

from export.card import Figures
from export.t5 import CONFIG_KEY, export_t5, load_checkpoint
from mwe_lemma.evaluation.phrase_scores import score_phrases
from mwe_lemma.formats.output import whole
from mwe_lemma.phrases.t5.engine import source_text, target_text
from mwe_lemma.text.mentions import Example
from mwe_lemma.training.recipe.phrases import T5Recipe, T5Stage
from mwe_lemma.training.silver import Silver
from mwe_lemma.training.t5.tokeniser import extend

_LONGEST = 256  # tokens of a training text
_LONGEST_LEMMA = 48  # tokens generated when checkpoints are compared
_NO_CONTEXT = 0.1  # callers may have none


class Texts(torch.utils.data.Dataset[dict[str, list[int]]]):
    def __init__(self, pairs: Sequence[tuple[str, str]], tokenizer: Any) -> None:
        self._pairs = pairs
        self._tokenizer = tokenizer

    def __len__(self) -> int:
        return len(self._pairs)

    def __getitem__(self, number: Any) -> dict[str, list[int]]:
        source, target = (self._tokenizer(text).input_ids for text in self._pairs[number])
        return {"input_ids": source[-_LONGEST:], "labels": target[:_LONGEST]}


def build_t5(
    recipe: T5Recipe,
    data: Path,
    gold: Sequence[Example],
    held_out: Mapping[str, Sequence[Example]],
    checkpoints: Path,
    output: Path,
) -> Figures:
    """Leaves the best PyTorch checkpoint in `checkpoints`, as `best`, for other exports."""
    if not held_out.get("tuning"):
        raise ValueError(
            "T5 training chooses its checkpoint on the tuning split, and there is none"
        )
    if not (checkpoints / "best").exists():
        is_first_process = _fit(recipe, data, gold, held_out["tuning"], checkpoints)
        if not is_first_process:
            return {}
    # Export judges int8 by the first data, and validation is to decide nothing.
    return export_t5(str(checkpoints / "best"), output, {"tuning": [], **held_out})


def _fit(
    recipe: T5Recipe,
    data: Path,
    gold: Sequence[Example],
    tuning: Sequence[Example],
    checkpoints: Path,
) -> bool:
    transformers.set_seed(recipe.seed)
    model, tokenizer = load_checkpoint(recipe.base, dropout_rate=recipe.dropout)
    setattr(model.config, CONFIG_KEY, recipe.model_dump(mode="json"))
    silver = Silver(recipe, data)
    random = Random(recipe.seed)
    stages = [
        [_pair(example, recipe, random) for example in _examples(stage, gold, silver, random)]
        for stage in recipe.stages
    ]
    texts = chain.from_iterable(pair for pairs in stages for pair in pairs)
    tokenizer = extend(model, tokenizer, texts)
    tuning_pairs = sorted((_pair(example, recipe) for example in tuning), key=lambda p: len(p[1]))

    for number, (stage, pairs) in enumerate(zip(recipe.stages, stages, strict=True)):
        folder = checkpoints / f"stage-{number + 1}"
        trainer = transformers.Seq2SeqTrainer(
            model,
            _arguments(recipe, stage, folder),
            transformers.DataCollatorForSeq2Seq(tokenizer, model),
            Texts(pairs, tokenizer),
            Texts(tuning_pairs, tokenizer),
            processing_class=tokenizer,
            compute_metrics=lambda found: _accuracy(found, tokenizer),
        )
        # A finished stage resumes at its end, and so only loads its best checkpoint.
        trainer.train(resume_from_checkpoint=_last_whole_checkpoint(folder))
    trainer.accelerator.wait_for_everyone()
    if trainer.is_world_process_zero():
        with whole(checkpoints / "best") as draft:
            model.save_pretrained(draft)
            tokenizer.save_pretrained(draft)
        for folder in checkpoints.glob("stage-*"):
            shutil.rmtree(folder)
    return bool(trainer.is_world_process_zero())


def _last_whole_checkpoint(folder: Path) -> str | None:
    """The trainer's state is written last, so a checkpoint without it was cut short."""
    states = folder.glob("checkpoint-*/trainer_state.json")
    last = max(states, key=lambda path: int(path.parent.name.split("-")[1]), default=None)
    return str(last.parent) if last else None


def _examples(
    stage: T5Stage, gold: Sequence[Example], silver: Silver, random: Random
) -> Sequence[Example]:
    if stage.data == "silver" and (silver.generator or not silver.from_files):
        if silver.generator and not stage.examples:
            raise ValueError("generated silver has no end, so its stage needs `examples`")
        return [silver.example(random) for _ in range(stage.examples or 1)]
    every = gold if stage.data == "gold" else silver.from_files
    return random.sample(every, min(stage.examples, len(every))) if stage.examples else every


def _pair(example: Example, recipe: T5Recipe, random: Random | None = None) -> tuple[str, str]:
    mention = example.mention
    if random and not recipe.gold.as_in_paper and random.random() < _NO_CONTEXT:
        mention = mention._replace(left="")
    words = recipe.context_words
    return source_text(mention, words), target_text(example.lemma, words)


def _arguments(
    recipe: T5Recipe, stage: T5Stage, folder: Path
) -> transformers.Seq2SeqTrainingArguments:
    interval = min(1 / stage.evaluations, 0.999999)  # of all steps; 1 would mean every step
    return transformers.Seq2SeqTrainingArguments(
        output_dir=str(folder),
        seed=recipe.seed,
        num_train_epochs=stage.epochs,
        learning_rate=stage.learning_rate,
        per_device_train_batch_size=recipe.batch_size,
        per_device_eval_batch_size=4 * recipe.batch_size,
        gradient_accumulation_steps=recipe.accumulation,
        group_by_length=True,
        bf16=recipe.bf16,
        use_cpu=not (torch.cuda.is_available() or torch.backends.mps.is_available()),
        dataloader_pin_memory=torch.cuda.is_available(),
        eval_strategy="steps",
        eval_steps=interval,
        save_steps=interval,
        save_total_limit=2,
        load_best_model_at_end=True,
        metric_for_best_model="AccCS",
        predict_with_generate=True,
        generation_max_length=_LONGEST_LEMMA,
        logging_steps=0.02,
        report_to="none",
    )


def _accuracy(found: Any, tokenizer: Any) -> dict[str, float]:
    def decode(ids: Any) -> list[str]:
        padded = np.where(ids < 0, tokenizer.pad_token_id, ids)  # the trainer pads with -100
        return list(tokenizer.batch_decode(padded, skip_special_tokens=True))

    scores = score_phrases(zip(decode(found.label_ids), decode(found.predictions), strict=True))
    return {"AccCS": scores.case_sensitive, "AccCI": scores.case_insensitive}
