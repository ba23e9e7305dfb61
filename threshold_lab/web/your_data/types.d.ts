// Written by `make types` from the payloads in Python. Change those, not this.

type ThresholdGoal = "f1" | "youden" | "recall" | "precision" | "cost";

type DownloadKind = "figures" | "classes" | "thresholds" | "scores" | "copy";

interface OwnWords {
  cases?: string;
  positive?: string;
  negative?: string;
  flagged?: string;
  cleared?: string;
  currency?: string;
}

interface Stance {
  model?: string;
  scene?: string;
  thresholds?: Record<string, number>;
  group_thresholds?: Record<string, Record<string, number>> | null;
  typed?: string;
  opening?: string;
  goal?: "f1" | "youden" | "recall" | "precision" | "cost" | null;
  floor?: string;
  prevalence?: string;
  miss?: string;
  alarm?: string;
  choose_on?: string | null;
  report_on?: string | null;
  chances?: boolean | null;
  words?: OwnWords;
}

interface ModelFindings {
  name: string;
  warnings: Array<string>;
  lowest: number;
  highest: number;
  too_low: Array<string>;
  too_high: Array<string>;
  few_false_alarms: Array<string>;
  reason: string | null;
  cheapest: string | null;
  chosen_on: Record<string, Array<number | null>> | null;
}

interface ScoreFindings {
  lab: LabData;
  models: Array<ModelFindings>;
  comparisons: Array<string>;
  prevalence: number;
  captions: Record<string, string>;
  setting: string;
}

interface DownloadOffer {
  kind: "figures" | "classes" | "thresholds" | "scores" | "copy";
  label: string;
}

interface Findings {
  name: string;
  sentence: string;
  n: number;
  dropped: number;
  positive: string | null;
  cases: string;
  cautions: Array<string>;
  notes: Array<string>;
  terms: Array<string>;
  warnings: Array<string>;
  splits: Array<string>;
  stance: Stance;
  scores: ScoreFindings | null;
  worked: Worked | null;
  worked_groups: Record<string, Worked>;
  board: Board | null;
}

interface FileReading {
  sheet?: string | null;
  header_row?: number | null;
  encoding?: string | null;
}

interface UploadedFile {
  token: string;
  name: string;
  simulated: boolean;
  reading: FileReading;
}

interface ColumnPicks {
  label?: string | null;
  scores?: Array<string>;
  predicted?: string | null;
  positive?: Array<string>;
  weight?: string | null;
  group?: string | null;
  split?: string | null;
  leave_out?: Array<string>;
  keep?: Array<string>;
  confidence?: boolean | null;
}

interface ColumnOptions {
  sheets: Array<string>;
  sheet: string | null;
  label: Array<string>;
  score: Array<string>;
  predicted: Array<string>;
  classes: Array<string>;
  class_scores: Array<string>;
  amounts: Array<string>;
  group: Array<string>;
  missing: Array<string>;
  unused: Record<string, string>;
  in_use: ColumnPicks;
}

interface ColumnQuestion {
  role: string;
  text: string;
  candidates: Array<string>;
}

interface FirstRows {
  heads: Array<string>;
  rows: Array<Array<string>>;
}

interface UploadParams {
  file: UploadedFile;
  picks: ColumnPicks;
  stance: Stance;
}

interface UploadDownloadParams {
  file: UploadedFile;
  picks: ColumnPicks;
  stance: Stance;
  kind: "figures" | "classes" | "thresholds" | "scores" | "copy";
}

interface UploadToken {
  token: string;
}

interface UploadAnswer {
  findings?: Findings;
  question?: ColumnQuestion;
  refusal?: string;
  options?: ColumnOptions;
  first_rows?: FirstRows;
  downloads?: Array<DownloadOffer>;
}

interface UploadLimits {
  megabytes: number;
  rows: number;
  models: number;
  shared_megabytes: number;
  minutes: number;
  encodings: Record<string, string>;
}

interface OfflineCopy {
  findings: Findings;
  about: string;
}

interface YourDataPage {
  limits?: UploadLimits;
  copy?: OfflineCopy;
}

interface Requests {
  judge_upload: { params: UploadParams; answer: UploadAnswer };
  download_from_upload: { params: UploadDownloadParams; answer: File };
  forget_upload: { params: UploadToken; answer: null };
  sample_predictions: { params: {}; answer: File };
}
