// The scales that the items form, with their reversed items turned round.
import { cellsOf, crossOf } from '@main/core/statistics/anova/cells';
import { consistencyOf, type Consistency } from '@main/core/statistics/reliability';
import { indices, pick } from '@shared/arrays/indices';
import { extent, sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { reliability } from '@shared/procedures/questionnaires/reliability/declaration';
import { itemSets, type ItemSet } from '@shared/table/item-sets';
import type { NumericColumn } from '@shared/table/table';
import { rowsWith } from '../../common/arrangement';
import { rangeOf } from '../items';

export type Options = OptionsOf<typeof reliability>;

export interface Scale {
  /** Of its column of scores. */
  name: string;
  title: string;
  columns: NumericColumn[];
  range: [low: number, high: number];
}

export interface Tested extends Consistency {
  n: number;
  means: Float64Array;
}

/** A question that is long, or speaks to the respondent, is no name for a scale. */
const LONGEST_TITLE = 24;
const INSTRUCTION = /[请您你，,]|以下|下列|\b(?:please|your?|following)\b/i;
export const LEAST_ANSWERED = 0.75;

function setsOf(items: NumericColumn[], { scales }: Options): ItemSet<NumericColumn>[] {
  const sets = itemSets(items);
  const areScales = sets.length === 1 || (scales === 'by-name' && sets.every((own) => own.items.length > 1));
  return areScales ? sets : [{ stem: 'scale', items }];
}

function turned(items: NumericColumn[], range: Scale['range'], { reversed }: Options): NumericColumn[] {
  return items.map((item) => {
    const { min, max } = extent(item.values);
    if (min < range[0] || max > range[1])
      throw new UserError('reliability.outside', { name: item.name, value: min < range[0] ? min : max });
    return reversed.includes(item.name)
      ? { ...item, values: item.values.map((value) => range[0] + range[1] - value) }
      : item;
  });
}

export function scalesOf(items: NumericColumn[], options: Options): Scale[] {
  const sets = setsOf(items, options);
  const names = options.names.split(/[,，、;；\n]/).flatMap((name) => name.trim() || []);
  if (names.length > 0 && (names.length !== sets.length || new Set(names).size < names.length))
    throw new UserError('reliability.wrongNames', { count: sets.length, stems: sets.map(({ stem }) => stem) });
  const isTitle = (question = ''): boolean =>
    question.length <= LONGEST_TITLE &&
    !INSTRUCTION.test(question) &&
    sets.filter((own) => own.question === question).length === 1;
  return sets.map(({ stem, question, items: own }, at) => {
    const range = (options.range as Scale['range'] | null) ?? rangeOf(own);
    return {
      name: names[at] ?? `${stem}_score`,
      title: names[at] ?? (question && isTitle(question) ? question : stem),
      columns: turned(own, range, options),
      range,
    };
  });
}

/** On the cases that answered every item, as in SPSS. */
export function tested(columns: NumericColumn[], weights?: Float64Array): Tested {
  const rows = columns.map(({ values }) => values).reduce(rowsWith, indices(columns[0].values.length));
  const complete = columns.map(({ values }) => pick(values, rows));
  const none = {
    n: 0,
    means: new Float64Array(columns.length),
    products: columns.map(() => new Float64Array(columns.length)),
  };
  const [{ n, means, products } = none] = cellsOf(crossOf([], rows.length), complete, weights && pick(weights, rows));
  return { n, means, ...consistencyOf(products.map((line) => Array.from(line, (value) => value / (n - 1)))) };
}

/** A respondent who missed a few items is scored on the rest. */
export function scoresOf({ columns }: Scale, score: Options['score']): Float64Array {
  return sequence(columns[0].values.length, (row) => {
    let [total, answered] = [0, 0];
    for (const { values } of columns) {
      if (Number.isNaN(values[row])) continue;
      total += values[row];
      answered++;
    }
    if (answered < LEAST_ANSWERED * columns.length) return NaN;
    return (score === 'sum' ? total * columns.length : total) / answered;
  });
}
