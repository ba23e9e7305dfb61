// Saved progress, version 3. Only the browser writes it. `TaskRecord` is in `tasks/payloads.py`.

/** `seen`, `tasks` and `choices` are keyed "lesson/step", and a set's answers "id/question". */
interface Progress {
  format: string;
  version: number;
  learner: { id: string; name: string } | null;
  /** The lesson that was worked on last. */
  last: string | null;
  /** The query at which each page was left. */
  places: Record<string, Settings>;
  seen: Record<string, boolean>;
  /** The newest record of each question. */
  tasks: Record<string, SavedRecord>;
  /** The records that stand beside it: those of an earlier wording, or of another course. */
  earlier: Record<string, SavedRecord[]>;
  /** How the lab was set in a step that later steps build on. */
  choices: Record<string, Settings>;
  /** When each of "places/…" and "choices/…" last changed, in milliseconds since 1970. */
  changed: Record<string, number>;
  /** `review` is how many right answers in practice the idea still needs. */
  ideas: Record<string, { right: number; wrong: number; review: number }>;
  sets: Record<string, ProblemSet>;
  /** By idea, the last final check that was finished before version 3. */
  check: Record<string, { right: number; asked: number }> | null;
}

interface SavedRecord extends TaskRecord {
  /** `at` is missing from a try made before version 3. */
  first: (FirstAnswer & { at?: number }) | null;
  /** The learner asked for the answer. Missing before version 3. */
  shown?: boolean;
  /** Where it was answered. A record without one counts in every course. */
  course?: { name: string; folder?: string };
}

/** A fixed set or a check. `ideas` has one entry for each problem. */
interface ProblemSet {
  title: string;
  /** What opens it again. */
  query: Settings;
  ideas: string[];
  /** Its column in a gradebook, where that is not its id: students' own final checks share one. */
  address?: string;
}

/** "corrected" is right after a miss, "tried" is not finished, and "noted" has no right answer. */
type StepStatus = "open" | "tried" | "seen" | "right" | "corrected" | "wrong" | "shown" | "noted";
