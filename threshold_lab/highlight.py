"""Python source as HTML, coloured by `web/python/code.css`."""

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


def highlighted(source: str) -> str:
    """Markup whose text is `source`."""
    return str(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True, classprefix="py-")))
