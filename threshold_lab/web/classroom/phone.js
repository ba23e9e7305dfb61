// What a phone shows of the instructor's step: the vote, the wait, and the reason for its own answer.

import { el, setChildren } from "../core/dom.js";
import { phoneBallot, voteOn } from "../tasks/kinds/index.js";
import { filled } from "../tasks/parts.js";

/** @typedef {ReturnType<typeof import("./my-votes.js").myVotes>} MyVotes */
/** @typedef {{ node: HTMLElement, showVote(): void }} PhoneScreen */

const LEADS = {
  vote: "Vote on your own",
  split: "Talk it over with a neighbour",
  "second-vote": "Vote again",
  "second-split": "The vote is closed",
  reveal: "",
};

/** @param {PhoneNews} news @param {Ballot | null} ballot @param {MyVotes} votes @returns {PhoneScreen} */
export function phoneScreen({ screen, task, final }, ballot, votes) {
  const node = el(
    "section.phone-step",
    {},
    screen && el("p.muted", {}, screen.place.lesson_title),
    el("h1", {}, screen?.place.title ?? "You are in"),
  );
  if (!screen?.question || !ballot || screen.phase === "reading") {
    node.append(el("p.phone-wait", {}, "Watch the screen. The next vote will appear here."));
    return { node, showVote() {} };
  }
  const { question, phase } = screen;
  const round = phase === "vote" || phase === "split" ? 1 : 2;
  // A vote that is opened again after its result was shown takes only those who missed it.
  const takesVotes = phase === "vote" || phase === "second-vote";
  const isOpenNow = () => takesVotes && !(final && votes.counted(question, round));
  const receipt = el("p.receipt", { role: "status" });
  const outcome = el("div.phone-outcome");
  const first = round === 2 ? votes.counted(question, 1) : undefined;
  const form = phoneBallot(ballot);
  const { tries, waiting } = votes.of(question, round);
  // A second vote starts blank, or it would look cast already.
  const inputs = form.inputs(
    (waiting ? tries.at(-1)?.answer : votes.counted(question, round)) ??
      (form.neverBlank ? first : undefined),
  );
  const filling = el("fieldset", {}, inputs.node);
  const words = form.write;
  let edited = false;

  /** @param {string} tone @param {string} text */
  function say(tone, text) {
    receipt.dataset.tone = tone;
    receipt.textContent = text;
  }

  function showVote() {
    const { tries, waiting, refusal } = votes.of(question, round);
    const [counted, isOpen] = [votes.counted(question, round), isOpenNow()];
    vote.hidden = filling.disabled = !isOpen;
    const standing = counted ?? (isOpen ? undefined : first);
    const stands = standing ? ` Your vote for ${words(standing)} stands.` : "";
    if (phase === "reveal" && task && ballot) setChildren(outcome, reasons(task, ballot, standing));
    if (waiting) {
      const sending = words(tries[tries.length - 1].answer);
      say(
        "waiting",
        refusal
          ? `Your vote for ${sending} is not confirmed yet. ${refusal} Trying again…`
          : `Sending ${sending}…`,
      );
    } else if (refusal)
      say("refused", refusal + stands + (isOpen ? " The vote is open now: press Vote." : ""));
    else if (counted && isOpen && edited) say("plain", `${stands} Press Vote to change it.`);
    else if (counted && isOpen)
      say("arrived", `Your vote arrived: ${words(counted)}. You can still change it.`);
    else if (isOpen)
      say(
        "plain",
        `You have not voted${first ? ` again yet. First you said ${words(first)}. Vote even if you keep it` : " yet"}.`,
      );
    else if (!standing) say("plain", "You did not vote on this one.");
    else {
      const isFirstOfTwo = round === 1 ? votes.counted(question, 2) : !counted;
      say("plain", `Your ${isFirstOfTwo ? "first " : ""}vote was counted: ${words(standing)}.`);
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const answer = inputs.read();
    edited = false;
    if ("advice" in answer) say("refused", answer.advice);
    else votes.cast(question, round, answer);
  }

  function oninput() {
    edited = true;
    showVote();
  }

  const asking = [
    LEADS[phase] && el("h2.phone-phase", {}, LEADS[phase]),
    ballot.step_text &&
      phase !== "reveal" &&
      el(
        "details",
        {},
        el("summary.muted", {}, "The text on the screen"),
        el("div.prose", {}, filled(ballot.step_text, ballot.live)),
      ),
    el("p.phone-question", {}, filled(ballot.question, ballot.live)),
  ].filter(Boolean);
  const vote = el("button.button.primary", { type: "submit" }, "Vote");
  if (takesVotes) {
    node.append(el("form", { onsubmit, oninput }, asking, filling, el("div.phone-foot", {}, receipt, vote)));
  } else {
    const mine = votes.counted(question, round) ?? first;
    const options = form.shownWhileClosed && phase !== "reveal" && form.inputs(mine).node;
    node.append(...asking, el("fieldset", { disabled: true, hidden: !options }, options), receipt, outcome);
  }
  showVote();
  return { node, showVote };
}

/** @param {Task} task @param {Ballot} ballot @param {Answer | undefined} answer */
function reasons(task, ballot, answer) {
  const { verdict, mine, key, live } = voteOn(task).explain(answer, ballot);
  const paragraphs = (/** @type {PhoneLine[]} */ lines) =>
    lines
      .filter(([lead, html]) => lead || html)
      .map(([lead, html]) =>
        el("p", {}, lead && el("b", {}, `${lead} `), filled(html, { ...ballot.live, ...live })),
      );
  const isRight = verdict?.outcome === "right";
  const heading = verdict ? (isRight ? "Right." : "Not quite.") : "This one has no right answer.";
  const tone = verdict && (isRight ? "right" : "wrong");
  const solution = paragraphs([...key, ["", task.solution]]);
  return [
    answer && el("div.phone-reason", { "data-tone": tone }, el("h2", {}, heading), paragraphs(mine)),
    solution.length > 0 && el("div.phone-reason", {}, solution),
  ];
}
