// The shapes that Python sends. Strings typed `Html` were rendered and escaped there.

type MountedView = MountedPage;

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

