import { timesWeights } from '@main/core/algebra/design';
import { quantileOfSorted, sortedPresent } from '@main/core/statistics/summary';
import { ALTMAN, altmanScores } from '@main/modelling/learners/classical/discriminant';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Cell } from '@shared/output/blocks';
import { weightsOf } from '@shared/structure/weights';
import { captionOf } from '@shared/table/captions';
import { columnNamed, numberColumn, type Table } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { stripPlot } from '../../common/score-plots';
import { labelled, tableBlock, titleOf } from '../../common/tables';
import { groupsOf, numericColumns } from '../../common/variables';
import type { Outcome } from '../../procedure';
import { equationLine } from '../classical';

const ZONES = ['distress', 'grey', 'safe'] as const;
/** Working capital and yearly earnings cannot usually exceed total assets, so larger values are percentages. */
const SHARES_OF_ASSETS = [0, 2];

/** The scores and zones, which need no known outcome. */
export function altmanZones(table: Table, inputs: string[], target: string[], sourceRows: Int32Array): Outcome {
  const ratios = numericColumns(table, inputs);
  if (ratios.some(isCategorical)) throw new UserError('discriminant.needsRatios');
  const large = SHARES_OF_ASSETS.map((place) => ratios[place]).find(
    ({ values }) => quantileOfSorted(sortedPresent(values.map(Math.abs)), 0.5) > 1,
  );
  if (large) throw new UserError('discriminant.percentages', { name: large.name });
  const scores = altmanScores(ratios.map(({ values }) => values));
  const [low, high] = ALTMAN.zones;
  const zones = scores.map((score) => (Number.isNaN(score) ? NaN : 1 + Number(score >= low) + Number(score > high)));
  const groups = target.length > 0 ? groupsOf(columnNamed(table, target[0])) : undefined;
  const weights = weightsOf(table);
  const count = (zone: number, group?: number): number =>
    sum(
      timesWeights(
        zones.map((own, row) => Number(own === zone + 1 && (group === undefined || groups?.values[row] === group))),
        weights,
      ),
    );
  const [distress, grey, safe] = ZONES.map((_, zone) => count(zone));
  const unscored = zones.filter(Number.isNaN).length;
  if (unscored === table.rowCount) throw new UserError('cases.none');
  const labels = groups?.labels ?? [];
  const strip = stripPlot({ title: 'Z', values: scores }, { groups, sourceRows });
  return {
    blocks: [
      {
        type: 'equation',
        id: 'equation',
        title: message('discriminant.method.altman'),
        lines: [equationLine('Z', [...ALTMAN.weights, 0], ratios.map(titleOf)).replace('0 + ', '')],
        notes: [message('discriminant.needsRatios')],
      },
      tableBlock(
        'zones',
        'discriminant.zones',
        [labelled(''), ...labels.map(labelled), 'total'],
        ZONES.map((name, zone): Cell[] => [
          message(`discriminant.zone.${name}`),
          ...labels.map((_, group) => count(zone, group)),
          count(zone),
        ]),
      ),
      { ...strip, guides: ALTMAN.zones.map((at) => ({ along: 'x', at })) },
    ],
    measures: { distress, grey, safe },
    warnings: sentenceIf(unscored > 0, 'discriminant.unscored', { count: unscored }),
    methods: [message('discriminant.altmanMethod')],
    reading: [message('discriminant.zoneReading', { distress, grey, safe })],
    savedColumns: [
      numberColumn('z_score', scores, { caption: captionOf('z_score') }),
      numberColumn('zone', zones, {
        caption: captionOf('zone'),
        role: 'none',
        level: 'ordinal',
        valueLabels: [`Z < ${low}`, `${low} ≤ Z ≤ ${high}`, `Z > ${high}`].map((label, zone) => ({
          value: zone + 1,
          label,
        })),
      }),
    ],
  };
}
