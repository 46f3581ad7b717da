"""What a recipe's tables of form, lemma and tag teach before any sentence is read."""

from pathlib import Path
from typing import NamedTuple

from mwe_lemma.lexicons.lexicon_file import OwnLexicon
from mwe_lemma.lexicons.look_up import Lexicon
from mwe_lemma.lexicons.sources import read_table
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.memory import Memory, fit_memory, is_trained_on, sample_pairs
from mwe_lemma.words.rules import RuleTable, learn_rules, with_irregular

_WEIGHT = 0.5  # of a table's pair in learning rules: one needs four


class Tables(NamedTuple):
    memory: Memory | None
    rules: list[RuleTable]
    lexicons: dict[str, Lexicon]  # by written standard, as a user's own would be
    sample: list[tuple[str, str, str]]  # form, part of speech, lemma


def learn_tables(recipe: WordRecipe, data: Path, checkpoints: Path) -> Tables:
    if not recipe.tables:
        return Tables(None, [], {}, [])
    tables = [list(read_table(data / table.path, recipe.language)) for table in recipe.tables]
    sample = sample_pairs(tables, recipe.memory.forms_per_lemma)
    pairs = dict.fromkeys([(form, lemma) for form, _, lemma in sample], _WEIGHT)
    taught = ((form, e.lemma) for rows in tables for form, e in rows if is_trained_on(form, e))
    rules = with_irregular(learn_rules(pairs), taught)
    memory = fit_memory(recipe.memory, tables, [*pairs], rules, checkpoints / "memory.pt")
    lexicons: dict[str, Lexicon] = {
        standard: OwnLexicon.of(
            row
            for table, rows in zip(recipe.tables, tables, strict=True)
            if table.standard in (None, standard)
            for row in rows
        )
        for standard in recipe.treebanks
    }
    return Tables(memory, [rules], lexicons, sample)
