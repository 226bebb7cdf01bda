import { datesOf, dateVector, numbersOf, numberVector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

function partOfDate(part: (date: Date) => number): FormulaFunction {
  return {
    parameters: 'date',
    apply([dates]) {
      const times = datesOf(dates);
      return numberVector(times.length, (row) => part(new Date(times[row])));
    },
  };
}

export const dateFunctions = {
  DATE: {
    parameters: 'year, [month], [day]',
    apply(args, { rowCount }) {
      const [years, months, days] = args.map(numbersOf);
      return dateVector(rowCount, days ? 'day' : months ? 'month' : 'year', (row) =>
        new Date(0).setUTCFullYear(years[row], (months?.[row] ?? 1) - 1, days?.[row] ?? 1),
      );
    },
  },
  YEAR: partOfDate((date) => date.getUTCFullYear()),
  QUARTER: partOfDate((date) => Math.floor(date.getUTCMonth() / 3) + 1),
  MONTH: partOfDate((date) => date.getUTCMonth() + 1),
  DAY: partOfDate((date) => date.getUTCDate()),
  WEEKDAY: partOfDate((date) => date.getUTCDay() + 1),
  HOUR: partOfDate((date) => date.getUTCHours()),
} satisfies FormulaFunctions;
