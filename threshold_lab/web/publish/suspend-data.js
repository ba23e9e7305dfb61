// Progress as SCORM 1.2's `suspend_data`, version 1: "1:", then its JSON, deflated and in base 64.

import { allRecords, mergedRecord } from "../progress/merge.js";

const PREFIX = "1:";
const LIMIT = 4096;

/** @param {Progress} progress */
async function squeezed(progress) {
  const stream = new Blob([JSON.stringify(progress)]).stream().pipeThrough(new CompressionStream("deflate"));
  return PREFIX + btoa(String.fromCharCode(...new Uint8Array(await new Response(stream).arrayBuffer())));
}

/** Enough to resume and to score, without first tries' times or what was typed in them. What an instructor will read
 * stays whole. @param {SavedRecord} record */
const shortened = (record) =>
  record.first?.written
    ? record
    : {
        ...record,
        answer: record.answer.map((typed) => typed.slice(0, 40)),
        first: record.first && { ...record.first, answer: [], at: undefined },
      };

/** @param {Progress} progress @returns {Progress} */
function essentials(progress) {
  const tasks = Object.keys(progress.tasks).flatMap((key) => {
    const merged = mergedRecord(allRecords(progress, key));
    return merged ? [[key, shortened(merged)]] : [];
  });
  return { ...progress, choices: {}, changed: {}, ideas: {}, earlier: {}, tasks: Object.fromEntries(tasks) };
}

/** Ever less of the progress. Written answers lose their text, the longest first, before any other answer is lost.
 * @param {Progress} progress */
function* attempts(progress) {
  yield { kept: progress, lacksText: false };
  const kept = structuredClone(essentials(progress));
  yield { kept, lacksText: false };
  const texts = Object.values(kept.tasks).flatMap(({ first }) =>
    first?.written?.text ? [first.written] : [],
  );
  for (const written of texts.sort((one, other) => String(other.text).length - String(one.text).length)) {
    written.text = "";
    yield { kept, lacksText: true };
  }
}

/** The `text` is null if even the essentials do not fit. @param {Progress} progress */
export async function packed(progress) {
  for (const { kept, lacksText } of attempts(progress)) {
    const text = await squeezed(kept);
    if (text.length <= LIMIT) return { text, lacksText };
  }
  return { text: null, lacksText: true };
}

/** The progress as JSON. What cannot be unpacked comes back as it is, for the store to refuse. @param {string} text */
export async function unpacked(text) {
  if (!text.startsWith(PREFIX)) return text;
  try {
    const bytes = Uint8Array.from(atob(text.slice(PREFIX.length)), (letter) => letter.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
    ).text();
  } catch {
    return text;
  }
}
