// What a kind of task provides in the browser. `kinds/index.js` lists them.

interface KindModule {
  forTask(task: any): TaskKind;
  /** A phone has only the ballot, since the task holds the key. Left out where a class cannot vote. */
  forBallot?(ballot: Ballot): PhoneBallot;
}

interface TaskKind {
  words: TaskWords;
  /** A wrong answer ends the task. */
  oneTry?: boolean;
  /** It can be checked again after it is done. */
  repeatable?: boolean;
  /** The settings whose curves stay on screen, pale, when the lab leaves them. */
  comparesWith?: Settings;
  /** Python gives a kind that needs the `lab` only to a lesson that has one. Practice has no `stage` either. */
  inputs(lab: import("../lab/state.js").LabState, stage: StageState): TaskInputs;
  /** Follows the solution of a task that has no key. */
  afterSolution?(): Node;
  /** A saved answer as plain text. */
  write(answer: string[]): string;
  /** A record of progress version 1, which names no question, as it applies today. Null if it does not. */
  fromVersion1?(record: TaskRecord): TaskRecord | null;
  paper: TaskOnPaper;
  vote?: TaskVote;
}

interface TaskWords {
  prompt: string;
  /** Left out where the task finishes by itself. */
  submit?: string;
  /** The button that shows the answer to a learner, and to a class. */
  giveUp?: string;
  reveal?: string;
  /** What leads the feedback when the task is done, in place of "Right." and "The answer:". */
  done?: string;
}

/** What the learner fills in. `task.js` puts the feedback and the buttons around it. */
interface TaskInputs {
  node: HTMLElement | null;
  grade(): Verdict;
  /** What was given, to be saved. */
  answer(): string[];
  /** Put a saved answer back, and grade it again. */
  restore(answer: string[], written?: Written): Verdict;
  /** Show the right answer, and return any explanation of it. The verdict is null if it was asked for. */
  solve?(verdict: Verdict | null): Html;
  lock?(): void;
  /** Watch the lab until the task is answered. Returns a function that stops the watching. */
  watch?(task: { opening?: Place; submit(): void; peek(away: boolean): void }): () => void;
  /** Where the answer can be seen on the lab. */
  answerPlace?: Place;
  /** Do the task on the lab, for a learner who asked for the answer. */
  perform?(): void;
  /** Whether what was filled in amounts to this figure. */
  gave?(figure: number): boolean;
  /** Take back the marks that `grade` made. */
  unmark?(): void;
  /** Undo the change to the lab that made an answer unreadable. */
  putBack?(): void;
  /** Called when a task that is already done is opened. */
  reopen?(): void;
  /** A move that the learner makes before hearing the verdict. */
  demonstration?: { text: Html; start(arrived: () => void): () => void };
}

/** An "unread" answer could not be understood, and costs no attempt. A "noted" one has no key. */
interface Verdict {
  outcome: "right" | "wrong" | "noted" | "unread";
  message: Html;
  misconception: string | null;
  /** It reads after a count: "31 worked out precision". */
  label: string | null;
  /** The idea that the misconception spoils. */
  idea: string | null;
  /** The other misconceptions that the same answer shows. */
  also?: Diagnosis[];
  /** What goes into the hand-in for an instructor to read. */
  written?: Written;
  /** The position of the lab that was judged. */
  place?: Place;
}

type PaperRow = { place: Place; met?: boolean };

/** The positions that a worksheet can list in place of the slider. `named` are the step's own. */
interface PaperRows {
  named: Place[];
  alongTheCurve(): Place[];
  toChooseFrom(task: FindTask): PaperRow[];
}

interface TaskOnPaper {
  /** Goes before the question. */
  lead?: string;
  /** Where the student writes. */
  room(): Node[];
  /** `right` are the listed rows that meet a goal, and `worked` is a curve as it should have been drawn. */
  key(paper: { right: { at: number; name: string }[]; worked: Node[] }): import("../core/dom.js").Child[];
  /** The student does the arithmetic, so the sheet leaves room for it and prints no metrics. */
  worked?: boolean;
  /** The curve that the student draws. */
  traces?: TraceTask["curve"];
  lettered?: boolean;
  /** The metrics that decide which row is right. */
  decidedBy?: string[];
  /** Where the lab goes to settle the question. An article draws the step again there. */
  outcome?: Place;
  /** The positions to list, if not the step's opening and those that it names. */
  rows?(rows: PaperRows): PaperRow[];
  /** Whether the question is about these figures, which are those of the step's opening. */
  isAbout?(figures: Figures, named: Place[]): boolean;
}

/** `Answer` is a vote as a phone sends it. */
interface PhoneBallot {
  inputs(given?: Answer): { node: HTMLElement; read(): Answer };
  /** For the receipt. */
  write(answer: Answer): string;
  /** The inputs have no blank state, so a second vote opens at the first. */
  neverBlank?: boolean;
  /** The inputs stay on screen, disabled, while students talk. */
  shownWhileClosed?: boolean;
}

/** Equal votes in one round: 0 for the first vote, and 1 for the second. */
type VoteCount = { answer: Answer; count: number; round: number };

/** `counts` has the first vote and the second. `remark` completes "31 …". */
interface TallyRow {
  label: string;
  counts: number[];
  right?: boolean;
  remark?: string | null;
  misconception?: string | null;
}

/** A paragraph on a phone: words in bold, and then markup. */
type PhoneLine = [lead: string, html: Html];

/** Except in `explain`, `Answer` is a vote as it is stored. */
interface TaskVote {
  /** Null where there is no right answer. */
  grade(answer: Answer): Verdict | null;
  /** The rows of the tally. Until `revealed`, none may say anything of the key. */
  tally(votes: VoteCount[], view: { ballot: Ballot; revealed: boolean }): TallyRow[];
  /** A row for each distinct answer, for a download. */
  list(votes: VoteCount[], ballot: Ballot): TallyRow[];
  /** The reveal on one phone: the verdict on what it sent, the reasons for that, and the key. */
  explain(
    sent: Answer | undefined,
    ballot: Ballot,
  ): { verdict?: Verdict | null; mine: PhoneLine[]; key: PhoneLine[]; live?: Record<string, string> };
  lettered?: boolean;
  /** Goes above the tally. */
  heading?: string;
  /** For a vote on the slider. A goal gives the settings to offer, its groups and the figures that it quotes. */
  slider?: { variants?: string[]; opening?: Settings; groups?: string[]; quotes?: Html[] };
}
