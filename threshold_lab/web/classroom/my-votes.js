// A student's votes in one room: what was sent, and what the server has confirmed. They outlive a reload.

import { call, courier } from "./connection.js";
import { kept, randomName } from "../core/kept.js";

/**
 * One round of one question. `tries` are its votes, oldest first, and `counted` is the `sent` of the one that stands.
 * @typedef {{ tries: Vote[], counted: number | null, waiting: boolean, refusal: string | null }} MyVote
 */

const ROOMS_KEPT = 5;
const stored = kept(
  "localStorage",
  "votes",
  /** @type {Record<string, { token: string, votes: Record<string, MyVote> }>} */ ({}),
);

/** @param {string} code @param {() => void} onChange */
export function myVotes(code, onChange) {
  // A token for each room, so that nothing links a student's answers in one class to those in another.
  const token = stored.read()[code]?.token ?? randomName();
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
  const couriers = {};
  /** @param {Vote} vote */
  function deliver(vote) {
    couriers[`${vote.question}/${vote.round}`] ??= courier(
      (/** @type {Vote} */ message) => call({ code, token }, "POST", "/votes", message),
      (message, trouble) => {
        const { tries, counted } = of(message.question, message.round);
        change(message, {
          counted: trouble ? (trouble.counted ?? counted) : message.sent,
          waiting: !!trouble?.passing || tries.at(-1)?.sent !== message.sent,
          refusal: trouble?.message ?? null,
        });
      },
    );
    couriers[`${vote.question}/${vote.round}`](vote);
  }

  write(read());
  for (const { tries, waiting } of Object.values(read())) if (waiting) deliver(tries[tries.length - 1]);

  return {
    token,
    of,
    /** The answer that the server has confirmed. @param {number} question @param {number} round */
    counted(question, round) {
      const { tries, counted } = of(question, round);
      return tries.find(({ sent }) => sent === counted)?.answer;
    },
    /** @param {number} question @param {1 | 2} round @param {Answer} answer */
    cast(question, round, answer) {
      const { tries } = of(question, round);
      const vote = { question, round, answer, sent: (tries.at(-1)?.sent ?? 0) + 1 };
      change(vote, { tries: [...tries, vote], waiting: true, refusal: null });
      deliver(vote);
    },
  };
}
