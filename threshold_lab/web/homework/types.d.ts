// Written by `make types` from the payloads in Python. Change those, not this.

interface GradebookScore {
  answered: number;
  first_time: number;
  in_the_end: number;
}

interface GradebookPlace {
  title: string;
  slug: string | null;
  query: Record<string, string>;
}

interface GradebookWork {
  title: string;
  questions: number;
}

interface GradebookRow {
  name: string;
  file: string;
  saved: string | null;
  total: GradebookScore;
  scores: Array<GradebookScore>;
  misconceptions: Array<string>;
}

interface HardQuestion {
  place: GradebookPlace;
  score: GradebookScore;
  share: number;
}

interface SharedMisconception {
  label: string;
  students: number;
  asked: number;
  share: number;
  places: Array<GradebookPlace>;
}

interface FileNote {
  remark: string;
  files: Array<string>;
}

interface Gradebook {
  work: Array<GradebookWork>;
  rows: Array<GradebookRow>;
  hardest: Array<HardQuestion>;
  misconceptions: Array<SharedMisconception>;
  notes: Array<FileNote>;
}

interface GradebookAnswer {
  work: Array<GradebookWork>;
  rows: Array<GradebookRow>;
  hardest: Array<HardQuestion>;
  misconceptions: Array<SharedMisconception>;
  notes: Array<FileNote>;
  csv: string;
}

interface GradebookLimits {
  files: number;
  bytes: number;
  wording: string;
}
