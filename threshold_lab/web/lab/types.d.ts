// Written by `make types` from the payloads in Python. Change those, not this.

interface Place {
  row: number;
  settings: Record<string, string>;
  rows?: Record<string, number> | null;
}

interface MetricEntry {
  name: string;
  question: string;
  top: string;
  bottom: string;
  whole: string;
  also: string;
}

interface Glossary {
  words: Record<string, string>;
  cells: Record<string, string>;
  metrics: Record<string, MetricEntry>;
  units: Record<string, string>;
}

interface Worked {
  glossary: Glossary;
  figures: Record<string, number | null>;
}

interface ControlOption {
  value: string;
  label: string;
  sealed_until: string | null;
}

interface LabControl {
  name: string;
  label: string;
  options: Array<ControlOption>;
  default: string;
  slider: boolean;
  when: Record<string, Array<string>>;
  hidden: boolean;
}

interface Tick {
  row: number;
  label: string;
}

interface SliderStops {
  thresholds: Array<number>;
  labels: Array<string>;
  positions: Array<number>;
  ticks: Array<Tick>;
  step: number | null;
  stretched: boolean;
  rating: boolean;
}

interface Contour {
  f1: number;
  x: Array<number>;
  y: Array<number>;
}

interface TuningLine {
  label: string;
  accuracy: Array<number>;
}

interface Tuning {
  control: string;
  lines: Array<TuningLine>;
}

interface Story {
  glossary: Glossary;
  credit: Html | null;
}

interface CurveColumns {
  x: number;
  y: number;
  stops: number;
}

interface Tables {
  table: Record<string, number>;
  summary: Record<string, number | null>;
  lanes: Array<number>;
  roc: CurveColumns;
  pr: CurveColumns;
}

interface GroupTables {
  table: Record<string, number>;
  summary: Record<string, number | null>;
  lanes: Array<number>;
  roc: CurveColumns;
  pr: CurveColumns;
  name: string;
}

interface LabVariant {
  table: Record<string, number>;
  summary: Record<string, number | null>;
  lanes: Array<number>;
  roc: CurveColumns;
  pr: CurveColumns;
  story: number;
  weighted: boolean;
  complete: boolean;
  groups: Array<GroupTables>;
  calibration: Record<string, number> | null;
  certain_score: number | null;
}

interface CaseList {
  labels: number;
  scores: number;
  repeats: number | null;
  weights: number | null;
  groups: number | null;
  group_names: Array<string>;
  features: number;
}

interface Feature {
  name: string;
  values: Array<string | number | boolean | null>;
}

interface LabDetails {
  variants: Record<string, LabVariant>;
  columns: Array<Array<number | null>>;
  cases: Record<string, CaseList>;
  features: Array<Array<Feature>>;
}

interface LabData {
  stories: Array<Story>;
  stops: SliderStops;
  row: number;
  controls: Array<LabControl>;
  cards: Array<string>;
  scenes: Array<string>;
  extras: Array<string>;
  compare: string | null;
  contours: Array<Contour>;
  tuning: Tuning | null;
  variants: Record<string, LabVariant>;
  columns: Array<Array<number | null>>;
  details: LabDetails | null;
}
