import {
  advice,
  forReview,
  listOf,
  measuresOf,
  namerOf,
  oneTime,
  onlyIf,
  ranked,
  type GuideEntry,
} from '@shared/guide/advice';

const MOST_PERIODS = 15;
const MOST_LINES = 500;

export const guide: GuideEntry = {
  report(data) {
    const [rows, values] = [listOf(namerOf(data)), measuresOf(data)];
    const columns = data.series ? oneTime(data) : [];
    const isPanel = columns.length > 0;
    const options = {
      rows,
      columns,
      values: values.slice(0, isPanel ? 1 : 8),
      ...(isPanel && data.periods > MOST_PERIODS && { latest: MOST_PERIODS }),
    };
    const fits = rows.length > 0 && values.length > 0 && data.rowCount / (isPanel ? data.periods : 1) <= MOST_LINES;
    return ranked(2, onlyIf(fits, forReview(advice('table', options, 'pivot.help'))));
  },
};
