"""Stage two: what the user has said, completed by suggestions. Any that the file does not settle is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_MODELS
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import class_key
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed, quoted

from . import meaning, roles
from .choice import Choice
from .class_scores import ClassScores, class_scores
from .counts import is_named_as_counts, suggest_counts
from .lesson_defaults import default_output, default_truth
from .outputs import Output, Rank, output_options, output_question, suggest_outputs
from .positive import (
    Classes,
    check_classes,
    keys_in,
    refuse_stray_text,
    suggest_positive,
    true_classes,
    with_predicted,
)
from .question import Ambiguous, Question, Suggestion
from .roles import names_of
from .truth import suggest_truth
from .unsupported import refuse_summary
from .unused import questions_about, unused_columns


def choose(
    table: Table,
    *,
    label: str | None = None,
    scores: Sequence[str] | None = None,
    predicted: str | None = None,
    positive: str | Sequence[str] | None = None,
    weight: str | None = None,
    count: str | None = None,
    group: str | None = None,
    split: str | None = None,
    leave_out: Sequence[str] = (),
    keep: Sequence[str] = (),
    confidence: bool | None = None,
    logits: bool | None = None,
    lower_is_positive: bool | None = None,
    reserved: Sequence[str] = (),
    review: bool = False,
    accept: bool = False,
) -> Choice:
    """Fill in whatever is not given, or raise `Ambiguous` with a suggestion.

    Giving ``predicted`` alone means no scores. ``weight`` names sampling weights and ``count`` a number of
    cases for each row; an empty one means that each row counts once. ``leave_out`` names true classes to
    drop, and ``keep`` labels such as NA that are classes. ``confidence`` says whether the scores are the
    confidence in the predicted class, and ``logits`` whether a model's columns count against each other.
    ``reserved`` columns, such as costs, get no role unasked. With ``accept``, the file is read as a
    lesson reads it: by fixed defaults, with a question only where they tie.

    Once the truth and the model's output are both given, or are the only columns, a column of weights, splits
    or runs earns only a note, and reversed scores a warning. With ``review`` they are asked about even then.
    """
    if weight and count:
        raise Refusal("Rows can have sampling weights or counts, but not both. Choose one of the two.")
    wanted = [positive] if isinstance(positive, str) else list(positive or ())
    scored = list(dict.fromkeys(column for name in scores or () for column in table.vector(name)))
    truth, guesses, amounts, groups, splits = (
        table.column(name) if name else None for name in (label, predicted, weight or count, group, split)
    )
    said = [*scored, *filter(None, [guesses])]
    if truth in said:
        raise Refusal(f"The column {quoted(label or '')} cannot be both the truth and the model's output.")
    if len(table.rows) == 1 and table.header_row == 0:
        raise Refusal("The file has only one row. It needs a row for each case below the column names.")
    refuse_summary(table)

    taken = [*filter(None, [amounts, groups, splits]), *map(table.column, reserved)]
    # Whoever names a column has looked at the file. Numbered columns have no name that could speak for them.
    is_numbered = all(names.is_called(each.words, r"(column )?\d+") for each in table.columns.values())
    has_one_reading = len(table.columns) == 2
    vouched_for = bool(truth or said or lower_is_positive or is_numbered or has_one_reading)
    draft = _Draft(table, taken, accept, vouched_for)
    try:
        if weight is None and count is None:
            amounts = draft.counts([*said, *filter(None, [truth])])
        draft.truth_and_classes(truth, said, wanted, keep, leave_out)
        draft.outputs(scored, guesses, is_vector=len(scored) > len(set(scores or ())))
        choice = replace(
            draft.choice(confidence, logits),
            weight=amounts.name if amounts else None,
            counted=amounts is not None
            and (not weight or (is_named_as_counts(amounts) and not (amounts.numbers % 1 > 0).any())),
            group=groups.name if groups else None,
            split=splits.name if splits else None,
            lower_is_positive=bool(lower_is_positive),
            suggestion=draft.suggestion,
        )
        choice = replace(choice, unused=draft.unused(choice))
        is_settled = (truth and said) or (has_one_reading and not draft.questions)
        if not accept and (review or not is_settled):
            answers = {"weight": count if weight is None else weight, "split": split, "group": group}
            for question in questions_about(choice.unused):
                if answers[question.role] is None:
                    draft.suggestion |= cast(Suggestion, {question.role: question.candidates[0]})
                    draft.ask(question)
            if lower_is_positive is None:
                draft.direction(choice, amounts)
    except Refusal as refusal:
        if draft.must_ask():
            raise Ambiguous(draft.questions, draft.suggestion, str(refusal)) from None
        raise
    if draft.must_ask():
        raise Ambiguous(draft.questions, draft.suggestion)
    if lower_is_positive and not choice.scores:
        raise Refusal("Lower can mean positive only for scores, and these are predicted classes.")
    return choice


@dataclass
class _Draft:
    """A choice in the making. Each step takes what the user said, or else a suggestion and its question."""

    table: Table
    taken: list[Column]
    accept: bool
    vouched_for: bool
    questions: list[Question] = field(default_factory=list)
    suggestion: Suggestion = field(default_factory=Suggestion)

    def must_ask(self) -> bool:
        if self.accept:
            self.questions = [each for each in self.questions if each.tie]
        return bool(self.questions)

    def ask(self, question: Question | None) -> None:
        self.questions += filter(None, [question])

    def counts(self, said: Sequence[Column]) -> Column | None:
        counts, question = suggest_counts(self.table, [*self.taken, *said])
        self.ask(question)
        if counts:
            self.taken.append(counts)
            self.suggestion["count"] = counts.name
        return counts

    def truth_and_classes(
        self,
        truth: Column | None,
        said: Sequence[Column],
        wanted: Sequence[str],
        keep: Sequence[str],
        leave_out: Sequence[str],
    ) -> None:
        known = [class_key(name) for name in (*wanted, *keep, *leave_out)]
        if truth is None:
            truth, question = suggest_truth(
                self.table, [*self.taken, *said], known, vouched_for=self.vouched_for
            )
            if question and self.accept:
                default = default_truth(list(map(self.table.column, question.candidates)), self.table)
                truth, question = default or truth, replace(question, tie=not default)
            self.ask(question)
        self.truth, self.suggestion["label"] = truth, truth.name
        self.classes: Classes = true_classes(self.table, truth, known)
        self.positives = keys_in(truth, self.classes, wanted)
        self.left_out = tuple(self.classes.pop(key) for key in keys_in(truth, self.classes, leave_out))
        check_classes(truth, self.classes, self.positives)
        if not wanted and not self.accept:
            refuse_stray_text(truth, self.classes, known)
        self.others = [each for each in self.table.columns.values() if each not in (truth, *self.taken)]
        self.models = class_scores(self.others, self.classes)

    def outputs(self, scored: Sequence[Column], guesses: Column | None, *, is_vector: bool) -> None:
        """Settles the scores or predicted classes, and the positive class."""
        keys = list(self.classes)
        self.are_scores_given, self.guesses = bool(scored), guesses
        outputs = self._given(scored, is_vector) if scored else [Output(Rank.PLAIN, predicted=guesses)]
        if not scored and not guesses:
            outputs, question = suggest_outputs(
                self.others, keys, self.positives, self.models, vouched_for=self.vouched_for
            )
            if (
                self.accept
                and len(keys) == 2
                and len(options := output_options(self.others, keys, self.models)) > 1
            ):
                default = default_output(options)
                outputs = [default] if default else outputs
                question = None if default else replace(output_question(options, self.others), tie=True)
            self.ask(question)
        if not outputs:
            raise Refusal(
                f"No column of scores or predicted classes goes with {quoted(self.truth.name)}. "
                f"The columns are {listed(list(self.table.columns))}."
            )
        self.by_class = outputs[0].by_class or max(self.models, key=lambda it: len(it.columns), default=None)
        self.scores: list[Column] = []
        if predicted := outputs[0].predicted:
            self.guesses, self.suggestion["predicted"] = predicted, predicted.name
            self.classes = with_predicted(self.classes, self.truth, predicted)
        elif outputs[0].by_class and not self.positives and 2 < len(outputs[0].columns) >= len(keys):
            self.classes |= {key: key for key in outputs[0].by_class.columns if key not in self.classes}
            self.suggestion["scores"] = list(names_of(outputs[0].columns))
            return
        if not self.positives:
            self.positives, question = suggest_positive(self.truth, self.classes, outputs, self.models)
            self.ask(question)
        if self.positives:
            self.suggestion["positive"] = [self.classes[key] for key in self.positives]
        if not predicted:
            self.scores = list(map(self._score_of, outputs))
            self.suggestion["scores"] = list(names_of(self.scores))

    def _given(self, scored: Sequence[Column], is_vector: bool) -> list[Output]:
        keys = list(self.classes)
        if len(scored) == 1 and not len(scored[0].sample_numbers) and roles.answers_to(scored[0], keys):
            # A question about scores may be answered with predicted classes.
            return [Output(Rank.PLAIN, predicted=scored[0])]
        if is_vector or len(scored) > 2:
            model = next((each for each in self.models if set(each.columns.values()) == set(scored)), None)
            is_in_order = len(scored) == len(keys) and (is_vector or model or roles.add_up(scored))
            if is_in_order and not (model and model.certain):
                model = ClassScores(dict(zip(keys, scored, strict=True)), ())
                self.models.insert(0, model)
            if model:
                return [Output(Rank.PLAIN, by_class=model)]
            if is_vector:
                raise Refusal(
                    f"There are {len(keys)} classes, but {len(scored)} scores for each case. "
                    f"Choose the positive class's own, among {listed(names_of(scored))}."
                )
        if len(scored) > MAX_MODELS:
            raise Refusal(f"At most {MAX_MODELS} score columns can be compared at once.")
        return [Output(Rank.PLAIN, score=each) for each in scored]

    def _score_of(self, output: Output) -> Column:
        if not output.by_class:
            return output.columns[0]
        if len(self.positives) > 1 and not output.by_class.are_probabilities:
            raise Refusal(
                "Only probabilities can be added up for several positive classes. Choose one score."
            )
        if not set(self.positives) <= output.by_class.columns.keys():
            raise Refusal(
                f"By its name, {listed(names_of(output.columns), 4)} scores another class than the positive "
                "one. Make that class positive, or choose the score yourself."
            )
        return output.by_class.columns[self.positives[0]]

    def choice(self, confidence: bool | None, logits: bool | None) -> Choice:
        """With how each score is worked out from its columns."""
        classes, positives = self.classes, self.positives
        sure_of = self._confidence(confidence)
        own = (
            each.columns
            for each in self.models
            if each.are_probabilities and set(positives) <= each.columns.keys()
        )
        beside = (
            [self.guesses]
            if self.guesses
            else meaning.predicted_beside(self.others, list(classes), named_only=True)
        )
        beside = [each for each in beside if each not in self.scores]
        by_class = self.by_class.columns if self.by_class else {}
        return Choice(
            label=self.truth.name,
            scores=names_of(self.scores),
            predicted=self.guesses.name if self.guesses and not self.scores else None,
            positive=" or ".join(classes[key] for key in positives) or None,
            classes=tuple(classes.values()),
            class_scores={classes[key]: column.name for key, column in by_class.items() if key in classes},
            several_positive=tuple(classes[key] for key in positives) if len(positives) > 1 else (),
            left_out=self.left_out,
            confidence_in=sure_of.name if sure_of else None,
            minus=self._logits(logits),
            plus={
                each[positives[0]].name: names_of(each[key] for key in positives[1:])
                for each in own
                if len(positives) > 1 and each[positives[0]] in self.scores
            },
            unused={"predicted": beside[0].name} if beside and self.scores and not sure_of else {},
        )

    def direction(self, choice: Choice, weights: Column | None) -> None:
        """Scores that plainly fall as the positive class gets likelier are not judged without a word."""
        if not self.scores or choice.confidence_in or choice.minus or choice.plus:
            return
        negatives = [key for key in self.classes if key not in self.positives]
        if all(
            meaning.runs_backwards(each, self.truth, self.positives, negatives, weights)
            for each in self.scores
        ):
            self.suggestion["lower_is_positive"] = True
            self.ask(meaning.direction_question(choice.scores, choice.positive or ""))

    def unused(self, choice: Choice) -> dict[str, str]:
        used = {choice.predicted, choice.confidence_in, *choice.scores, *choice.unused.values()}
        used |= {column.name for each in self.models for column in each.columns.values()}
        found = unused_columns([each for each in self.others if each.name not in used], list(self.classes))
        needless = {"weight": choice.weight, "split": choice.split, "score": not choice.positive}
        return choice.unused | {kind: name for kind, name in found.items() if not needless.get(kind)}

    def _confidence(self, said: bool | None) -> Column | None:
        keys, others = list(self.classes), [each for each in self.others if each not in self.scores]
        if said:
            beside = (
                [self.guesses] if self.guesses else meaning.predicted_beside(others, keys, named_only=False)
            )
            if len(beside) > 1:
                self.suggestion["predicted"] = beside[0].name
                self.ask(
                    Question(
                        "predicted",
                        "In which predicted classes is it the confidence?",
                        names_of(beside),
                        tie=True,
                    )
                )
            return meaning.confident_class(self.scores, beside, keys)
        of_classes = {column for each in self.models for column in each.columns.values()}
        for score in self.scores if said is None and len(keys) == 2 else ():
            guesses, question = meaning.suggest_confidence(score, self.guesses, others, keys)
            if guesses and score not in of_classes:
                self.scores = self.scores if self.are_scores_given else [score]
                meaning.confident_class(self.scores, [guesses], keys)
                self.suggestion |= {"scores": [score.name], "predicted": guesses.name, "confidence": True}
                self.ask(question)
                return guesses
        return None

    def _logits(self, said: bool | None) -> dict[str, tuple[str, ...]]:
        found = {each: meaning.other_logits(each, self.models, self.others) for each in self.scores}
        found = {each: rest for each, rest in found.items() if rest and not set(rest) & set(self.scores)}
        if said and not found:
            raise Refusal("Logits need a column for each class, such as logit_0 and logit_1, and one chosen.")
        if said is None and found:
            said, question = meaning.suggest_logits(*next(iter(found.items())))
            self.suggestion["logits"] = said
            self.ask(question)
        return {each.name: names_of(rest) for each, rest in found.items() if said}
