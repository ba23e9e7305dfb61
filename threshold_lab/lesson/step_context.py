"""What a step gives its task to compile with. `tasks.kind.StepContext` describes each part."""

from dataclasses import dataclass

from threshold_lab.lab.glossary import unit_of
from threshold_lab.lab.payloads import Place
from threshold_lab.metrics import Counts
from threshold_lab.tasks.kinds.find import Goal, GoalKey
from threshold_lab.tasks.text import Writer

from .facts import BEST, counts_of_fact, lab_of
from .goals import solve
from .schema import Position
from .stage import Stage


@dataclass(frozen=True)
class StepContext:
    """`position` is where the step opens, as the lesson writes it, and `place` is the same on the stage."""

    idea: str | None
    stage: Stage
    place: Place
    position: Position
    writer: Writer

    def locate(self, change: Position, *, from_defaults: bool = False) -> Place:
        return self.stage.locate(change if from_defaults else self.position | change)

    def counts(self, fact: str) -> Counts:
        return counts_of_fact(self.writer.facts, fact)

    def solve(self, goal: Goal) -> GoalKey:
        for key, bound in (*goal.at_least.items(), *goal.at_most.items()):
            if unit_of(key) == "percent" and bound > 1:
                self.writer.flaw(f"{key} runs from 0 to 1, so write {bound:g}% as {bound / 100:g}")
        return solve(goal, lab_of(self.stage, "a goal"), self.place)

    def writer_with_best(self, best: Place) -> Writer:
        return self.writer.knowing(BEST, self.stage.figures(best))

    def require_threshold(self, wanted: str) -> None:
        lab_of(self.stage, wanted)
