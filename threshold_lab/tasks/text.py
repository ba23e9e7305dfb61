"""The text of lessons and tasks: Markdown, with figures filled in by name.

A placeholder is looked up, never evaluated.
"""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Words
from threshold_lab.lab.glossary import written

LIVE = "now"
Figures = Mapping[str, float]

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def _placeholder_rule(state: StateInline, silent: bool) -> bool:
    found = _PLACEHOLDER.match(state.src, state.pos, state.posMax)
    if not found:
        if state.src[state.pos] == "{" and not silent:
            rest = state.src[state.pos :].split()[0]
            raise Refusal(
                f"the placeholder '{rest}' is not closed. Add a '}}', or write \\{{ for a plain brace"
            )
        return False
    if not silent:
        state.push("html_inline", "", 0).content = state.env["fill"](found[1].strip())
    state.pos = found.end()
    return True


# No raw HTML and no images: a lesson's text can neither run a script nor fetch from another host.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")
_MARKDOWN.inline.ruler.push("placeholder", _placeholder_rule)


@dataclass(frozen=True)
class Writer:
    """Writes HTML. `{now.x}` follows the slider in the browser; other facts are fixed."""

    facts: Mapping[str, Figures]
    words: Words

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

    def block(self, markdown: str) -> str:
        return str(_MARKDOWN.render(markdown, {"fill": self._fill}))

    def inline(self, markdown: str) -> str:
        return str(_MARKDOWN.renderInline(markdown, {"fill": self._fill}))

    def _fill(self, reference: str) -> str:
        fact, _, key = reference.partition(".")
        text = html.escape(written(key, self.figure(reference), self.words))
        return f'<span data-live="{key}">{text}</span>' if fact == LIVE else text
