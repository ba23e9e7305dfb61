// The lab's words that every page uses. Its payloads are in types.d.ts.

type Settings = Record<string, string>;
type Figures = Record<string, number | null>;
type Column = (number | null)[];
type Cell = "tp" | "fn" | "fp" | "tn";
