import { countBelow } from '@shared/arrays/ascending';
import { UserError } from '@shared/errors';
import { calendarOf } from '@shared/structure/calendar';
import type { Column } from '@shared/table/table';
import { shownValue } from '../groups';
import type { Filler } from './filler';

/** Straight lines between the known values, in time or else in row order. It never extrapolates. */
export function interpolation(time: Column | undefined): Filler {
  const steps = time && calendarOf(time, []).ticks;
  const timeOf = (row: number): number => steps?.[row] ?? row;
  return ({ values, known, gaps }, fills) => {
    const ordered = known.filter((row) => !Number.isNaN(timeOf(row))).sort((a, b) => timeOf(a) - timeOf(b));
    const times = Float64Array.from(ordered, timeOf);
    const refuseRepeat = (row: number): never => {
      throw new UserError('impute.repeatedTime', { name: time?.name ?? '', value: time ? shownValue(time, row) : '' });
    };
    times.forEach((at, index) => at === times[index - 1] && refuseRepeat(ordered[index]));
    for (const row of gaps) {
      const after = countBelow(times, timeOf(row));
      if (times[after] === timeOf(row)) refuseRepeat(row);
      if (after === 0 || after === times.length) continue;
      const share = (timeOf(row) - times[after - 1]) / (times[after] - times[after - 1]);
      fills.values[row] = values[ordered[after - 1]] + share * (values[ordered[after]] - values[ordered[after - 1]]);
    }
  };
}
