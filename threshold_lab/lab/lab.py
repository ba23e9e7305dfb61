"""A whole lab: every variant of it, and its payload for the browser."""

import json
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property

from threshold_lab.errors import Refusal
from threshold_lab.wire import plain

from .cases import Cases
from .controls import (
    AS_OBSERVED,
    PREVALENCE,
    PRICE,
    Control,
    Settings,
    case_settings,
    combinations,
    complete,
    variant_key,
)
from .curves import f1_contours
from .packing import ALL_CASES_UP_TO, Packer
from .parts import SCENES, Extra, Scene
from .payloads import LabData, LabDetails, LabVariant, Tuning
from .simulated import population_size, simulated_population
from .stops import HUNDREDTHS, Stops
from .variant import Variant
from .words import Words

STANDARD_CARDS = ("recall", "precision", "f1", "accuracy")
FIRST_PART_BYTES = 60_000
ROW_LIMIT, LISTED_LIMIT, SIMULATED_LIMIT = 60_000, 1_000_000, 5_000_000


@dataclass(frozen=True, eq=False, kw_only=True)
class Lab:
    """`load` looks up the cases for the controls' values (prevalence and price aside).

    A prevalence turns them into a simulated population of `population_size` whole cases. By default that
    is large enough for the rarest prevalence.
    `compare` names a control whose other options are drawn on the same curves. `tuning` names two:
    accuracy is charted along the first, with a line for each unsealed option of the second.
    """

    load: Callable[[Settings], Cases]
    words: Words = field(default_factory=Words)
    controls: Sequence[Control] = ()
    stops: Stops = HUNDREDTHS
    threshold: float = 0.5
    cards: Sequence[str] = STANDARD_CARDS
    extras: Sequence[Extra] = ()
    compare: str | None = None
    tuning: tuple[str, str] | None = None
    population_size: int | None = None

    @cached_property
    def scenes(self) -> list[Scene]:
        offered = {"cases", *self.extras} - {"tuning"}
        return [scene for scene in SCENES if scene in offered or (scene == "tuning" and self.tuning)]

    @cached_property
    def _loaded(self) -> list[tuple[Settings, Cases, float | None]]:
        """Each combination of the controls, with its cases and the prevalence to give them."""
        load = cache(lambda source: self.load(dict(source)))
        found: list[tuple[Settings, Cases, float | None]] = []
        for settings in combinations(self.controls):
            prevalence = settings.get(PREVALENCE, AS_OBSERVED)
            cases = load(tuple(case_settings(settings).items()))
            found.append((settings, cases, None if prevalence == AS_OBSERVED else float(prevalence)))
        return found

    @cached_property
    def simulated_size(self) -> int:
        return self.population_size or population_size(share for *_, share in self._loaded if share)

    @cached_property
    def variants(self) -> dict[str, Variant]:
        simulate = cache(simulated_population)
        return {
            variant_key(settings): Variant(
                cases if prevalence is None else simulate(cases, prevalence, self.simulated_size),
                self.stops,
                float(settings[PRICE]) if PRICE in settings else None,
            )
            for settings, cases, prevalence in self._loaded
        }

    def variant(self, chosen: Settings) -> Variant:
        return self.variants[variant_key(complete(self.controls, chosen))]

    def control(self, name: str) -> Control:
        return next(control for control in self.controls if control.name == name)

    def check_size(self) -> None:
        """Refuse, before any table is worked out, a lab that would be too heavy to send or to hold."""
        loaded = self._loaded
        tables = sum(1 + (len(cases.groups.names) if cases.groups else 0) for _, cases, _ in loaded)
        simulated = {(cases, share) for _, cases, share in loaded if share}
        listed = sum(min(len(cases.scores), ALL_CASES_UP_TO) for cases in {cases for _, cases, _ in loaded})
        for what, size, limit in (
            (
                "combinations of the controls × stops of the slider",
                tables * len(self.stops.thresholds),
                ROW_LIMIT,
            ),
            ("sets of cases × cases in each", listed, LISTED_LIMIT),
            (
                "prevalences × cases in a simulated population",
                len(simulated) * self.simulated_size,
                SIMULATED_LIMIT,
            ),
        ):
            if size > limit:
                raise Refusal(f"{what} come to {size:,}, and the limit is {limit:,}. Offer fewer options")

    def payload(self) -> LabData:
        """Everything at once. Its size does not grow with the number of cases, past those that it lists."""
        data, details = self._packed(list(self.variants), len(self.variants))
        return {**data, "details": details}

    def split(self, first: Iterable[Settings] = ()) -> tuple[LabData, LabDetails]:
        """A light part that is enough to work the lab at the `first` settings, and the rest."""

        keys = dict.fromkeys(variant_key(complete(self.controls, each)) for each in [{}, *first])
        return self._packed(list(keys | dict.fromkeys(self.variants)), len(keys))

    def _packed(self, keys: list[str], needed: int) -> tuple[LabData, LabDetails]:
        packer = Packer(self.words, self.cards, self.extras)
        columns = packer.columns.values
        early: dict[str, LabVariant] = {}
        late: dict[str, LabVariant] = {}
        weight = cut = 0
        for key in keys:
            packed = packer.variant(self.variants[key])
            if not late and needed < len(keys):
                weight += len(zlib.compress(json.dumps([packed, columns[cut:]]).encode()))
            if len(early) < needed or weight <= FIRST_PART_BYTES:
                early[key], cut = packed, len(columns)
            else:
                late[key] = packed
        cases = {key: packer.case_list(self.variants[key].cases) for key in keys}
        data: LabData = {
            "stories": packer.stories.values,
            "stops": self.stops.payload(),
            "row": self.stops.row_of(self.threshold),
            "controls": plain([asdict(control) for control in self.controls]),
            "cards": list(self.cards),
            "scenes": list(self.scenes),
            "extras": list(self.extras),
            "compare": self.compare,
            "contours": f1_contours() if "contours" in self.extras else [],
            "tuning": self._tuning_chart(*self.tuning) if self.tuning else None,
            "variants": early,
            "columns": columns[:cut],
            "details": None,
        }
        return data, {
            "variants": late,
            "columns": columns[cut:],
            "cases": cases,
            "features": packer.features.values,
        }

    def _tuning_chart(self, along: str, by: str) -> Tuning:
        knob, lines, row = self.control(along), self.control(by), self.stops.row_of(self.threshold)
        applying = next(each for each, *_ in self._loaded if along in each and by in each)
        needed = {name: applying[name] for name in (*knob.when, *lines.when)}

        def accuracy(setting: str, line: str) -> float:
            return float(self.variant({**needed, along: setting, by: line}).table["accuracy"][row])

        return {
            "control": along,
            "lines": [
                {"label": line.label, "accuracy": [accuracy(each.value, line.value) for each in knob.options]}
                for line in lines.options
                if not line.sealed_until
            ],
        }
