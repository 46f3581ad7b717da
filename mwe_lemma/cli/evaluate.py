"""`mwe-lemma evaluate`."""

import argparse
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.cli.evaluate_words import evaluate_words
from mwe_lemma.cli.options import (
    Commands,
    add_column_options,
    add_command,
    add_model_options,
    add_number_option,
    check_outputs,
    chosen_columns,
    load_model,
    own_files,
)
from mwe_lemma.evaluation.phrase_scores import Scores
from mwe_lemma.evaluation.phrases import CONTEXT_LENGTHS, ERROR_COLUMNS, Evaluation, as_example
from mwe_lemma.evaluation.reliability import Reliability
from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.conllu import is_conllu
from mwe_lemma.formats.examples import EXAMPLES, as_triple, read_example_records
from mwe_lemma.formats.tables import write_table
from mwe_lemma.lemmatizer import Lemmatizer


def register(commands: Commands) -> None:
    parser = add_command(commands, "evaluate", "score a model on your phrases or on a treebank")
    parser.add_argument(
        "examples",
        type=Path,
        metavar="FILE",
        help="context, phrase and lemma in JSON Lines or a table; or words in a .conllu file",
    )
    add_model_options(parser, several="seeds")
    parser.add_argument("--errors", type=Path, metavar="OUT.tsv", help="write the wrong answers")
    phrases, words = parser.add_argument_group("phrases"), parser.add_argument_group("words")
    add_column_options(phrases, EXAMPLES)
    phrases.add_argument("--by", metavar="COLUMN", help="score each value of this column too")
    phrases.add_argument("--sweep", action="store_true", help="score each length of context too")
    phrases.add_argument("--plot", type=Path, metavar="OUT.png", help="draw that sweep")
    phrases.add_argument(
        "--coverage-plot", type=Path, metavar="OUT.png", help="draw accuracy against coverage"
    )
    add_number_option(phrases)
    words.add_argument(
        "--text",
        type=Path,
        metavar="FILE",
        help="score from raw text too: the same sentences as text, or in CoNLL-U's `# text`",
    )
    words.add_argument(
        "--respelling",
        metavar="COMMENT",
        help="score the words as this comment, such as text_orig, spells them, where it aligns",
    )
    words.add_argument(
        "--dialects", nargs="+", metavar="NAME", help="score by these names in `# sent_id` too"
    )
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    inputs = [arguments.examples, arguments.text, *own_files(arguments)]
    check_outputs([arguments.errors, arguments.plot, arguments.coverage_plot], inputs)
    models = [load_model(arguments, model) for model in arguments.model or [None]]
    if is_conllu(arguments.examples):
        has_columns = _columns(arguments).chosen or arguments.header_row
        if has_columns or arguments.sweep or arguments.plot or arguments.coverage_plot:
            raise ValueError(
                "--by, --sweep, the columns and the plots are for phrases, not for a treebank"
            )
        evaluate_words(arguments, [model.word_engine for model in models], models[0].language)
    elif arguments.text or arguments.dialects or arguments.respelling or len(models) > 1:
        raise ValueError(
            "--text, --dialects, --respelling and several models are for a .conllu file"
        )
    else:
        _evaluate_phrases(arguments, models[0])


def _columns(arguments: argparse.Namespace) -> Columns:
    columns = chosen_columns(arguments, EXAMPLES)
    if not arguments.by:
        return columns
    chosen = {**(columns.chosen or {}), "kind": arguments.by}
    return replace(columns, optional=[*columns.optional, "kind"], chosen=chosen)


def _evaluate_phrases(arguments: argparse.Namespace, lemmatizer: Lemmatizer) -> None:
    if arguments.plot or arguments.coverage_plot:
        from mwe_lemma.evaluation import plots as plot
    code_page = languages.find(lemmatizer.language).code_page
    records = read_example_records(arguments.examples, code_page, _columns(arguments))
    examples = [as_example(*as_triple(record)) for record in records]
    evaluation = Evaluation(lemmatizer, examples, arguments.number)
    print_scores(evaluation.scores())
    print(f"with context {sum(bool(example.mention.left.strip()) for example in examples)}")
    print_table("words", evaluation.by_length())
    if arguments.by:
        kinds = [" ".join(record.cells["kind"].split()) or "(empty)" for record in records]
        print_table(arguments.by, evaluation.by_kind(kinds))
    reliability = evaluation.reliability()
    _print_reliability(reliability)
    if arguments.coverage_plot:
        plot.plot_coverage(reliability, arguments.coverage_plot)
    if arguments.errors:
        write_table(arguments.errors, ERROR_COLUMNS, evaluation.errors())
    if arguments.sweep or arguments.plot:
        sweep = {
            str(n): Evaluation(lemmatizer, examples, arguments.number, n).scores()
            for n in CONTEXT_LENGTHS
        }
        print_table("context", sweep)
        if arguments.plot:
            plot.plot_sweep(sweep, arguments.plot)


def _print_reliability(reliability: Reliability) -> None:
    print(f"\n{'most confident':14} {'down to':>8} {'AccCI':>7}")
    for coverage in (0.5, 0.8, 0.9, 0.95):
        confidence, accuracy = reliability.at(coverage)
        print(f"{coverage:<14.0%} {confidence:8.3f} {accuracy:7.2f}")
    print(f"calibration error {reliability.calibration_error():.3f}")


def print_scores(scores: Scores) -> None:
    print(f"AccCS {scores.case_sensitive:.2f}\nAccCI {scores.case_insensitive:.2f}")
    print(f"Score {scores.score:.2f}\nphrases {scores.phrases}")


def print_table(heading: str, rows: Mapping[str, Scores]) -> None:
    width = max(10, len(heading), *map(len, rows))
    print(f"\n{heading:{width}} {'phrases':>8} {'AccCS':>7} {'AccCI':>7} {'Score':>7}")
    for name, row in rows.items():
        print(
            f"{name:{width}} {row.phrases:8} {row.case_sensitive:7.2f} {row.case_insensitive:7.2f} "
            f"{row.score:7.2f}"
        )
