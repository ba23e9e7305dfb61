"""The columns that a lesson folder means where it names none.

This is part of the lesson format: stored lessons rely on it, so it stays fixed while suggestions improve.
"""

from collections.abc import Sequence

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.names import mentions, says_only, words_of
from threshold_lab.predictions.parsing.table import Column, Table

from . import roles
from .outputs import Output, Rank, could_give, follows
from .truth import has_own_outputs, named_outputs, names_an_output


def default_truth(possible: Sequence[Column], table: Table) -> Column | None:
    """None where names do not decide."""
    outputs = named_outputs(table)
    predicted = [each.classes for each in outputs if mentions(each.words, names.PREDICTED)]
    fractions = [*outputs, *filter(roles.is_probability, table.columns.values())]
    output_words = {word for each in outputs for word in each.words}

    def rank(column: Column) -> tuple[bool, ...]:
        words = column.words
        return (
            len(column.classes) > 1 and not column.sparse and not mentions(words, names.PREDICTED),
            says_only(words, names.TRUE),
            mentions(words, names.TRUE),
            not column.nest,
            says_only(words, names.LABEL),
            mentions(words[-1:], "labels?|targets?|y"),
            column.classes in predicted,
            has_own_outputs(column, outputs)
            or (len(column.classes) > 2 and output_words >= set(column.classes)),
            not mentions(words, names.SCORE),
            mentions(words, names.HINT),
            len(column.classes) == 2 or not len(column.sample_numbers),
            names_an_output(column, fractions),
        )

    ranks = list(map(rank, possible))
    return possible[ranks.index(max(ranks))] if ranks.count(max(ranks)) == 1 else None


def default_output(options: Sequence[Output]) -> Output | None:
    """For two classes. None where names do not decide."""
    guesses = [each for each in options if each.predicted and each.rank >= Rank.PREDICTED_CLASSES]
    scores = [each for each in options if each.score and _is_score(each.score)]
    named = [each for each in scores if mentions(each.columns[0].words, names.ANSWER)]
    kept = [each for each in options if not _gives_way(each, named, guesses)]
    if len(kept) < len(options):
        return default_output(kept)
    fractions = [each for each in scores if roles.is_probability(each.columns[0])]
    sure = [each for each in named if not (guesses and mentions(each.columns[0].words, names.CONFIDENCE))]
    plain = [each for each in sure if says_only(each.columns[0].words, names.ANSWER)]
    found = (
        [each for each in options if each.by_class]
        or [it for it in (*plain, *sure) if it in fractions]
        or plain
    )
    if not found and guesses:
        behind = [
            each
            for each in dict.fromkeys([*named, *fractions])
            if follows(guesses[0].columns[0], each.columns[0])
            or (each in named and could_give(each, guesses[0].columns[0]))
        ]
        found = behind or guesses
        return found[0] if len(found) == 1 else None
    found = found or named or fractions
    return found[0] if found else None


def _is_score(column: Column) -> bool:
    return len(column.sample_numbers) > 0 and not mentions(column.words, "weights?")


def _gives_way(output: Output, named: Sequence[Output], guesses: Sequence[Output]) -> bool:
    """`x0` and `x1` may be features, and `topic_probs` another model's. Plain columns go before them."""
    first = output.columns[0]
    rivals = [each.columns[0] for each in named if each is not output and not each.columns[0].nest]
    if first.nest and not says_only(words_of(first.nest), f"{names.ANSWER}|out|results?"):
        predicted = [each.columns[0] for each in guesses if not each.columns[0].nest]
        is_behind = output.predicted is None and any(follows(each, first) for each in predicted)
        return not is_behind if predicted else bool(rivals)
    if output.by_class is None or output.rank >= Rank.NAMED:
        return False
    return any(not output.by_class.stem or says_only(each.words, names.SCORE) for each in rivals)
