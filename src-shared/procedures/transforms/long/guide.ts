import {
  advice,
  canForecast,
  forReview,
  hasYearColumns,
  namerOf,
  oneTime,
  onlyIf,
  ranked,
  type Advice,
  type GuideEntry,
} from '@shared/guide/advice';
import type { Profile } from '@shared/guide/profile';

const FEWEST_REGIONS = 5;

const stackYears = (data: Profile): Advice[] =>
  onlyIf(
    hasYearColumns(data),
    forReview(
      advice('long', { variables: data.yearColumns, namesTo: 'year' }, 'why.yearColumns', {
        count: data.yearColumns.length,
      }),
    ),
  );

/** A download with its years across is imported with a column for each region. */
const stackRegions = (data: Profile): Advice[] =>
  onlyIf(
    namerOf(data) === undefined && oneTime(data).length > 0 && data.measure.length >= FEWEST_REGIONS,
    forReview(
      advice('long', { variables: data.measure, by: data.time, namesTo: 'region' }, 'why.regionColumns', {
        count: data.measure.length,
      }),
    ),
  );

export const guide: GuideEntry = {
  forecast: (data, chosen) => ranked(1, canForecast(data, chosen) ? [] : stackYears(data)),
  regional: (data) => ranked(1, [...stackYears(data), ...stackRegions(data)]),
  clean: (data) => ranked(2, stackYears(data)),
  combine: (data) => ranked(3, stackYears(data)),
};
