// Written by `make types` from the payloads in Python. Change those, not this.

type _Count = number;

interface TypedCounts {
  tp: number;
  fn: number;
  fp: number;
  tn: number;
}

interface ScoreShape {
  separation: string;
  spread: string;
  prevalence: string;
}

interface SandboxKnob {
  name: string;
  label: string;
  about: string;
  options: Array<[string, string]>;
  default: string;
}

interface SandboxData {
  cards: Array<string>;
  largestCount: number;
  examples: Record<string, TypedCounts>;
  knobs: Array<SandboxKnob>;
}

interface Requests {
  sandbox_counts: { params: TypedCounts; answer: unknown };
  sandbox_scores: { params: ScoreShape; answer: unknown };
}
