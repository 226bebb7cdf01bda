import { INFLUENCE_MEASURES, influenceLimits, isInfluential, type Influence } from '@main/core/statistics/influence';
import { sortedPresent } from '@main/core/statistics/summary';
import { ascendingOrder } from '@shared/arrays/ascending';
import { indices, thinned } from '@shared/arrays/indices';
import { message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type Column } from '@shared/table/table';
import { keyedTable } from '../../common/tables';
import { onRows } from '../../common/variables';
import { quantilePlot } from '../../descriptives/normality/run';

const MOST = { listed: 30, points: 2000 };

export interface Casewise {
  influence: Influence;
  residuals: Float64Array;
  /** The table's row behind each case, and its row in the user's data. */
  rows: Int32Array;
  sourceRows: Int32Array;
  /** The numbers of cases and of coefficients. */
  n: number;
  termCount: number;
}

export function casewiseBlocks({ influence, residuals, rows, sourceRows, n, termCount }: Casewise): Block[] {
  const { cook, leverage, covratio, studentised, standardised } = influence;
  const limits = influenceLimits(n, termCount);
  // A weighted row is listed once, though it may have been parted into its cases.
  const byCook = ascendingOrder(cook)
    .reverse()
    .filter((at) => sourceRows[rows[at]] !== sourceRows[rows[at] - 1]);
  const flagged = byCook.filter((at) =>
    INFLUENCE_MEASURES.some((measure) => isInfluential(influence, measure, limits[measure], at)),
  );
  const drawn = [...new Set([...byCook.subarray(0, MOST.listed), ...thinned(indices(rows.length), MOST.points)])];
  const sorted = sortedPresent(standardised);
  if (byCook.length === 0 || sorted.length < 3) return [];
  return [
    keyedTable(
      'influential',
      'regression.influential',
      {
        row: 'row',
        residual: 'residual',
        studentised: 'studentised',
        leverage: 'leverage',
        cook: 'cook',
        covratio: 'covratio',
      },
      Array.from(flagged.subarray(0, MOST.listed), (at) => ({
        row: String(sourceRows[rows[at]] + 1),
        residual: residuals[at],
        studentised: studentised[at],
        leverage: leverage[at],
        cook: cook[at],
        covratio: covratio[at],
      })),
      { notes: [message('regression.influentialNote', { ...limits, count: flagged.length, most: MOST.listed })] },
    ),
    {
      type: 'chart',
      id: 'leverage',
      title: message('regression.leverageChart'),
      x: { title: message('stat.leverage') },
      y: { title: message('stat.studentised') },
      series: [
        {
          mark: 'points',
          x: drawn.map((at) => leverage[at]),
          y: drawn.map((at) => studentised[at]),
          rows: drawn.map((at) => sourceRows[rows[at]]),
        },
      ],
      guides: [
        { along: 'x', at: limits.leverage },
        { along: 'y', at: 2 },
        { along: 'y', at: -2 },
      ],
    },
    quantilePlot('residual-qq', message('stat.residual'), message('stat.standardisedResidual'), sorted),
  ];
}

export function casewiseColumns({ influence, residuals, rows, sourceRows }: Casewise): Column[] {
  const { cook, leverage, covratio, studentised } = influence;
  const columns = { residual: residuals, studentised_residual: studentised, leverage, cooks_distance: cook, covratio };
  return Object.entries(columns).map(([name, values]) =>
    numberColumn(name, onRows(values, rows, sourceRows.length), { role: 'none', caption: captionOf(name) }),
  );
}
