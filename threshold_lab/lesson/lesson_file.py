"""A `lesson.yaml`, read and checked as far as it can be without its cases."""

import re
from pathlib import Path
from typing import Any

from threshold_lab.tasks.undrawn import undrawn

from .images import Images
from .schema import LessonSpec
from .upgrade import FORMER_NAMES, VERSIONS, forgives_flaws, forgives_slips, upgraded
from .yaml_file import FieldPath, Mistakes, YamlFile

FILE_NAME = "lesson.yaml"

_SENTENCE_FIELDS = ("text", "question", "why", "hint", "solution", "summary", "credit")
_PLACEHOLDER = re.compile(r"\{[\w-]+\.[\w.-]+\}")


class BrokenLesson(Mistakes):
    pass


class LessonFile(YamlFile[LessonSpec]):
    """`doubts` are slips in a lesson that is old enough to open despite them. `check` lists them."""

    failure = BrokenLesson
    former_names = FORMER_NAMES

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, f"{folder.name}/{FILE_NAME}", LessonSpec, VERSIONS)
        self.folder = folder
        self.doubts: list[str] = []
        self._images = Images(folder)
        self._check_comments()
        self._check_titles()

    def upgraded(self, content: dict[str, Any]) -> dict[str, Any]:
        self._forgives_slips = forgives_slips(content)
        self._forgives_flaws = forgives_flaws(content)
        return upgraded(content)

    def doubt(self, message: str, path: FieldPath = ()) -> None:
        self._report(message, path or self.current_field, self._forgives_slips)

    def flaw(self, message: str, path: FieldPath = ()) -> None:
        """A mistake that version 3 was the first to refuse, such as text that will not be drawn."""
        self._report(message, path or self.current_field, self._forgives_flaws)

    def image(self, name: str) -> str:
        return self._images.source(name, self.current_field)

    def _report(self, message: str, path: FieldPath, is_forgiven: bool) -> None:
        if is_forgiven:
            self.doubts.append(self.located(path, message))
        else:
            self.note(path, message)

    def _check_comments(self) -> None:
        for path, kept, rest in self.cut_by_comments():
            unfinished = path[-1] in _SENTENCE_FIELDS and not kept.endswith(tuple(".?!”…"))
            if re.match(r" #\S" if not unfinished else " #", rest):
                self.doubt(
                    f"' #' starts a comment, so only “{kept}” would be shown. Put the text in double quotes",
                    path,
                )

    def _check_titles(self) -> None:
        spec = self.spec
        titles: dict[FieldPath, str] = {("title",): spec.title, ("short",): spec.short or ""}
        titles |= {("steps", at, "title"): step.title for at, step in enumerate(spec.steps)}
        titles |= {("parts", at, "title"): part.title for at, part in enumerate(spec.parts)}
        for path, title in titles.items():
            for message in undrawn(title, is_block=False):
                self.flaw(message, path)
            if found := _PLACEHOLDER.search(title):
                self.doubt(
                    f"a title is plain text, so {found[0]} is not filled in. Move it to the text", path
                )
