"""The lab's switches besides the threshold. Each combination of them is one variant of the lab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Settings = Mapping[str, str]

# The lab itself acts on these two; every other control chooses the cases.
PREVALENCE, PRICE = "prevalence", "price"
AS_OBSERVED = "data"


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    sealed_until: str | None = None


@dataclass(frozen=True)
class Control:
    """A control with `when` applies only while each of those earlier controls has one of those values.

    A `hidden` one is set by the page alone: it is never drawn, nor kept in the address.
    """

    name: str
    label: str
    options: Sequence[Option]
    default: str
    slider: bool = False
    when: Mapping[str, Sequence[str]] = field(default_factory=dict)
    hidden: bool = False

    def applies(self, settings: Settings) -> bool:
        return all(name in settings and settings[name] in values for name, values in self.when.items())


def complete(controls: Sequence[Control], chosen: Settings) -> dict[str, str]:
    """A value for each control that applies: the chosen one, or else its default."""
    settings: dict[str, str] = {}
    for control in controls:
        if control.applies(settings):
            settings[control.name] = chosen.get(control.name, control.default)
    return settings


def combinations(controls: Sequence[Control]) -> list[dict[str, str]]:
    found: list[dict[str, str]] = [{}]
    for control in controls:
        choices = [{control.name: option.value} for option in control.options]
        found = [
            so_far | choice for so_far in found for choice in (choices if control.applies(so_far) else [{}])
        ]
    return found


def variant_key(settings: Settings) -> str:
    return "&".join(f"{name}={value}" for name, value in settings.items())


def case_settings(settings: Settings) -> dict[str, str]:
    """The settings that choose the cases."""
    return {name: value for name, value in settings.items() if name not in (PREVALENCE, PRICE)}
