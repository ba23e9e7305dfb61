"""How a benchmark reports a result against its target."""


def _report(title: str, value: float, unit: str, target: str, met: bool) -> None:
    print(f"{title}: {value:,.2f}{unit}, target {target}{unit}: {'met' if met else 'MISSED'}", flush=True)


def at_least(title: str, value: float, target: float, unit: str = "x") -> None:
    _report(title, value, unit, f"at least {target:g}", value >= target)


def at_most(title: str, value: float, target: float, unit: str = "x") -> None:
    _report(title, value, unit, f"at most {target:g}", value <= target)
