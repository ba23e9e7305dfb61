"""How figures are written for people. `web/core/format.js` writes them the same way in the browser."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal

UNDEFINED = "undefined"
_ROOMY = Context(prec=330)  # Digits enough for any float.


def _rounded(value: Decimal, places: int) -> Decimal:
    # Halves go up, as a student rounding by hand would expect; adding zero drops the sign of -0.
    return _ROOMY.add(value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, _ROOMY), 0)


def percent(value: float, places: int = 1) -> str:
    """A share as a percentage, with more digits where it would otherwise pass for none or all."""
    if math.isnan(value):
        return UNDEFINED
    exact = Decimal(repr(float(value))) * 100
    while places < 4 and 0 < value < 1 and _rounded(exact, places) in (0, 100):
        places += 1
    if 0 < value < 1 and _rounded(exact, places) in (0, 100):
        return "<0.0001%" if value < 0.5 else ">99.9999%"
    return f"{_rounded(exact, places):,}%"


def short_percent(value: float) -> str:
    return percent(value).replace(".0%", "%")


def decimal(value: float, places: int = 3) -> str:
    return UNDEFINED if math.isnan(value) else f"{_rounded(Decimal(repr(float(value))), places):,}"


def count(value: float) -> str:
    """A whole count, or an expected one with up to two decimals."""
    return decimal(value, 2).rstrip("0").rstrip(".")


def ratio(value: float) -> str:
    """Three significant digits, because a ratio can be 0.004 or 400. Whole digits are never dropped."""
    places = 2 - math.floor(math.log10(value)) if 0 < value < 100 else 0
    return decimal(value, places).rstrip("0").rstrip(".") if places else decimal(value, 0)


def money(value: float) -> str:
    """Whole units, unless the amount is so small that its cents matter."""
    return decimal(value, 2 if abs(value) < 100 and value % 1 else 0)


def threshold(value: float) -> str:
    """The exact threshold, so that typing it back flags the same cases."""
    if 0 <= value <= 1 and round(value, 2) == value:
        return f"{value:.2f}"
    return repr(float(value)).removesuffix(".0")
