// Written by `make types` from the payloads in Python. Change those, not this.

interface MatrixPicture {
  kind: "matrix";
  caption: Html;
  sides: Array<Worked>;
  metrics: Array<string>;
}

interface InboxMessage {
  subject: string;
  body: string;
  positive: boolean;
  flagged: boolean;
  score: number | null;
}

interface InboxPicture {
  kind: "inbox";
  caption: Html;
  messages: Array<InboxMessage>;
}

interface MeansPicture {
  kind: "means";
  caption: Html;
}

interface Pairs {
  positive: Array<number>;
  negative: Array<number>;
  win: Array<number>;
  tally: Array<number>;
  share: Array<number>;
}

interface PairsPicture {
  kind: "pairs";
  caption: Html;
  settings: Record<string, string>;
  pairs: Pairs;
}

type StepPicture = MatrixPicture | InboxPicture | MeansPicture | PairsPicture;

interface Paper {
  text: Html;
  task: ChoiceTask | OpenTask | NumberTask | FindTask | TraceTask | null;
  places: Array<Place>;
}

interface Step {
  name: string;
  formerly: Array<string>;
  title: string;
  text: Html;
  teaches: string | null;
  place: Place;
  stays: boolean;
  keep: Array<string>;
  kept_from: string | null;
  needs: Record<string, string>;
  scene: string;
  focus: Array<string>;
  quiet: Array<string>;
  takeaway: Html;
  controls: Array<string> | null;
  cards: Array<string> | null;
  notation: "story" | "textbook";
  trace: Array<string>;
  picture: MatrixPicture | InboxPicture | MeansPicture | PairsPicture | null;
  task: ChoiceTask | OpenTask | NumberTask | FindTask | TraceTask | null;
  asked_at: Place | null;
  needs_lab: boolean;
  paper: Paper;
}

interface LessonPart {
  title: string;
  minutes: number;
  steps: Array<string>;
}

interface Ending {
  name: string;
  place: Place;
  takeaways: Array<Html>;
}

interface TeachingNotes {
  goals: Array<Html>;
  timing: Array<Html>;
  mistakes: Array<Html>;
  prompts: Array<Html>;
}

interface LessonPage {
  slug: string;
  title: string;
  summary: Html;
  credit: Html;
  minutes: number;
  parts: Array<LessonPart>;
  steps: Array<Step>;
  ending: Ending;
  notes: TeachingNotes;
  lab: LabData | null;
  board: BoardStageData | null;
}

interface RecipeFile {
  name: string;
  gzip: string;
}

interface RecipeGroups {
  column: string;
  keys: Record<string, string>;
}

interface RecipeVariant {
  model: number | null;
  before: number;
  after: number;
  reads: string | null;
  file: number | null;
  groups: RecipeGroups | null;
}

interface Recipe {
  code: Array<Html>;
  files: Array<RecipeFile>;
  variants: Record<string, RecipeVariant>;
}

interface LessonDetails {
  lab: LabDetails | null;
  recipe: Recipe | null;
  doubts: Array<string>;
}

interface StepOutline {
  name: string;
  formerly: Array<string>;
  title: string;
  teaches: string | null;
  task: boolean;
  keyed: boolean;
  fingerprint: string | null;
}

interface LessonBrief {
  slug: string;
  former_slug: string | null;
  title: string;
  short: string;
  summary: Html;
  minutes: number;
  order: number;
  further: boolean;
  parts: Array<LessonPart>;
  steps: Array<StepOutline>;
}

interface LessonOutline {
  slug: string;
  former_slug: string | null;
  title: string;
  short: string;
  summary: Html;
  minutes: number;
  order: number;
  further: boolean;
  parts: Array<LessonPart>;
  steps: Array<StepOutline>;
  number: number;
}

interface LessonData {
  slug: string;
  title: string;
  summary: Html;
  credit: Html;
  minutes: number;
  parts: Array<LessonPart>;
  steps: Array<Step>;
  ending: Ending;
  notes: TeachingNotes;
  lab: LabData | null;
  board: BoardStageData | null;
  outline: Array<LessonOutline>;
}

interface Requests {
  lesson_details: { params: { slug: string; }; answer: LessonDetails };
  class_board: { params: { classes: Array<string>; cells: Array<number>; cases: string; }; answer: Board };
}
