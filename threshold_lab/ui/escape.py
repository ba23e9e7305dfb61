"""Users' text on its way into Streamlit's own widgets, which read it as Markdown."""

import re


def as_text(text: str) -> str:
    """Markdown that shows exactly `text`: no emphasis, link, image, emoji, colour or formula."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
