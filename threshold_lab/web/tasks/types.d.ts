// Written by `make types` from the payloads in Python. Change those, not this.

interface Diagnosis {
  why: Html;
  label: string | null;
  misconception: string | null;
  idea: string | null;
}

interface ChoiceOption {
  why: Html;
  label: string | null;
  misconception: string | null;
  idea: string | null;
  name: string;
  text: Html;
  correct: boolean;
}

interface Mistake {
  why: Html;
  label: string | null;
  misconception: string | null;
  idea: string | null;
  value: number;
  tolerance: number;
}

interface Field {
  name: string;
  label: string;
  unit: "count" | "share" | "decimal";
  answer: number;
  shown: string;
  tolerance: number;
  mistakes: Array<Mistake>;
  method: Html;
}

interface TaskPlace {
  row: number;
  settings: Record<string, string>;
}

interface See {
  text: Html;
  from: TaskPlace;
  to: TaskPlace;
}

interface TaskBase {
  fingerprint: string;
  question: Html;
  idea: string | null;
  conceal: Array<string>;
  hint: Html;
  solution: Html;
}

interface ChoiceTask {
  fingerprint: string;
  question: Html;
  idea: string | null;
  conceal: Array<string>;
  hint: Html;
  solution: Html;
  kind: "choose" | "predict";
  options: Array<ChoiceOption>;
  see: See | null;
}

interface OpenTask {
  fingerprint: string;
  question: Html;
  idea: string | null;
  conceal: Array<string>;
  hint: Html;
  solution: Html;
  kind: "open";
  options: Array<ChoiceOption>;
}

interface NumberTask {
  fingerprint: string;
  question: Html;
  idea: string | null;
  conceal: Array<string>;
  hint: Html;
  solution: Html;
  kind: "number";
  layout: "single" | "tree" | "matrix";
  root: string | null;
  fields: Array<Field>;
}

interface FindTask {
  fingerprint: string;
  question: Html;
  idea: string | null;
  conceal: Array<string>;
  hint: Html;
  solution: Html;
  kind: "find";
  verdicts: Record<string, Array<number>>;
  shortfalls: Array<Html>;
  opening: Record<string, string>;
  best: TaskPlace;
  groups: Array<string>;
}

interface TraceTask {
  fingerprint: string;
  question: Html;
  idea: string | null;
  conceal: Array<string>;
  hint: Html;
  solution: Html;
  kind: "trace";
  curve: "roc" | "pr" | "calibration";
}

type Task = ChoiceTask | OpenTask | NumberTask | FindTask | TraceTask;

interface FirstAnswer {
  answer: Array<string>;
  outcome: "right" | "wrong" | "noted" | "shown";
  misconception: string | null;
  label: string | null;
}

interface TaskRecord {
  question: string | null;
  attempts: number;
  done: boolean;
  right: boolean;
  answer: Array<string>;
  first: FirstAnswer | null;
}

interface IdeaTally {
  right: number;
  wrong: number;
  review: number;
}

interface CheckResult {
  right: number;
  asked: number;
}

interface ProblemSet {
  title: string;
  query: Record<string, string>;
  ideas: Array<string>;
}

interface Learner {
  id: string;
  name: string;
}

interface Progress {
  format: string;
  version: number;
  learner: Learner | null;
  last: string | null;
  places: Record<string, Record<string, string>>;
  seen: Record<string, boolean>;
  tasks: Record<string, TaskRecord>;
  choices: Record<string, Record<string, string>>;
  ideas: Record<string, IdeaTally>;
  sets: Record<string, ProblemSet>;
  check: Record<string, CheckResult> | null;
}
