import type { Adequacy, Factors } from '@main/core/statistics/factors';
import { dot, indexOfGreatest } from '@shared/arrays/numbers';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { factor } from '@shared/procedures/reduction/factor/declaration';
import { keyedTable, labelled, tableBlock, under, type Heading } from '../../common/tables';

const MOST = { variables: 300, correlated: 40, unfolded: 60, scree: 50, plotted: 60, named: 3 };
/** Points of the loading plot that are closer than this share a label. */
const CLOSE = 0.12;

export interface FactorReport {
  names: string[];
  eigenvalues: number[];
  factors: Factors;
  caseCount: number;
  options: OptionsOf<typeof factor>;
}

export const factorName = (index: number): string => `F${index + 1}`;
export const isRotated = ({ factors, options }: FactorReport): boolean =>
  options.rotation !== 'none' && factors.pattern.length > 1;

/** For each variable, the factor that it loads on most. */
export function homeFactors({ pattern }: Factors): number[] {
  return pattern[0].map((_, variable) => indexOfGreatest(pattern.map((loadings) => Math.abs(loadings[variable]))));
}

/** Of very many variables, those that the factors explain best. */
function listedVariables({ names, factors, options }: FactorReport): number[] {
  const { communalities, pattern } = factors;
  const listed = [...names.keys()].sort((a, b) => communalities[b] - communalities[a]).slice(0, MOST.variables);
  const homes = homeFactors(factors);
  const size = (variable: number): number => Math.abs(pattern[homes[variable]][variable]);
  return listed.sort((a, b) => (options.sort ? homes[a] - homes[b] || size(b) - size(a) : a - b));
}

function varianceTable(report: FactorReport): Block {
  const { names, eigenvalues, factors } = report;
  const shares = (variances: number[]): ((index: number) => Cell[]) => {
    let running = 0;
    const cells = variances.map((variance) => [
      variance,
      variance / names.length,
      (running += variance) / names.length,
    ]);
    return (index) => cells[index] ?? ['', '', ''];
  };
  const three = (group: MessageKey): Heading[] => under(group, 'total', 'ofVariance', 'cumulative');
  const sums = factors.unrotated.map((loadings) => dot(loadings, loadings));
  const [initial, extracted, rotated] = [eigenvalues, sums, factors.variances].map(shares);
  return keyedTable(
    'variance',
    'factor.variance',
    {
      factor: 'factor',
      initial: three('factor.initial'),
      extracted: three('factor.extractionSums'),
      // Correlated factors share variance, so their sums do not add up.
      rotated: three('factor.rotationSums').slice(0, !isRotated(report) ? 0 : factors.correlations ? 1 : 3),
    },
    eigenvalues.map((_, i) => ({ factor: i + 1, initial: initial(i), extracted: extracted(i), rotated: rotated(i) })),
    { notes: [message('stat.casesNote', { count: report.caseCount })] },
  );
}

/** The labels of points that lie close together would overlap, so the first point of each such group shows them all. */
function sharedLabels(names: string[], [x, y]: number[][]): string[] {
  const groups = new Map<number, string[]>();
  names.forEach((name, variable) => {
    const leader =
      [...groups.keys()].find((other) => Math.hypot(x[other] - x[variable], y[other] - y[variable]) < CLOSE) ??
      variable;
    groups.set(leader, [...(groups.get(leader) ?? []), name]);
  });
  return names.map((_, variable) => {
    const own = groups.get(variable) ?? [];
    return own.slice(0, MOST.named).join(', ') + (own.length > MOST.named ? ` +${own.length - MOST.named}` : '');
  });
}

