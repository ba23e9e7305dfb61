// Written by `make types` from the payloads in Python. Change those, not this.

interface StartData {
  title: string | null;
  outline: Array<LessonOutline>;
  broken: Array<string>;
}
