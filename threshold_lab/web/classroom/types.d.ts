// Written by `make types` from the payloads in Python. Change those, not this.

type Phase = "reading" | "vote" | "split" | "second-vote" | "second-split" | "reveal";

type _Words = string;

type _Finite = number;

interface SliderVariant {
  key: string;
  label: string;
  shown: Record<string, Array<string>>;
}

interface PhoneSlider {
  thresholds: Array<number>;
  labels: Array<string>;
  groups: Array<string>;
  row: number;
  variant: string;
  names: Record<string, string>;
  variants: Array<SliderVariant>;
}

interface Move {
  lesson: string;
  step: string;
  phase: "reading" | "vote" | "split" | "second-vote" | "second-split" | "reveal";
  line?: string | null;
  fingerprint?: string;
  live?: Record<string, string>;
  slider?: PhoneSlider;
}

interface RoomPlace {
  lesson: string;
  lesson_title: string;
  step: string;
  title: string;
}

interface RoomScreen {
  place: RoomPlace;
  phase: "reading" | "vote" | "split" | "second-vote" | "second-split" | "reveal";
  line: string | null;
  question: number | null;
}

interface BallotNumber {
  label: string;
  unit: "count" | "share" | "decimal";
}

interface Ballot {
  question: Html;
  live: Record<string, string>;
  step_text?: Html;
  options?: Array<Html>;
  number?: BallotNumber;
  slider?: PhoneSlider;
}

interface PhoneAnswer {
  letter?: string;
  value?: number;
  variant?: string;
  row?: number;
}

interface Vote {
  question: number;
  round: 1 | 2;
  answer: PhoneAnswer;
  sent: number;
}

interface StoredAnswer {
  option?: string;
  value?: number;
  variant?: string;
  row?: number;
  thresholds?: Array<number>;
}

interface AnswerCount {
  answer: StoredAnswer;
  count: number;
}

interface PhoneNews {
  screen: RoomScreen | null;
  ended: boolean;
  task: ChoiceTask | OpenTask | NumberTask | FindTask | TraceTask | null;
}

interface ProjectorNews {
  screen: RoomScreen | null;
  ended: boolean;
  joined: number;
  voted: Array<number>;
  tallies: Array<Array<AnswerCount>>;
}

interface RoomKeys {
  code: string;
  secret: string;
}

interface QuestionResult {
  place: RoomPlace;
  ballot: Ballot;
  task: ChoiceTask | OpenTask | NumberTask | FindTask | TraceTask | null;
  tallies: Array<Array<AnswerCount>>;
}

interface RoomResults {
  started: number;
  kept_until: number;
  ended: boolean;
  joined: number;
  screen: RoomScreen | null;
  questions: Array<QuestionResult>;
}

interface KnownMisconception {
  belief: string;
  taught_at: RoomPlace | null;
}

interface ClassPage {
  misconceptions: Record<string, KnownMisconception>;
  gradebook: GradebookLimits;
}

interface ClassAddress {
  address: string;
  network: string;
}

interface ClassAddresses {
  addresses: Array<ClassAddress>;
}

interface QrText {
  text: string;
}

interface QrPicture {
  url: string;
}

interface Requests {
  class_addresses: { params: {}; answer: ClassAddresses };
  qr_code: { params: QrText; answer: QrPicture };
  read_hand_ins: { params: {}; answer: GradebookAnswer };
}
