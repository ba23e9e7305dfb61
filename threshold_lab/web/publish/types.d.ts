// Written by `make types` from the payloads in Python. Change those, not this.

interface OfflineFolder {
  here: string;
  bar: Array<[string, string]>;
  pages: Array<PageLink>;
}

interface OfflineContent {
  data: unknown;
  answers: Record<string, unknown>;
  folder: OfflineFolder | null;
  scorm: Array<LessonOutline> | null;
}
