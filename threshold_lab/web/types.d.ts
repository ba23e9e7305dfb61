// The shapes that Python sends. Strings typed `Html` were rendered and escaped there.

type MountedView = MountedPage;
type Settings = Record<string, string>;
type Figures = Record<string, number | null>;
type Column = (number | null)[];
type Cell = "tp" | "fn" | "fp" | "tn";

interface Glossary {
  words: Record<string, string>;
  cells: Record<Cell, string>;
  metrics: Record<string, { name: string; question: string; top: string; bottom: string }>;
  units: Record<string, string>;
}

interface Worked {
  glossary: Glossary;
  figures: Figures;
}

interface Control {
  name: string;
  label: string;
  options: { value: string; label: string; sealed_until: string | null }[];
  default: string;
  slider: boolean;
  when: Settings;
}

/** Bare numbers are places in the lab's `pool`. */
interface LabView {
  table: Record<string, number>;
  summary: Figures;
  weights: [number, number] | null;
  sizes: [number, number];
  complete: boolean;
  labels: number;
  scores: number;
  features: number;
  densities: number;
  roc: number;
  pr: number;
}

interface LabData {
  glossary: Glossary;
  stops: {
    thresholds: number[];
    labels: string[];
    positions: number[];
    ticks: { row: number; label: string }[];
    step: number | null;
    stretched: boolean;
  };
  row: number;
  controls: Control[];
  cards: string[];
  extras: string[];
  compare: string | null;
  contours: { f1: number; x: number[]; y: number[] }[];
  tuning: { control: string; lines: { label: string; accuracy: number[] }[] } | null;
  views: Record<string, LabView>;
  pool: any[];
}

interface Place {
  row: number;
  settings: Settings;
}

interface Step {
  name: string;
  title: string;
  text: Html;
  set: Place | null;
  keep: string[];
  show: string;
  highlight: string[];
  figure: any;
  task: Task | null;
}

interface LessonOutline {
  slug: string;
  number: number;
  title: string;
  short: string;
  summary: Html;
  minutes: number;
  steps: { name: string; title: string; teaches: string | null; task: boolean }[];
}

interface Recipe {
  model: Html;
  file: { name: string; gzip: string } | null;
  file_is_scores: boolean;
  /** The code before and after the line that sets the threshold. */
  views: Record<string, [Html, Html]>;
}

interface LessonData {
  slug: string;
  title: string;
  summary: Html;
  credit: Html;
  minutes: number;
  steps: Step[];
  ending: { name: string; takeaways: Html[] };
  notes: Record<"goals" | "timing" | "mistakes" | "prompts", Html[]>;
  recipe: Recipe;
  lab: LabData;
  outline: LessonOutline[];
  /** A single downloaded file, with no other page to link to. */
  alone?: boolean;
}

