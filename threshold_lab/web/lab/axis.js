// Where rows and scores lie along the slider's axis, from 0 to 1.

/** @param {SliderStops} stops @param {number} row */
export function shareOfRow({ positions }, row) {
  return (positions[row] - positions[0]) / (positions[positions.length - 1] - positions[0]);
}

/** The last stop at or below a score. @param {SliderStops} stops @param {number} score */
const rowBelow = ({ thresholds }, score) =>
  Math.max(
    0,
    thresholds.findLastIndex((threshold) => threshold <= score),
  );

/** As in Python, a score exactly on a stop can be drawn part of the way to the next, on the flagged side.
 * @param {SliderStops} stops @param {number} score */
export function shareOfScore(stops, score, onAStop = 0.5) {
  const row = Math.min(rowBelow(stops, score), stops.thresholds.length - 2);
  const [from, to] = stops.thresholds.slice(row, row + 2);
  const along = score === from ? onAStop : Math.max(0, Math.min(1, (score - from) / (to - from)));
  return shareOfRow(stops, row) + along * (shareOfRow(stops, row + 1) - shareOfRow(stops, row));
}

/** The row that is least far off. @param {SliderStops} stops @param {(row: number) => number} distance */
export function nearestRow(stops, distance) {
  let [best, least] = [0, Infinity];
  for (let row = 0; row < stops.thresholds.length; row++) {
    const far = distance(row);
    if (far <= least) [best, least] = [row, far];
  }
  return best;
}

/** On a rating scale each score is named under its own cases, which lie right of its stop.
 * @param {SliderStops} stops @param {number} row */
export const shareOfTick = (stops, row) =>
  shareOfRow(stops, row) + (stops.rating ? shareOfRow(stops, 1) / 2 : 0);

/** A rating is named half way to the next stop, and a pointer on that name means that rating.
 * @param {SliderStops} stops @param {number} share */
export function rowAtShare(stops, share) {
  const meant = share - (stops.rating ? 0.3 * shareOfRow(stops, 1) : 0);
  return nearestRow(stops, (row) => Math.abs(shareOfRow(stops, row) - meant));
}

/** @param {SliderStops} stops @param {number} threshold */
export const rowAtThreshold = (stops, threshold) =>
  nearestRow(stops, (row) => Math.abs(stops.thresholds[row] - threshold));
