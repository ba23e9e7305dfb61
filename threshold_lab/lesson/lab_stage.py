"""A lesson's lab, with the positions that the lesson names in it and the figures there."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import PARTS, Cases, Lab, Settings, Words
from threshold_lab.lab.controls import PRICE, case_settings, combinations, complete, variant_key
from threshold_lab.lab.figures import figures, intervals
from threshold_lab.lab.glossary import CELLS, METRICS
from threshold_lab.lab.packing import unsent_ratios
from threshold_lab.lab.parts import SWITCHES
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.text import Figures, Writer

from .controls import check_setting, lab_controls, number
from .lesson_file import LessonFile
from .populations import POPULATION, Populations
from .schema import MAIN, Position
from .slider import is_threshold, slider_for

ALL_CASES_LIMIT = 2_000_000
GAP = "gap"


@dataclass(frozen=True, eq=False)
class LabStage:
    lab: Lab
    populations: Populations

    @property
    def parts(self) -> Collection[str]:
        return [part for part in PARTS if part not in METRICS or part in self.lab.cards]

    @property
    def scenes(self) -> Sequence[str]:
        return self.lab.scenes

    def locate(self, position: Position) -> Place:
        lab = self.lab
        given = {name: value for name, value in position.items() if not is_threshold(name)}
        if not self.populations.specs.keys() - {MAIN} and given.get(POPULATION) == MAIN:
            del given[POPULATION]
        for name, value in given.items():
            check_setting(name, [value], lab.controls)
        settings = {control.name: control.default for control in lab.controls} | given
        population = settings.get(POPULATION, MAIN)
        for name in given.keys() - {POPULATION}:
            if population not in lab.control(name).when.get(POPULATION, [population]):
                raise Refusal(
                    f"the control '{name}' is not for '{population}'. Add that to the control's 'for'"
                )
        opening = self.populations.threshold(population)
        row = self.row(
            number(position["t"]) if "t" in position else lab.threshold if opening is None else opening
        )
        own = {name[2:]: self.row(number(text)) for name, text in position.items() if name.startswith("t.")}
        groups = list(lab.variant(settings).groups) if own else []
        for name in own.keys() - set(groups):
            raise unknown("group", name, groups)
        return {
            "row": row,
            "settings": settings,
            "rows": {name: own.get(name, row) for name in groups} or None,
        }

    def row(self, threshold: float) -> int:
        stops = self.lab.stops
        if threshold not in stops.thresholds:
            low, high = stops.thresholds[[0, -1]]
            raise Refusal(
                f"the threshold {threshold:g} lies outside the scores. Use one from {low:g} to {high:g}"
            )
        return stops.row_of(threshold)

    def figures(self, place: Place) -> Figures:
        variant = self.lab.variant(place["settings"])
        found = variant.row(place["row"], rows=place.get("rows"))
        each = {key: [found.get(f"{group}.{key}", np.nan) for group in variant.groups] for key in found}
        found |= {
            f"{GAP}.{key}": float(np.ptp(values)) for key, values in each.items() if values and "." not in key
        }
        if place.get("rows"):
            together = metrics.Counts(**{cell: sum(each[cell]) for cell in CELLS})
            found |= (
                figures(together)
                | intervals(together)
                | {key: sum(each[key]) for key in {"cost"} & set(each)}
            )
        if price := self.lab_settings(place).get(PRICE):
            cases = variant.cases
            miss = float(np.broadcast_to(cases.miss_cost, cases.truth.shape)[cases.truth].mean())
            rule = metrics.cost_rule(fp_cost=float(price), fn_cost=miss) if float(price) or miss else np.nan
            found |= {"price": float(price), "miss_cost": miss, "cost_rule": rule}
        return found

    def live_figures(self, place: Place) -> Figures:
        """The figures that `{now.…}` can quote. A lab gets only the intervals and ratios that it shows."""
        found = self.lab.variant(place["settings"]).row(place["row"], rows=place.get("rows"))
        ends = () if "intervals" in self.lab.extras else ("_low", "_high")
        unsent = (*ends, *unsent_ratios(self.lab.cards))
        # With a threshold each, only the groups have figures.
        return {
            key: it
            for key, it in found.items()
            if not key.endswith(unsent) and ("." in key or not place.get("rows"))
        }

    def lab_settings(self, place: Place) -> dict[str, str]:
        """The values of the controls that apply there."""
        return complete(self.lab.controls, place["settings"])

    def words(self, place: Place) -> Words:
        return self.lab.variant(place["settings"]).cases.words or self.lab.words

    def controls(self, place: Place) -> Sequence[str]:
        population = place["settings"].get(POPULATION, MAIN)
        own = [each for each in self.lab.controls if population in each.when.get(POPULATION, [population])]
        return [*(control.name for control in own if not control.hidden), *SWITCHES]

    def credited(self, file: LessonFile, writer: Writer) -> Lab:
        """The lab with each population's credit, which can only be written once its figures are known."""
        loaded = {}
        for settings in map(case_settings, combinations(self.lab.controls)):
            if (key := variant_key(settings)) not in loaded:
                loaded[key] = cases = self.lab.load(settings)
                with file.field("populations", settings.get(POPULATION, MAIN), "credit"):
                    if credit := self.populations.credit(settings):
                        loaded[key] = replace(cases, credit=writer.inline(credit), swept=cases.sweep)
        return replace(self.lab, load=lambda settings: loaded[variant_key(settings)])


def build_lab(file: LessonFile) -> LabStage:
    spec, populations = file.spec, Populations(file.folder, file.spec)
    controls = lab_controls(file, list(populations.specs))
    loaded = _load_all(file, populations, [complete(controls, {}), *combinations(controls)])
    stops, threshold = slider_for(list(loaded.values()), file)
    tuning = spec.lab.tuning
    lab = Lab(
        load=lambda settings: loaded[variant_key(settings)],
        words=spec.words,
        controls=controls,
        stops=stops,
        threshold=threshold,
        cards=spec.lab.cards,
        extras=spec.lab.extras,
        compare=spec.lab.compare,
        tuning=(tuning.along, tuning.lines) if tuning else None,
        population_size=spec.lab.town_size,
    )
    with file.field("lab"):
        lab.check_size()
    file.raise_mistakes()
    return LabStage(lab, populations)


def _load_all(file: LessonFile, populations: Populations, wanted: Sequence[Settings]) -> dict[str, Cases]:
    """Refuses too many cases as soon as a population's first setting shows what is to come."""
    sources = {variant_key(source): source for source in map(case_settings, wanted)}
    settings_of = Counter(source.get(POPULATION, MAIN) for source in sources.values())
    loaded: dict[str, Cases] = {}
    largest: Counter[str] = Counter()
    for key, source in sources.items():
        name = source.get(POPULATION, MAIN)
        with file.field(*(("populations", name) if name in file.spec.populations else ())):
            loaded[key] = populations.cases(source)
            largest[name] = max(largest[name], len(loaded[key].scores))
        if sum(size * settings_of[each] for each, size in largest.items()) > ALL_CASES_LIMIT:
            fix = "Offer fewer options, or use a random sample of the cases"
            file.note(
                ["lab"], f"over all its settings, the lab has more than {ALL_CASES_LIMIT:,} cases. {fix}"
            )
        file.raise_mistakes()
    return loaded
