import type { JointTest } from '@main/core/statistics/covariance';
import { student975 } from '@main/core/statistics/distributions';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import { CONSTANT_KEY, type Estimates, type Term } from '@shared/output/records';
import { keyedTable, tableBlock, titleOf, under } from '../../common/tables';
import type { Diagnosis, Estimate } from './estimate';
import type { Options, Variables } from './sample';

/** The whole sample comes first, and then each subgroup. */
export interface Fitted extends Estimate {
  group?: string;
}

const FIGURES = ['r2', 'r2Within', 'r2WithinNetOfTime', 'r2Between', 'r2Overall', 'sigmaU', 'sigmaE', 'theta'] as const;
const KINDS = { pooled: 'linear', fixed: 'fixed', 'two-way': 'fixed', random: 'random' } as const;

export const sampleName = ({ group }: Fitted): Text => group ?? message('panel.all');

/** Those that could be estimated, and the constant. */
function termsOf({ sample, coefficients, constant }: Estimate): (Term & { df: number })[] {
  return [
    ...sample.terms.map((term, place) => ({ ...term, ...coefficients[place] })).filter(({ b }) => !Number.isNaN(b)),
    { key: CONSTANT_KEY, title: message('regressions.constant'), ...constant },
  ];
}

export function estimatesOf(
  fits: Fitted[],
  { target, unit, time, cluster }: Variables,
  { effects, errors, winsorise }: Options,
): Estimates {
  const described = ({ sample, figures }: Fitted): Pick<Estimates, 'fit' | 'clusters'> => ({
    fit: { n: sample.y.length, ...(effects === 'pooled' ? { r2: figures.r2 } : { withinR2: figures.r2Within }) },
    clusters: errors === 'clustered' ? { names: [titleOf(cluster)], count: sample.clusters.count } : undefined,
  });
  return {
    kind: KINDS[effects],
    equations: fits.map((fit) => ({
      outcome: titleOf(target),
      terms: termsOf(fit).map(({ df: _df, ...term }) => term),
      sample: fits.length > 1 ? { heading: sampleName(fit), ...described(fit) } : undefined,
    })),
    ...described(fits[0]),
    errors,
    winsorised: winsorise || undefined,
    effects: { fixed: [unit], 'two-way': [unit, time], pooled: [], random: [] }[effects].map(titleOf),
  };
}

export function coefficientTable(fits: Fitted[]): Block {
  return keyedTable(
    'coefficients',
    'panel.coefficients',
    {
      sample: fits.length > 1 && message('panel.sample'),
      title: 'variable',
      b: 'b',
      se: 'se',
      t: 't',
      df: 'df',
      p: 'p',
      interval: under('stat.interval', 'lower', 'upper'),
    },
    fits.flatMap((fit) =>
      termsOf(fit).map((term) => ({
        ...term,
        sample: sampleName(fit),
        interval: [-1, 1].map((side) => term.b + side * student975(term.df) * term.se),
      })),
    ),
  );
}

export function summaryTable(fits: Fitted[]): Block {
  const line = (label: Text, cellOf: (fit: Fitted) => Cell | undefined): Cell[][] => {
    const cells = fits.map(cellOf);
    return cells.every((cell) => cell === undefined) ? [] : [[label, ...cells.map((cell) => cell ?? null)]];
  };
  return tableBlock(
    'summary',
    'panel.summary',
    [
      'statistic',
      ...fits.map((fit) => (fits.length > 1 ? { label: sampleName(fit), format: 'mixed' as const } : 'value')),
    ],
    [
      ...line(message('stat.n'), ({ sample }) => sample.y.length),
      ...line(message('panel.units'), ({ sample }) => sample.units.count),
      ...line(message('panel.periods'), ({ sample }) => sample.periods.count),
      ...FIGURES.flatMap((name) => line(message(`panel.figure.${name}`), ({ figures }) => figures[name])),
      ...line(message('panel.joint'), ({ joint }) => joint.f),
      ...line(message('stat.df2'), ({ joint }) => joint.df2),
      ...line(message('stat.p'), ({ joint }) => ({ value: joint.p, format: 'p' })),
    ],
    {
      notes: sentenceIf(
        fits.some(({ joint }) => Number.isNaN(joint.f) && joint.p >= 0),
        'panel.note.bonferroni',
      ),
    },
  );
}

export function testTable({ units, periods, hausman, mundlak }: Diagnosis): Block[] {
  const tests: [name: 'units' | 'periods' | 'hausman' | 'mundlak', test?: Omit<JointTest, 'df2'> & { df2: Cell }][] = [
    ['units', units],
    ['periods', periods],
    ['hausman', hausman && { f: hausman.chiSquare, df1: hausman.df, df2: '', p: hausman.p }],
    ['mundlak', mundlak],
  ];
  const rows = tests.flatMap(([name, test]) => (test ? [{ ...test, name: message(`panel.test.${name}`) }] : []));
  const notes = [
    ...sentenceIf(!!hausman, 'panel.note.hausman'),
    ...sentenceIf(hausman?.isPositiveDefinite === false, 'panel.note.indefinite'),
  ];
  const columns = {
    name: message('panel.test'),
    f: 'statistic',
    df1: 'df1',
    df2: { label: message('stat.df2'), format: 'mixed' },
    p: 'p',
  } as const;
  return rows.length > 0 ? [keyedTable('tests', 'panel.tests', columns, rows, { notes })] : [];
}
