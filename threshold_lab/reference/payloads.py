"""What the reference page shows."""

from typing_extensions import TypedDict

from threshold_lab.wire import Html


class StepLink(TypedDict):
    slug: str
    step: str


class ChooserQuestion(TypedDict):
    """Each answer is keyed by the question or the advice that it leads to."""

    text: str
    answers: dict[str, str]


class ChooserAdvice(TypedDict):
    title: str
    text: Html
    link: StepLink | None


class ReferenceRow(TypedDict):
    """The formula is the fraction `top` over `bottom`, or else is given `in_words`."""

    name: str
    top: str
    bottom: str
    in_words: str
    question: str
    serves: str
    misleads: str
    also: str
    link: StepLink | None


class ReferenceData(TypedDict):
    cells: dict[str, str]
    questions: dict[str, ChooserQuestion]
    advice: dict[str, ChooserAdvice]
    metrics: dict[str, ReferenceRow]
    contrast: dict[str, Html]
    takeaways: list[Html]
