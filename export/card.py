"""The model card."""

from collections.abc import Iterable, Mapping

from mwe_lemma.scoring import Scores

Figures = Mapping[str, Mapping[str, Scores]]  # by data, then by the variant of the model


def write_card(description: str, figures: Figures, sources: Iterable[tuple[str, str, str]]) -> str:
    """`sources` are the training data's names, credits and licences."""
    results = [
        f"| {data} | {variant} | {scores.phrases} | {scores.case_sensitive:.2f} "
        f"| {scores.case_insensitive:.2f} | {scores.score:.2f} |"
        for data, variants in figures.items()
        for variant, scores in variants.items()
    ]
    lines = [
        "# Polish phrase lemmatiser for mwe-lemma",
        "",
        f"{description} Load this folder with `mwe_lemma.load`. Its recipe is in `manifest.json`.",
        "",
        "## Accuracy",
        "",
        "Measured when the model was exported. Score = 0.2 × AccCS + 0.8 × AccCI, against the",
        "uncorrected gold, with white space collapsed.",
        "",
        "| data | model | phrases | AccCS | AccCI | Score |",
        "|---|---|--:|--:|--:|--:|",
        *results,
        "",
        "## Training data",
        "",
        "The licence of mwe-lemma's code does not replace these. The folder holds weights and word",
        "endings, and no sentence or word list from its sources.",
        "",
        "| source | credit | licence |",
        "|---|---|---|",
        *(f"| {' | '.join(source)} |" for source in sources),
    ]
    return "\n".join(lines) + "\n"
