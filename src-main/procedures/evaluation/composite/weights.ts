import { factorCount } from '@main/core/statistics/factors';
import { checkedSpectrum } from '@main/modelling/preprocessing/projection';
import { extent, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { composite } from '@shared/procedures/evaluation/composite/declaration';
import type { NumericColumn } from '@shared/table/table';

type Options = OptionsOf<typeof composite>;

export const listIn = (text: string): string[] =>
  text
    .split(/[,，、;；\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** Lines such as "name: a, b". */
export function namedLists(text: string): [name: string, items: string[]][] {
  return text
    .split(/[\n;；]/)
    .filter((line) => line.trim())
    .map((line) => {
      const [, name, items] = /^([^:：]+)[:：](.+)$/.exec(line.trim()) ?? [];
      if (!name) throw new UserError('composite.badLine', { line });
      return [name.trim(), listIn(items)];
    });
}

export function indicatorNamed(columns: NumericColumn[], name: string): NumericColumn {
  const column = columns.find((own) => own.name === name) ?? columns.find(({ label }) => label === name);
  if (!column) throw new UserError('table.noSuchColumn', { name, columns: columns.map((own) => own.name) });
  return column;
}

export function membershipLimits(text: string, columns: NumericColumn[]): Map<string, { min: number; max: number }> {
  return new Map(
    namedLists(text).map(([name, items]) => {
      const [min, max] = items.map(Number).sort((a, b) => a - b);
      if (items.length !== 2 || !(min < max) || !Number.isFinite(max - min))
        throw new UserError('composite.badLine', { line: `${name}: ${items.join(', ')}` });
      return [indicatorNamed(columns, name).name, { min, max }];
    }),
  );
}

/** From 0 to 1, with 1 the best. */
export function normalised(
  name: string,
  values: Float64Array,
  isCost: boolean,
  method: Options['normalise'],
  { min, max } = extent(values),
): Float64Array {
  if (method === 'maximum') {
    if (isCost ? min <= 0 : min < 0) throw new UserError('composite.needsPositive', { name });
    return values.map((value) => (isCost ? min / value : value / max));
  }
  const shares = values.map((value) => Math.min(1, Math.max(0, (isCost ? max - value : value - min) / (max - min))));
  return method === 'fuzzy' ? shares.map((share) => 0.5 - Math.cos(Math.PI * share) / 2) : shares;
}

/** The entropy method's degree of divergence: 1 − e, where e is the normalised entropy of the values' shares. */
function divergence(values: Float64Array): number {
  const total = sum(values);
  return total > 0
    ? Math.max(
        0,
        1 + sum(values.map((value) => value && (value / total) * Math.log(value / total))) / Math.log(values.length),
      )
    : 0;
}

/** Each variable's absolute weights on the retained components, averaged in proportion to their variances. */
function factorWeights(scores: Float64Array[]): number[] {
  const spectrum = checkedSpectrum(scores, 'correlations');
  const retained = spectrum.components.slice(0, factorCount(spectrum, null));
  return scores.map((_, index) =>
    sum(retained.map(({ variance, direction }) => variance * Math.abs(direction[index]))),
  );
}

/** They sum to 1. */
export function indexWeights(
  scores: Float64Array[],
  weighting: Options['weighting'],
  typed: number[] | undefined,
): number[] {
  const raw =
    typed ??
    (weighting === 'factor'
      ? factorWeights(scores)
      : scores.map(weighting === 'entropy' ? divergence : (): number => 1));
  const total = sum(raw);
  return raw.map((weight) => (total > 0 ? weight / total : 1 / raw.length));
}
