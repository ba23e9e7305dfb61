// Written by `make types` from the payloads in Python. Change those, not this.

interface ProblemTable {
  kind: "table";
  caption: string;
  head: Array<string>;
  rows: Array<Array<string>>;
}

interface ProblemMatrix {
  kind: "matrix";
  story: number;
  figures: Record<string, number | null>;
  cards: Array<string>;
}

interface ProblemScores {
  kind: "scores";
  lanes: Array<[string, Array<number>]>;
  threshold: number | null;
}

interface LetteredPoint {
  name: string;
  x: number;
  y: number;
}

interface ProblemCurve {
  kind: "roc" | "pr";
  axes: [string, string];
  line: Record<string, Array<number | null>>;
  chance: Array<number>;
  points: Array<LetteredPoint>;
}

type ProblemPicture = ProblemTable | ProblemMatrix | ProblemScores | ProblemCurve;

interface Problem {
  name: string;
  idea: string;
  title: string;
  story: Html;
  task: ChoiceTask | NumberTask;
  picture: ProblemTable | ProblemMatrix | ProblemScores | ProblemCurve | null;
  worked: ProblemTable | ProblemMatrix | ProblemScores | ProblemCurve | null;
}

interface PracticeOptions {
  ideas?: string;
  n?: string;
  check?: string;
  problem?: string;
  review?: string;
}

interface PracticeQuery {
  ideas?: string;
  n?: string;
  check?: string;
  problem?: string;
  review?: string;
  seed: string;
}

interface ProblemBatch {
  id: string;
  title: string;
  query: Record<string, string>;
  problems: Array<Problem>;
  round: number;
  next: number | null;
}

interface TeachingStep {
  slug: string;
  step: string;
  title: string;
}

interface TaughtIdea {
  name: string;
  steps: Array<TeachingStep>;
}

interface PracticeData {
  ideas: Record<string, TaughtIdea>;
  outline: Array<LessonOutline>;
  glossaries: Array<Glossary>;
  edition: number;
  longest_seed: number;
  longest_set: number;
  fixed: ProblemBatch | null;
  alone: boolean;
}

interface Requests {
  practice_problems: { params: PracticeQuery; answer: ProblemBatch };
}
