// A student's votes in one room: what was sent, and what the server has confirmed. They outlive a reload.

import { call, deliveryQueue } from "./connection.js";
import { kept, randomName } from "../core/kept.js";

/**
 * One round of one question. `tries` are its votes, oldest first, and `counted` is the `sent` of the one that stands.
 * @typedef {{ tries: Vote[], counted: number | null, waiting: boolean, refusal: string | null }} MyVote
 */

const ROOMS_KEPT = 5;
// The server holds a vote with a higher `sent`.
const OUTDATED = 412;
const stored = kept(
  "localStorage",
  "votes",
  /** @type {Record<string, { token: string, votes: Record<string, MyVote> }>} */ ({}),
);

/** @param {string} code @param {() => void} onChange */
export function myVotes(code, onChange) {
  // A token for each room, so that nothing links a student's answers in one class to those in another.
  // The tab's history keeps it too, so that a phone with no storage is still one student after a reload.
  const token = stored.read()[code]?.token ?? history.state?.tokens?.[code] ?? randomName();
  history.replaceState({ tokens: { [code]: token } }, "");
  /** What the server has said that it holds. Storage may be out of date. @type {Map<string, Vote>} */
  const standing = new Map();
  /** @param {Vote} vote */
  function noteStanding(vote) {
    const key = `${vote.question}/${vote.round}`;
    if (vote.sent >= (standing.get(key)?.sent ?? 0)) standing.set(key, vote);
  }
  const read = () => stored.read()[code]?.votes ?? {};
  /** @param {Record<string, MyVote>} votes */
  function write(votes) {
    const others = Object.entries(stored.read()).filter(([other]) => other !== code);
    stored.write({ ...Object.fromEntries(others.slice(1 - ROOMS_KEPT)), [code]: { token, votes } });
  }

  /** @param {number} question @param {number} round @returns {MyVote} */
  const of = (question, round) =>
    read()[`${question}/${round}`] ?? { tries: [], counted: null, waiting: false, refusal: null };

  /** @param {Vote} vote @param {Partial<MyVote>} changes */
  function change({ question, round }, changes) {
    write({ ...read(), [`${question}/${round}`]: { ...of(question, round), ...changes } });
    onChange();
  }

  /** @type {Record<string, (vote: Vote) => void>} */
  const queues = {};
  /** @param {Vote} vote */
  function deliver(vote) {
    queues[`${vote.question}/${vote.round}`] ??= deliveryQueue(
      (/** @type {Vote} */ message) => call({ code, token }, "POST", "/votes", message),
      (message, trouble) => {
        const { tries, counted } = of(message.question, message.round);
        const isNewest = tries.at(-1)?.sent === message.sent;
        // This browser has forgotten an earlier vote, and this one is meant to replace it.
        if (trouble?.status === OUTDATED && isNewest)
          return cast(message.question, message.round, message.answer, Number(trouble.counted));
        if (!trouble) noteStanding(message);
        change(message, {
          counted: trouble ? (trouble.counted ?? counted) : message.sent,
          waiting: !!trouble?.passing || !isNewest,
          refusal: trouble?.message ?? null,
        });
      },
    );
    queues[`${vote.question}/${vote.round}`](vote);
  }

  /** @param {number} question @param {1 | 2} round @param {Answer} answer @param {number} [after] a `sent` to outrank */
  function cast(question, round, answer, after = standing.get(`${question}/${round}`)?.sent ?? 0) {
    const { tries } = of(question, round);
    const vote = { question, round, answer, sent: Math.max(after, tries.at(-1)?.sent ?? 0) + 1 };
    change(vote, { tries: [...tries, vote], waiting: true, refusal: null });
    deliver(vote);
  }

  write(read());
  for (const { tries, waiting } of Object.values(read())) if (waiting) deliver(tries[tries.length - 1]);

  return {
    token,
    of,
    /** The answer that the server has confirmed. @param {number} question @param {number} round */
    counted(question, round) {
      const { tries, counted } = of(question, round);
      const told = standing.get(`${question}/${round}`);
      // Another tab may have had a later vote confirmed.
      const vote = told && told.sent >= (counted ?? 0) ? told : tries.find(({ sent }) => sent === counted);
      return vote?.answer;
    },
    cast,
    /** The server says which votes it holds, each time the phone connects. @param {Vote[]} votes */
    hear(votes) {
      votes.forEach(noteStanding);
      onChange();
    },
  };
}
