// Written by `make types` from the payloads in Python. Change those, not this.

interface StepLink {
  slug: string;
  step: string;
}

interface ChooserQuestion {
  text: string;
  answers: Record<string, string>;
}

interface ChooserAdvice {
  title: string;
  text: Html;
  link: StepLink | null;
}

interface ReferenceRow {
  name: string;
  top: string;
  bottom: string;
  in_words: string;
  question: string;
  serves: string;
  misleads: string;
  also: string;
  link: StepLink | null;
}

interface ReferenceData {
  cells: Record<string, string>;
  questions: Record<string, ChooserQuestion>;
  advice: Record<string, ChooserAdvice>;
  metrics: Record<string, ReferenceRow>;
  contrast: Record<string, Html>;
  takeaways: Array<Html>;
}
