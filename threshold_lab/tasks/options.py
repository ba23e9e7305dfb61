"""What the kinds of task that offer a list of options share."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from threshold_lab.errors import Refusal
from threshold_lab.wire import Html

from .answers import diagnosis
from .fields import Name, Section, Text
from .ideas import Named
from .kind import digest
from .payloads import Answer, BallotForm, ChoiceOption
from .text import Writer

_LONGEST_NAME = 24


class View(Section):
    """An option that is neither right nor wrong."""

    name: Name | None = None
    text: Text
    why: Text


class Choice(View):
    correct: bool = False
    misconception: Text | None = None


def option_name(text: str) -> str:
    """A name for an option that was given none. "A+" and "A-" must differ, so a digest ends it."""
    words = "-".join(re.findall(r"\w+", text.lower()))[:_LONGEST_NAME].strip("-")
    return f"{words}-{digest(text.split())[:4]}"


def option(
    name: str, text: Html, why: Html, correct: bool = False, misconception: Named | str | None = None
) -> ChoiceOption:
    return {"name": name, "text": text, "correct": correct, **diagnosis(why, misconception)}


def compile_options(written: Sequence[View], writer: Writer) -> list[ChoiceOption]:
    names = [each.name or option_name(each.text) for each in written]
    for at, each in enumerate(written):
        if names[at] in names[:at]:
            if each.name:
                raise Refusal(f"two options are called '{each.name}'. Give each a name of its own")
            names[at] += f"-{at + 1}"
    return [
        option(
            name,
            writer.inline(each.text),
            writer.inline(each.why),
            *((each.correct, writer.misconception(each.misconception)) if isinstance(each, Choice) else ()),
        )
        for name, each in zip(names, written, strict=True)
    ]


def distinct(options: Sequence[ChoiceOption]) -> list[ChoiceOption]:
    names = [each["name"] for each in options]
    for name in names:
        if names.count(name) > 1:
            raise Refusal(f"two options are called '{name}'. Give each its own text and 'name'")
    return list(options)


def options_ballot(options: Sequence[ChoiceOption]) -> BallotForm:
    """Phones vote by letter, since even an option's name could give the key away."""
    return {"options": [each["text"] for each in options]}


def stored_option(options: Sequence[ChoiceOption], sent: Answer) -> Answer:
    names = dict(zip(ascii_uppercase, (each["name"] for each in options), strict=False))
    if str(sent.get("letter")) not in names:
        raise Refusal(f"This vote takes one of the letters {', '.join(names)}.")
    return {"option": names[sent["letter"]]}
