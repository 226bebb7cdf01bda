import type { Errors, JointTest } from '@main/core/statistics/covariance';
import { message, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Block, Cell } from '@shared/output/blocks';
import { CONSTANT_KEY, type Estimates } from '@shared/output/records';
import { starred } from '@shared/output/stars';
import type { EquationOptions } from '@shared/procedures/regression/equation-options';
import { keyedTable, under } from '../common/tables';
import { modelsTable } from '../tables/regressions/run';
import { orBlank } from './classical';
import type { EquationSample, FittedEquation } from './equations';
import { errorSentences } from './inference';
import { limitsOf } from './net-report';

export interface Gain extends JointTest {
  r2: number;
}

/** What each equation adds to the one before it, whose terms it begins with. */
export const gainsOf = (fits: FittedEquation[]): Gain[] =>
  fits.map(({ r2, testFrom }, at) => ({
    r2: r2 - (fits[at - 1]?.r2 ?? 0),
    ...testFrom(fits[at - 1]?.terms.length ?? 0),
  }));

function estimatesOf({ n, effects, clusterNames }: EquationSample, fits: FittedEquation[], errors: Errors): Estimates {
  const clusters = typeof errors === 'object' ? { names: clusterNames, count: errors.count } : undefined;
  return {
    kind: 'linear',
    equations: fits.map(({ outcome, terms, coefficients, constant, r2, adjustedR2 }) => {
      const title = translate(outcome.term.title, 'en');
      const tests = [...coefficients, ...(constant ? [constant] : [])];
      return {
        outcome: title,
        terms: tests.map(({ b, se, t, p }, place) => ({
          ...(terms[place]?.term ?? { key: CONSTANT_KEY, title: message('regressions.constant') }),
          b,
          se,
          t,
          p,
        })),
        sample: { heading: title, clusters, fit: constant ? { n, r2, adjustedR2 } : { n, withinR2: r2 } },
      };
    }),
    fit: { n },
    errors: typeof errors === 'object' ? 'clustered' : errors,
    clusters,
    effects,
  };
}

function coefficientTable(fits: FittedEquation[]): Block {
  return keyedTable(
    'coefficients',
    'classical.coefficients',
    {
      model: message('regressions.row.kind'),
      term: 'variable',
      figures: ['b', 'se', 'beta', 't'],
      p: 'p',
      limits: under('stat.interval', 'lower', 'upper'),
    },
    fits.flatMap(({ terms, coefficients }, at) =>
      coefficients.map((own, place) => ({
        model: place ? '' : `(${at + 1})`,
        term: terms[place].term.title,
        figures: [own.b, own.se, own.beta, own.t].map(orBlank),
        p: orBlank(own.p),
        limits: Object.values(limitsOf(own)).map(orBlank),
      })),
    ),
  );
}

const changeTable = (fits: FittedEquation[], gains: Gain[]): Block =>
  keyedTable(
    'changes',
    'classical.summary',
    {
      model: message('regressions.row.kind'),
      fit: fits[0].constant
        ? ['r2', 'adjustedR2']
        : (['withinR2', 'adjustedWithinR2'] as const).map((name) => ({
            label: message(`equations.${name}`),
            format: 'score' as const,
          })),
      gain: { label: 'ΔR²', format: 'score', group: message('equations.change') },
      test: under('equations.change', 'f', 'df1', 'df2', 'p'),
    },
    fits.map(({ r2, adjustedR2 }, at) => {
      const { f, df1, df2, p } = gains[at];
      return {
        model: `(${at + 1})`,
        fit: [r2, adjustedR2],
        gain: gains[at].r2,
        test: [f, df1, df2, p].map(orBlank),
      };
    }),
  );

/** The equations side by side as a paper prints them, and then in full. */
export function presentEquations(
  sample: EquationSample,
  { fits, errors }: { fits: FittedEquation[]; errors: Errors },
  options: EquationOptions,
  title: Text,
  gains?: Gain[],
): { table: Block; details: Block[]; estimates: Estimates; methods: Message[] } {
  const estimates = estimatesOf(sample, fits, errors);
  const statistic = ({ f, p }: JointTest): Cell => (Number.isNaN(f) ? '' : starred(f, p, 3));
  const later = (cellOf: (gain: Gain) => Cell): Cell[] => gains!.map((gain, at) => (at ? cellOf(gain) : ''));
  const footer: Cell[][] = [
    ['F', ...fits.map(({ testFrom }) => statistic(testFrom(0)))],
    ...(gains
      ? [
          ['ΔR²', ...later(({ r2 }) => ({ value: r2, format: 'number', decimals: 3 }))],
          ['ΔF', ...later(statistic)],
        ]
      : []),
  ];
  return {
    table: modelsTable(estimates, title, { stars: 'science' }, footer),
    details: [...(gains ? [changeTable(fits, gains)] : []), coefficientTable(fits)],
    estimates,
    methods: [...sample.methods, ...errorSentences(errors, { ...sample, errors: options.errors })],
  };
}
