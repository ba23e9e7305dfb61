"""A `lesson.yaml`, read and checked as far as it can be without its cases."""

import re
from pathlib import Path

from .schema import VERSIONS, LessonSpec
from .yaml_file import FieldPath, Mistakes, YamlFile

FILE_NAME = "lesson.yaml"

_SENTENCE_FIELDS = ("text", "question", "why", "hint", "solution", "summary", "credit")
_PLACEHOLDER = re.compile(r"\{[\w-]+\.[\w.-]+\}")


class BrokenLesson(Mistakes):
    pass


class LessonFile(YamlFile[LessonSpec]):
    """`doubts` are slips that version 1 once let through: the lesson still opens, and `check` lists them."""

    failure = BrokenLesson
    former_fields = ("highlight", "figure")

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, f"{folder.name}/{FILE_NAME}", LessonSpec, VERSIONS)
        self.folder = folder
        self.doubts: list[str] = []
        self._check_comments()
        self._check_titles()

    def doubt(self, message: str, path: FieldPath = ()) -> None:
        path = path or self.current_field
        if self.spec.version == 1:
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
            if found := _PLACEHOLDER.search(title):
                self.doubt(
                    f"a title is plain text, so {found[0]} is not filled in. Move it to the text", path
                )
