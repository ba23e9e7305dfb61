// Written by `make types` from the payloads in Python. Change those, not this.

type KnobName = "separation" | "spread" | "prevalence";

type _Count = number;

interface TypedCounts {
  tp: number;
  fn: number;
  fp: number;
  tn: number;
}

interface SandboxKnob {
  name: "separation" | "spread" | "prevalence";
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
  sandbox_counts: { params: TypedCounts; answer: Worked };
  sandbox_scores: { params: Record<"separation" | "spread" | "prevalence", string>; answer: LabData };
}
