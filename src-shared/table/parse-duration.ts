import type { RawCells } from './parse-cells';
import { isMissingMark } from './parse-number';

/** 36:15:00, or 1 days 12:15:00 as Python writes it. */
const CLOCK = /^(-)?(?:(\d+) days?,? \+?)?(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$/;
/** ISO 8601, such as P1DT12H15M. */
const ISO = /^(-)?P(?:(\d+)D)?T(?=\d)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?$/;

/** In seconds, if every cell is a duration and not all of them could be times of day. */
export function readDurations(cells: RawCells): Float64Array | undefined {
  const values: number[] = [];
  let isDuration = false;
  for (let row = 0; row < cells.numbers.length; row++) {
    const text = cells.text(row);
    const parts = CLOCK.exec(text) ?? ISO.exec(text);
    if (!parts && text !== '' && !isMissingMark(text)) return undefined;
    const [, sign, days = 0, hours = 0, minutes = 0, seconds = 0] = parts ?? [];
    const size = ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
    // Python's minus belongs to the days alone.
    if (sign && text.includes('day')) values.push(size - 2 * Number(days) * 86_400);
    else values.push(parts ? (sign ? -size : size) : NaN);
    isDuration ||= parts !== null && (size > 86_400 || /[-Pd]/.test(text));
  }
  return isDuration ? Float64Array.from(values) : undefined;
}
