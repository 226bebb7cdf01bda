import { joinIndices, pick } from '@shared/arrays/indices';
import { dot, extent, indexOfLeast, mean, sequence, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { coupling } from '@shared/procedures/evaluation/coupling/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import { percentText, titleOf } from '../../common/tables';
import { numericColumns, onRows } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { checkOneRowEach } from '../axes';
import { completeRows, differInSize, layoutOf, resultMap } from '../by-period';
import { couplingBlocks, couplingReading, gradeName, GRADES, gradeOf, type Coupling } from './present';

/** A score of exactly 0 would make D 0, whatever the other systems. */
const RESCALED = { low: 0.01, span: 0.98 };

export const run: Procedure<typeof coupling> = (table, options, { tables, sourceRows, language }) => {
  const columns = numericColumns(table, options.variables);
  const { rows, leftOut } = completeRows(table, columns);
  const layout = layoutOf(table, options, rows);
  const { region, time, periods } = layout;
  if (region && time) checkOneRowEach(joinIndices(periods.map((period) => period.rows)), region, time);
  const ranges = columns.map(({ values }) => extent(pick(values, rows)));
  const isRescaled = options.rescale === 'always' || ranges.some(({ min, max }) => min < 0 || max > 1);
  const flat = columns.find((_, at) => isRescaled && ranges[at].min === ranges[at].max);
  if (flat) throw new UserError('coupling.constant', { name: flat.name });
  const systems = columns.map(({ values }, at) => {
    const { min, max } = ranges[at];
    return isRescaled ? values.map((value) => RESCALED.low + (RESCALED.span * (value - min)) / (max - min)) : values;
  });
  const given = options.weights ?? columns.map(() => 1);
  const weights = given.map((weight) => weight / sum(given));
  const perRow = (figure: (scores: number[]) => number): Float64Array =>
    onRows(
      sequence(rows.length, (at) => figure(systems.map((own) => own[rows[at]]))),
      rows,
      table.rowCount,
    );
  const c = perRow((scores) => Math.min(1, Math.exp(mean(scores.map(Math.log))) / mean(scores)) || 0);
  const t = perRow((scores) => dot(scores, weights));
  const d = c.map((own, row) => Math.sqrt(own * t[row]));
  const found: Coupling = {
    ...layout,
    titles: columns.map(titleOf),
    systems,
    c,
    t,
    d,
    lagging: perRow((scores) => (new Set(scores).size > 1 ? indexOfLeast(scores) : NaN)),
    nameOf: (row) => ((region ?? time) ? shownValue((region ?? time)!, row) : String(sourceRows[row] + 1)),
  };
  const taken = [...new Set(Array.from(rows, (row) => gradeOf(d[row])))].sort((a, b) => a - b);
  const map = resultMap({
    region,
    periods,
    boundaries: tables.boundaries,
    title: message('coupling.map'),
    legend: message('coupling.grade'),
    fill: { categories: taken.map(gradeName), palette: 'rising' },
    at: (row) => ({ value: d[row], category: taken.indexOf(gradeOf(d[row])) }),
  });
  const zeros = rows.filter((row) => c[row] === 0).length;
  const isUneven = !!region && differInSize(periods);
  const aside = { role: 'none' } as const;
  const valueLabels = GRADES.map((grade) => ({ value: grade, label: translate(gradeName(grade), language) }));
  return {
    blocks: couplingBlocks(found, map.blocks),
    measures: { n: rows.length, meanC: mean(pick(c, rows)), meanT: mean(pick(t, rows)), meanD: mean(pick(d, rows)) },
    methods: [
      ...leftOut,
      ...layout.leftOut,
      message(isRescaled ? 'coupling.methods.rescaled' : 'coupling.methods.asGiven'),
      message('coupling.methods.formulas', { count: columns.length, weights: weights.map(percentText) }),
      message('coupling.methods.grades'),
      ...(region && !time ? [message('composite.methods.ranked', { region: titleOf(region) })] : []),
      ...sentenceIf(!!region && !!time, 'coupling.methods.means', {
        region: region ? titleOf(region) : '',
        time: time ? titleOf(time) : '',
      }),
    ],
    reading: [...couplingReading(found), ...sentenceIf(isUneven, 'regional.uneven')],
    warnings: [
      ...leftOut,
      ...layout.leftOut,
      ...sentenceIf(isRescaled && options.rescale === 'auto', 'coupling.rescaled'),
      ...sentenceIf(zeros > 0, 'coupling.zeros', { count: zeros }),
      ...sentenceIf(isUneven, 'regional.fillGaps'),
      ...map.warnings,
    ],
    savedColumns: [
      ...Object.entries({ C: c, T: t, D: d }).map(([name, values]) =>
        numberColumn(name, values, { ...aside, caption: captionOf(`coupling${name}`) }),
      ),
      numberColumn('coupling_grade', d.map(gradeOf), {
        ...aside,
        caption: captionOf('couplingGrade'),
        level: 'ordinal',
        valueLabels,
      }),
    ],
  };
};
