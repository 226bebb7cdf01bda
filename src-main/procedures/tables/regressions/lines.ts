// The rows of a table of regressions: each term's estimate over its test, and then what describes each model.
import { message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Cell } from '@shared/output/blocks';
import { CONSTANT_KEY, type Estimates, type Term } from '@shared/output/records';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { regressions } from '@shared/procedures/tables/regressions/declaration';
import { qualified } from '../finish';

export type Options = OptionsOf<typeof regressions>;

export const STAR_LEVELS = { economics: [0.1, 0.05, 0.01], science: [0.05, 0.01, 0.001], none: [] };
const USUAL_DECIMALS = 3;
const MOST_DECIMALS = 8;

/** One column: an equation, with what its regression recorded. */
export interface Model extends Omit<Estimates, 'equations'> {
  number: string;
  outcome: Text;
  /** The name that the user gave it. */
  heading?: Text;
  isOfClasses: boolean;
  /** Without the controls. */
  terms: Term[];
  hasControls: boolean;
  hasRatios: boolean;
}

/** Enough for two digits of the smallest estimate or its error, so that no effect of a yuan or a gram shows as 0.000. */
function decimalsFor(terms: Term[]): number {
  const sizes = terms.map(({ b, se }) => Math.max(Math.abs(b), se || 0)).filter((size) => size > 0);
  return Math.min(MOST_DECIMALS, Math.max(USUAL_DECIMALS, 1 - Math.floor(Math.log10(Math.min(1, ...sizes)))));
}

function termCells({ b, se, t, p }: Term, isRatio: boolean, decimals: number, options: Options): [Cell, Cell] {
  if (Number.isNaN(b)) return [null, ''];
  const stars = '*'.repeat(STAR_LEVELS[options.stars].filter((level) => p < level).length);
  const value = isRatio ? Math.exp(b) : b;
  const beneath = {
    se: { value: isRatio ? value * se : se, format: 'number', decimals },
    t: { value: t, format: 'number', decimals: 2 },
    p: { value: p, format: 'p' },
  } as const;
  const test = beneath[options.beneath];
  return [
    { value, format: 'number', decimals, ...(stars && { pattern: `{0}${stars}` }) },
    Number.isFinite(test.value) ? { ...test, pattern: '({0})' } : '',
  ];
}

export function termLines(models: Model[], options: Options): Cell[][] {
  const byKey = [
    ...Map.groupBy(
      models.flatMap(({ terms }) => terms),
      ({ key }) => key,
    ),
  ];
  const titles = Map.groupBy(byKey, ([, [{ title }]]) => translate(title, 'en'));
  const found = models.map(({ terms }) => new Map(terms.map((term) => [term.key, term])));
  return byKey
    .toSorted(([a], [b]) => Number(a === CONSTANT_KEY) - Number(b === CONSTANT_KEY))
    .flatMap(([key, all]) => {
      const [{ title }] = all;
      const decimals = options.decimals ?? decimalsFor(all);
      const cells = models.map(({ hasRatios }, at): Cell[] => {
        const term = found[at].get(key);
        return term ? termCells(term, hasRatios, decimals, options) : ['', ''];
      });
      const label = titles.get(translate(title, 'en'))!.length > 1 ? qualified(title, key) : title;
      return [label, ''].map((own, line) => [own, ...cells.map((pair) => pair[line])]);
    });
}

/** A row that would say nothing of any model is left out. */
export function modelLines(models: Model[], options: Options): Cell[][] {
  const line = (label: Text, cellOf: (model: Model) => Cell, applies = true): Cell[][] => {
    const cells = models.map(cellOf);
    return applies && cells.some((cell) => cell !== '') ? [[label, ...cells]] : [];
  };
  const whether = (label: Text, holds: (model: Model) => boolean): Cell[][] =>
    line(label, (model) => message(holds(model) ? 'regressions.yes' : 'regressions.no'), models.some(holds));
  const figure = (name: keyof Model['fit'], format: 'integer' | 'number', decimals?: number): Cell[][] =>
    line(message(`regressions.row.${name}`), ({ fit }) =>
      fit[name] === undefined ? '' : { value: fit[name], format, decimals },
    );
  const decimals = options.decimals ?? USUAL_DECIMALS;
  return [
    ...whether(message('regressions.controls'), ({ hasControls }) => hasControls),
    ...[...new Set(models.flatMap(({ effects }) => effects))].flatMap((name) =>
      whether(message('regressions.row.effects', { name }), ({ effects }) => effects.includes(name)),
    ),
    ...whether(message('regressions.row.net'), ({ net }) => net !== undefined),
    ...line(
      message('regressions.row.winsorised'),
      ({ winsorised }) => (winsorised ? `${winsorised}%` : message('regressions.no')),
      models.some(({ winsorised }) => winsorised),
    ),
    ...line(
      message('regressions.row.kind'),
      ({ kind }) => message(`regressions.kind.${kind}`),
      models.some(({ kind }) => kind !== 'linear'),
    ),
    ...line(
      message('regressions.row.errors'),
      ({ errors }) => message(`regressions.errors.${errors}`),
      models.some(({ errors }) => errors === 'robust'),
    ),
    ...line(message('regressions.row.clusteredBy'), ({ clusters }) =>
      clusters ? message('tables.text', { text: clusters.names }) : '',
    ),
    ...line(message('regressions.row.clusters'), ({ clusters }) =>
      clusters ? { value: clusters.count, format: 'integer' } : '',
    ),
    ...figure('n', 'integer'),
    ...figure('events', 'integer'),
    ...(['r2', 'adjustedR2', 'withinR2', 'pseudoR2'] as const).flatMap((name) => figure(name, 'number', decimals)),
    ...figure('logLikelihood', 'number', 2),
  ];
}
