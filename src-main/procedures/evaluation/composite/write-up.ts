import { indexOfGreatest, mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { periodInWords } from '@shared/structure/period-text';
import type { NumericColumn } from '@shared/table/table';
import { percentText, titleOf } from '../../common/tables';
import { shownValue } from '../../transforms/groups';
import type { Index, Options, Scoring } from './scoring';

const MOST_NAMED = 8;

function normalisationSentences({ cases: { columns }, limits, index }: Scoring, options: Options): Message[] {
  const costs = columns.filter(({ name }) => options.costs.includes(name));
  const typed = columns.flatMap((column) => {
    const { min, max } = limits.get(column.name) ?? {};
    return min === undefined
      ? []
      : message('composite.methods.limit', { name: titleOf(column), min: String(min), max: String(max) });
  });
  return [
    message(`composite.methods.${options.normalise}`),
    ...sentenceIf(typed.length > 0, 'composite.methods.limits', { limits: typed }),
    ...sentenceIf(
      options.normalise === 'fuzzy' && typed.length < columns.length,
      typed.length > 0 ? 'composite.methods.otherLimits' : 'composite.methods.ownLimits',
    ),
    costs.length > 0
      ? message('composite.costsMethod', { names: costs.map(titleOf) })
      : message('composite.methods.noCosts'),
    ...sentenceIf(!!index.region && !!index.time, 'composite.methods.pooled'),
  ];
}

export function indexMethods(scoring: Scoring, options: Options, ofWeights: Message[]): Message[] {
  const { cases, weights, groups, index, trends } = scoring;
  const { columns } = cases;
  const { region, time, bands, inYears } = index;
  const among = (members: string[]): NumericColumn[] => columns.filter(({ name }) => members.includes(name));
  return [
    ...cases.methods,
    ...normalisationSentences(scoring, options),
    message(`composite.methods.weighting.${options.weighting}`, { weights: weights.map(percentText) }),
    ...ofWeights,
    message(`composite.methods.scoring.${options.scoring}`, { rho: String(options.rho) }),
    ...groups.map(({ name, members }) =>
      message('composite.methods.group', { name, members: among(members).map(titleOf) }),
    ),
    ...sentenceIf(
      bands.length > 0,
      options.scoring === 'fuzzy' ? 'composite.methods.fuzzyBands' : 'composite.methods.bands',
      { bands: bands.map(String) },
    ),
    ...(region
      ? [
          message(time ? 'composite.methods.rankedWithin' : 'composite.methods.ranked', {
            region: titleOf(region),
            time: time ? titleOf(time) : '',
          }),
        ]
      : []),
    ...(time && trends.length > 0
      ? [message(inYears ? 'composite.methods.yearlyTrend' : 'composite.methods.trend', { time: titleOf(time) })]
      : []),
  ];
}

/** A row as a sentence names it: by its region, or else by its period or its number. */
function rowInWords({ region, time, nameOf }: Index, row: number): Text {
  if (region) return nameOf(row);
  return time ? periodInWords(nameOf(row)) : message('composite.row', { row: nameOf(row) });
}

function trendReading({ trends, index }: Scoring): Message[] {
  const values = {
    slope: mean(trends.map(({ slope }) => slope)),
    step: message(index.inYears ? 'composite.year' : 'composite.period'),
    rising: trends.filter(({ slope }) => slope > 0).length,
    total: trends.length,
  };
  return sentenceIf(trends.length > 0, trends.length > 1 ? 'composite.trendReading' : 'composite.oneTrend', values);
}

/** `latest` are the rows of the latest period, from the best down. */
export function indexReading(scoring: Scoring, latest: Int32Array): Message[] {
  const { cases, weights, index, ranks } = scoring;
  const { values, region, time } = index;
  const [best, worst] = [latest[0], latest.at(-1)!];
  const tiedWith = (row: number): Text[] => {
    const tied = Array.from(latest.filter((other) => ranks[other] === ranks[row]).subarray(0, MOST_NAMED + 1));
    return tied.map((other, at) => (at === MOST_NAMED ? '…' : rowInWords(index, other)));
  };
  const extremes = { best: tiedWith(best), high: values[best], worst: tiedWith(worst), low: values[worst] };
  const period = region && time && shownValue(time, best);
  const heaviest = indexOfGreatest(weights);
  const standsOut =
    weights.length > 1 && weights.every((weight, at) => at === heaviest || weight < weights[heaviest] - 1e-12);
  return [
    ranks[best] === ranks[worst]
      ? message('composite.level', { names: extremes.best, value: values[best] })
      : message(period ? 'composite.readingIn' : 'composite.reading', {
          ...extremes,
          period: periodInWords(period || ''),
        }),
    ...sentenceIf(standsOut, 'composite.heaviest', {
      name: titleOf(cases.columns[heaviest]),
      weight: weights[heaviest],
    }),
    ...trendReading(scoring),
  ];
}
