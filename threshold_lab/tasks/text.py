"""The text of lessons and tasks: Markdown, with figures filled in by name.

A placeholder is looked up or worked out, and is never run as code.
"""

import html
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Words
from threshold_lab.lab.glossary import SYNONYMS, written

from .arithmetic import Quantity, calculate, facts_in, is_arithmetic
from .ideas import BUILT_IN, Named
from .undrawn import undrawn, unread_images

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


def _words_of(tokens: Sequence[Token]) -> str:
    """Without any markup. The only HTML among them is a placeholder's."""
    words = (
        html.unescape(re.sub("<.*?>", "", token.content)) if token.type == "html_inline" else token.content
        for token in tokens
    )
    return "".join(
        word or " " * token.type.endswith("break") for word, token in zip(words, tokens, strict=True)
    )


def _image_rule(_: object, tokens: Sequence[Token], at: int, __: object, env: dict[str, Any]) -> str:
    return str(env["draw"](str(tokens[at].attrs["src"]), _words_of(tokens[at].children or ()).strip()))


# No raw HTML, and only pictures that `Writer.image` gives: the text can neither run a script nor fetch.
_INLINE = MarkdownIt("commonmark", {"html": False}).disable("image")
_BLOCK = MarkdownIt("commonmark", {"html": False}).enable("table")
_BLOCK.add_render_rule("image", _image_rule)
_BLOCK.add_render_rule(
    "table_open", lambda *_: '<div class="text-table" tabindex="0"><table class="table">\n'
)
_BLOCK.add_render_rule("table_close", lambda *_: "</table></div>\n")
for _parser in (_INLINE, _BLOCK):
    _parser.inline.ruler.push("placeholder", _placeholder_rule)


def without_images(written: str) -> str:
    """A block's HTML with each picture's alt text in its place."""
    return re.sub(r'<img [^>]*alt="([^"]*)">', r"<em>\1</em>", written)


def _refuse(message: str) -> NoReturn:
    raise Refusal(message)


def _no_image(name: str) -> str:
    _refuse(f"the picture '{name}' has no folder to come from")


@dataclass(frozen=True)
class Writer:
    """Writes HTML. `{now.x}` follows the slider in the browser; other facts are fixed.

    Of `[[this|that]]`, a screen gets this and paper gets that. `doubt` hears of a stray brace, and `flaw` of
    a mistake that older lessons open with. `image` gives the `data:` address of a picture file.
    """

    facts: Mapping[str, Figures]
    words: Words
    on_paper: bool = False
    doubt: Callable[[str], None] = _refuse
    flaw: Callable[[str], None] = _refuse
    image: Callable[[str], str] = _no_image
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
            raise unknown(f"figure of '{fact}' called", key, self.facts[fact], SYNONYMS)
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
        if key in self.facts.get(fact, ()) or not is_arithmetic(text, self.facts):
            return None
        names = [f"{fact}.{key}" for fact, figures in self.facts.items() for key in figures]
        return calculate(text, names, self.figure)

    def block(self, markdown: str) -> str:
        tokens = self._parse(markdown, is_block=True)
        for message in unread_images(tokens):
            self.flaw(message)
        return str(_BLOCK.renderer.render(tokens, _BLOCK.options, {"draw": self._draw}))

    def inline(self, markdown: str) -> str:
        return str(_INLINE.renderer.render(self._parse(markdown, is_block=False), _INLINE.options, {}))

    def plain(self, markdown: str) -> str:
        """Text, not HTML."""
        return _words_of(self._parse(markdown, is_block=False)[0].children or ())

    def _parse(self, markdown: str, *, is_block: bool) -> list[Token]:
        chosen = _SCREEN_OR_PAPER.sub(r"\2" if self.on_paper else r"\1", markdown)
        flaws = list(undrawn(chosen, is_block=is_block))
        for message in flaws:
            self.flaw(message)
        parse = _BLOCK.parse if is_block else _INLINE.parseInline
        try:
            return parse(chosen, {"fill": self._fill, "doubt": self.doubt})
        except Refusal:
            # A formula's braces pass for placeholders, and advice about those would mislead.
            if formulas := [message for message in flaws if message.startswith("the formula")]:
                raise Refusal(formulas[0]) from None
            raise

    def _draw(self, address: str, alt: str) -> str:
        name, words = unquote(address), html.escape(alt)
        try:
            source = self.image(name)
        except Refusal as refusal:
            self.flaw(str(refusal))
            is_remote = address.startswith(("http://", "https://"))
            return f'<a href="{html.escape(address)}">{words or "Picture"}</a>' if is_remote else words
        if not alt:
            self.flaw(f"the picture '{name}' has no alt text. Say what it shows: ![like this]({name})")
        return f'<img class="text-image" src="{source}" alt="{words}">'

    def _fill(self, reference: str) -> str:
        if result := self.computed(reference):
            if LIVE in facts_in(reference):
                raise Refusal("arithmetic cannot follow the slider. Use 'start' for where the step opens")
            return html.escape(result.written(self.words))
        fact, _, key = reference.partition(".")
        text = html.escape(written(key, self.figure(reference), self.words))
        is_live = fact == LIVE and not self.on_paper
        return f'<span data-live="{html.escape(key)}">{text}</span>' if is_live else text
