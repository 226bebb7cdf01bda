import {
  advice,
  canForecast,
  forReview,
  hasYearColumns,
  onlyIf,
  ranked,
  type Advice,
  type GuideEntry,
} from '@shared/guide/advice';
import type { Profile } from '@shared/guide/profile';

const stackYears = (data: Profile): Advice[] =>
  onlyIf(
    hasYearColumns(data),
    forReview(
      advice('long', { variables: data.yearColumns, namesTo: 'year' }, 'why.yearColumns', {
        count: data.yearColumns.length,
      }),
    ),
  );

export const guide: GuideEntry = {
  forecast: (data, chosen) => ranked(1, canForecast(data, chosen) ? [] : stackYears(data)),
  clean: (data) => ranked(2, stackYears(data)),
  combine: (data) => ranked(3, stackYears(data)),
};
