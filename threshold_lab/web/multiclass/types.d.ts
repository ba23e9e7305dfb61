// Written by `make types` from the payloads in Python. Change those, not this.

interface Working {
  top: string;
  bottom: string;
  weights: Array<number>;
}

interface Board {
  classes: Array<string>;
  matrix: Array<Array<number>>;
  glossary: Glossary;
  each: Array<Record<string, number | null>>;
  overall: Record<string, number | null>;
  workings: Record<string, Record<string, Working>>;
  mix_ups: Array<[number, number]>;
}

interface BoardOption {
  value: string;
  label: string;
  board: Board;
}

interface BoardStageData {
  control: string;
  label: string;
  options: Array<BoardOption>;
  most: number;
}
