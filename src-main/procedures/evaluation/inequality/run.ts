import { timesWeights } from '@main/core/algebra/design';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { inequality } from '@shared/procedures/evaluation/inequality/declaration';
import { periodInWords } from '@shared/structure/period-text';
import { weightsOf } from '@shared/structure/weights';
import { measuresOf, titleOf } from '../../common/tables';
import { columnsNamed, groupsOf, numericColumns } from '../../common/variables';
import { provinceAtlas } from '../../maps/atlas';
import { periodsNamed, spreadOut } from '../../maps/shown-periods';
import type { Procedure } from '../../procedure';
import { labelsOf } from '@shared/regions/match-regions';
import { checkOneRowEach } from '../axes';
import { completeRows, differInSize, layoutOf } from '../by-period';
import { gapsOf } from './gaps';
import { inequalityBlocks, inequalityReading } from './present';

const MOST_GROUPS = 40;
const DENSITIES = 5;

export const run: Procedure<typeof inequality> = (table, options) => {
  const [population] = numericColumns(table, options.population);
  const [group] = columnsNamed(table, options.group);
  const { rows, leftOut } = completeRows(table, [population, group].filter(Boolean));
  if (population && rows.some((row) => population.values[row] <= 0))
    throw new UserError('inequality.badPopulation', { name: population.name });
  const { region, time, periods, leftOut: undated } = layoutOf(table, options, rows);
  if (region && time && options.by.length > 0) for (const period of periods) checkOneRowEach(period.rows, region, time);
  const weights = population ? timesWeights(population.values, weightsOf(table)) : weightsOf(table);
  const groups = group && groupsOf(group, MOST_GROUPS);
  if (groups?.labels.length === 1) throw new UserError('inequality.oneGroup', { name: group.name });
  const named = time ? periodsNamed(periods, options.periods).map(({ label }) => label) : [];
  const subjects = numericColumns(table, options.variables).map((column) => ({
    column,
    time,
    groups: groups?.labels ?? [],
    gaps: gapsOf(column, periods, weights, groups),
  }));
  const gappy = subjects.filter(({ column }) => rows.some((row) => Number.isNaN(column.values[row])));
  const uneven = subjects.filter(({ gaps }) => region && differInSize(gaps));
  const passedOver = subjects.flatMap(({ column, gaps }) => {
    const lacking = periods.filter(({ label }) => !gaps.some((gap) => gap.label === label));
    return sentenceIf(lacking.length > 0, 'inequality.methods.passedOver', {
      name: titleOf(column),
      periods: lacking.map(({ label }) => periodInWords(label)),
    });
  });
  const notes = [
    ...leftOut,
    ...undated,
    ...sentenceIf(gappy.length > 0, 'inequality.methods.gaps', { names: gappy.map(({ column }) => titleOf(column)) }),
    ...passedOver,
  ];
  const incomparable = sentenceIf(uneven.length > 0, 'regional.uneven');
  const canZone = !group && region && options.by.length === 1 && provinceAtlas(labelsOf(region));
  return {
    blocks: subjects.flatMap((subject) =>
      inequalityBlocks(
        subject,
        named.length > 0
          ? subject.gaps.filter(({ label }) => named.includes(label))
          : spreadOut(subject.gaps, DENSITIES),
      ),
    ),
    measures: measuresOf(
      subjects.map(({ column, gaps }) => {
        const { rows: own, parts, ...figures } = gaps.at(-1)!;
        return [column.name, { n: own.length, ...figures, ...parts }];
      }),
    ),
    methods: [
      ...notes,
      ...sentenceIf(!!time, 'regional.byPeriod', { time: time ? titleOf(time) : '' }),
      ...(population
        ? [message('inequality.methods.population', { name: titleOf(population) })]
        : sentenceIf(!weights, 'inequality.methods.unweighted')),
      ...(groups ? [message('inequality.methods.groups', { name: titleOf(group), groups: groups.labels })] : []),
      message('inequality.methods.density'),
    ],
    reading: [...subjects.flatMap(inequalityReading), ...incomparable],
    warnings: [...notes, ...sentenceIf(uneven.length > 0, 'regional.fillGaps')],
    next: canZone
      ? [
          {
            about: message('inequality.addZones'),
            procedure: 'region',
            options: { variables: options.by, add: ['four-regions'] },
          },
        ]
      : undefined,
  };
};