function charts({ names, eigenvalues, factors: { pattern } }: FactorReport, limit: number): Block[] {
  const drawn = eigenvalues.slice(0, MOST.scree);
  const scree: Block = {
    type: 'chart',
    id: 'scree',
    title: message('factor.scree'),
    x: { title: message('stat.factor') },
    y: { title: message('stat.eigenvalue') },
    series: [{ mark: 'line-points', x: drawn.map((_, index) => index + 1), y: drawn }],
    guides: [{ along: 'y', at: limit }],
  };
  if (pattern.length < 2 || names.length > MOST.plotted) return [scree];
  return [
    scree,
    {
      type: 'chart',
      id: 'loading-plot',
      title: message('factor.loadingPlot'),
      x: { title: factorName(0), range: [-1.4, 1.4] },
      y: { title: factorName(1), range: [-1.15, 1.15] },
      series: [{ mark: 'points', x: pattern[0], y: pattern[1], labels: sharedLabels(names, pattern) }],
      guides: [
        { along: 'x', at: 0 },
        { along: 'y', at: 0 },
      ],
    },
  ];
}

/** In the order in which SPSS prints them. */
export function factorBlocks(
  report: FactorReport,
  matrix: Float64Array[] | undefined,
  adequacy: Adequacy | undefined,
  limit: number,
): Block[] {
  const { names, factors, options } = report;
  const { pattern, correlations } = factors;
  const listed = listedVariables(report);
  const headings = pattern.map((_, index) => labelled(factorName(index)));
  const cut = sentenceIf(listed.length < names.length, 'factor.someVariables', {
    count: listed.length,
    total: names.length,
  });
  const folded = listed.length > MOST.unfolded;
  const byVariable = (id: string, title: MessageKey, lists: number[][], hideBelow: number, more = {}): Block =>
    tableBlock(
      id,
      title,
      ['variable', ...headings.map((heading) => ({ ...heading, decimals: 3 }))],
      listed.map((variable) => [
        names[variable],
        ...lists.map((list) => (Math.abs(list[variable]) < hideBelow ? '' : list[variable])),
      ]),
      {
        notes: [...cut, ...sentenceIf(hideBelow > 0, 'factor.hidden', { limit: String(hideBelow) })],
        folded,
        ...more,
      },
    );
  const byFactor = (id: string, title: MessageKey, lines: number[][], more = {}): Block =>
    tableBlock(
      id,
      title,
      ['factor', ...headings],
      lines.map((_, i) => [factorName(i), ...lines.map((line) => line[i])]),
      more,
    );
  const { hideBelow } = options;
  const [scree, ...plots] = charts(report, limit);
  const rotation = correlations
    ? [
        byVariable('rotated', 'factor.pattern', pattern, hideBelow),
        byVariable('structure', 'factor.structure', factors.structure, hideBelow),
        byFactor('factor-correlations', 'factor.correlations', correlations),
      ]
    : [
        byVariable('rotated', 'factor.rotated', pattern, hideBelow),
        byFactor('transformation', 'factor.transformation', factors.mixtures, { folded: true }),
      ];
  return [
    ...(matrix && names.length <= MOST.correlated
      ? [
          tableBlock(
            'correlations',
            'factor.matrix',
            ['', ...names].map(labelled),
            matrix.map((line, i) => [names[i], ...Array.from(line, (r, j) => (i === j ? 1 : r))]),
            { folded: true },
          ),
        ]
      : []),
    ...(adequacy
      ? [
          keyedTable('kmo', 'factor.kmo', { kmo: 'kmo', bartlett: under('factor.bartlett', 'chiSquare', 'df', 'p') }, [
            { kmo: adequacy.kmo, bartlett: [adequacy.chiSquare, adequacy.df, adequacy.p] },
          ]),
        ]
      : []),
    keyedTable(
      'communalities',
      'factor.communalities',
      { name: 'variable', initial: 'initial', extraction: 'extraction', msa: adequacy !== undefined && 'msa' },
      listed.map((variable) => ({
        name: names[variable],
        initial: factors.initialCommunalities[variable],
        extraction: factors.communalities[variable],
        msa: adequacy?.msa[variable] ?? '',
      })),
      { notes: cut, folded },
    ),
    varianceTable(report),
    scree,
    byVariable(
      'loadings',
      options.extraction === 'components' ? 'factor.componentMatrix' : 'factor.factorMatrix',
      factors.unrotated,
      hideBelow,
    ),
    ...(isRotated(report) ? rotation : []),
    ...plots,
    byVariable('score-coefficients', 'factor.scoreCoefficients', factors.scoreWeights, 0, { folded: true }),
  ];
}
