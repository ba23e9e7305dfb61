"""The text of lessons and tasks: Markdown, with figures filled in by name.

A placeholder is looked up or worked out, and is never run as code.
"""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Words
from threshold_lab.lab.glossary import written, written_in

from .arithmetic import Quantity, calculate, facts_in, is_arithmetic
from .ideas import BUILT_IN, Named

LIVE = "now"
Figures = Mapping[str, float]

_SCREEN_OR_PAPER = re.compile(r"\[\[([^\[\]|]*)\|([^\[\]|]*)\]\]")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def _placeholder_rule(state: StateInline, silent: bool) -> bool:
    found = _PLACEHOLDER.match(state.src, state.pos, state.posMax)
    if not found:
        if state.src[state.pos] == "{" and not silent:
            rest = state.src[state.pos :].split()[0]
            fix = "Add a '}', or write \\{ for a plain brace"
            state.env["doubt"](f"the placeholder '{rest}' is not closed. {fix}")
        return False
    if not silent:
        state.push("html_inline", "", 0).content = state.env["fill"](found[1].strip())
    state.pos = found.end()
    return True


# No raw HTML and no images: a lesson's text can neither run a script nor fetch from another host.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")
_MARKDOWN.inline.ruler.push("placeholder", _placeholder_rule)


def _refuse(message: str) -> None:
    raise Refusal(message)


@dataclass(frozen=True)
class Writer:
    """Writes HTML. `{now.x}` follows the slider in the browser; other facts are fixed.

    Of `[[this|that]]`, a screen gets this and paper gets that. `doubt` hears of a stray brace.
    """

    facts: Mapping[str, Figures]
    words: Words
    on_paper: bool = False
    doubt: Callable[[str], None] = _refuse
    own_misconceptions: Mapping[str, Named] = field(default_factory=dict)

    def knowing(self, name: str, figures: Figures) -> "Writer":
        return replace(self, facts={**self.facts, name: figures})

    def figure(self, reference: str) -> float:
        fact, dot, key = reference.partition(".")
        if not dot:
            raise Refusal(f"write the placeholder {{{reference}}} as {{fact.figure}}, like {{{LIVE}.recall}}")
        if fact not in self.facts:
            raise unknown("fact", fact, list(self.facts))
        if key not in self.facts[fact]:
            raise unknown(f"figure of '{fact}' called", key, list(self.facts[fact]))
        return self.facts[fact][key]

    def misconception(self, name: str | None) -> Named | None:
        """A lesson's own comes first, so that a later release cannot take its name."""
        known = {**BUILT_IN, **self.own_misconceptions}
        if name is not None and name not in known:
            refusal = unknown("misconception called", name, list(known))
            raise Refusal(f"{refusal} (or define it under the lesson's 'misconceptions')")
        return known[name] if name else None

    def computed(self, text: str) -> Quantity | None:
        """The result, if the text is arithmetic and not one figure's name."""
        fact, _, key = text.partition(".")
        if key in self.facts.get(fact, ()) or not is_arithmetic(text):
            return None
        names = [f"{fact}.{key}" for fact, figures in self.facts.items() for key in figures]
        return calculate(text, names, self.figure)

    def block(self, markdown: str) -> str:
        return self._write(_MARKDOWN.render, markdown)

    def inline(self, markdown: str) -> str:
        return self._write(_MARKDOWN.renderInline, markdown)

    def _write(self, render: Callable[..., str], markdown: str) -> str:
        chosen = _SCREEN_OR_PAPER.sub(r"\2" if self.on_paper else r"\1", markdown)
        return render(chosen, {"fill": self._fill, "doubt": self.doubt})

    def _fill(self, reference: str) -> str:
        if result := self.computed(reference):
            if LIVE in facts_in(reference):
                raise Refusal("arithmetic cannot follow the slider. Use 'start' for where the step opens")
            return html.escape(written_in(result.unit, result.value, self.words))
        fact, _, key = reference.partition(".")
        text = html.escape(written(key, self.figure(reference), self.words))
        is_live = fact == LIVE and not self.on_paper
        return f'<span data-live="{html.escape(key)}">{text}</span>' if is_live else text
