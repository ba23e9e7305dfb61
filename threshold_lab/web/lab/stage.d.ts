// What a lesson's player asks of the thing that it drives. The lab and the class board both meet it.

interface Stage {
  node: HTMLElement;
  /** Where the page adds its own buttons. */
  actions: HTMLElement;
  state: StageState;
  /** The lab, for all that needs a threshold. The class board has none. */
  lab: import("./lab.js").Lab | null;
  arrange(arrangement: Arrangement): void;
  /** Begin a step: `parts` are its subject, and `quiet` have not been taught yet. */
  focus(step: { parts?: string[] | null; quiet?: string[] | null }): void;
  showPicture(picture: StagePicture): void;
  /** `asked` would answer the step's question. `withheld` are hidden for the moment, and change no layout. */
  conceal(asked: string[], withheld?: string[]): void;
  /** The stage's place as the parameters of an address, and back again. */
  query(): Record<string, string | null>;
  restore(query: Settings): void;
  destroy(): void;
}

interface StageState {
  settings: Settings;
  figures: Figures;
  readonly glossary: Glossary;
  /** Equal for settings that give the same cases. */
  keyOf(settings: Settings): string;
  set(change: { settings?: Settings }): void;
  /** Go to a place in such a way that the eye can follow. */
  travelTo(place: Place): void;
  /** "move" follows any change of place, and "settle" a pause after changes. Returns a function that stops listening. */
  on(event: "move" | "settle", listener: () => void): () => void;
  follow(event: "move" | "settle", listener: () => void): () => void;
  settle(): void;
}

interface Arrangement {
  place?: Place | null;
  scene?: string | null;
  /** The switches to offer, and the metrics; by default all. */
  controls?: string[] | null;
  cards?: string[] | null;
  /** "story" or "textbook". */
  notation?: string | null;
  /** Of "roc", "pr" and "calibration". */
  trace?: string[] | null;
  /** Settings whose curves stay in sight, for comparing. */
  before?: Settings | null;
}

/** A step's picture stands in the main panel, and moves to `besideText` when the dashboard needs the room. */
interface StagePicture {
  node: HTMLElement;
  besideText: HTMLElement;
}
