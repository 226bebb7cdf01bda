import { UserError } from '@shared/errors';
import { statistics } from '@shared/formula/statistics';
import { isMissingAt } from '@shared/formula/vector';
import { message, sentenceIf } from '@shared/locales/text';
import type { match } from '@shared/procedures/transforms/match/declaration';
import { classNamed, eventClass, namedClass } from '@shared/structure/event-class';
import { captionOf } from '@shared/table/captions';
import { groupRows } from '@shared/table/row-order';
import { caseRows } from '@shared/table/rows';
import { cellAt, numberColumn, type Column } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanColumns, cleanNumbers, shownValue } from '../groups';
import { keepRows } from '../leave-out';
import { namerAvoiding } from '../new-columns';
import { RecordTable } from '../record';
import { ControlPool } from './control-pool';

/** The rows with the value named; if none is named, those with the event among two values. */
function caseGroup(group: Column, rows: Int32Array, named: string): Int32Array {
  const groups = groupRows(rows, [group]);
  const classes = groups.map((members) => namedClass(group, cellAt(group, members[0]), members.length));
  const chosen = named ? classNamed(classes, named) : groups.length === 2 ? eventClass(classes) : -1;
  if (chosen >= 0) return groups[chosen];
  throw new UserError('matching.whichCases', {
    name: group.name,
    values: classes.slice(0, 50).map(({ label }) => label),
  });
}

export const run: Procedure<typeof match> = (table, options) => {
  const [group, ...exact] = cleanColumns(table, [...options.group, ...options.by]);
  const [size] = cleanNumbers(table, options.size);
  const sizes = size.values;
  const usable = caseRows(table).filter((row) => [group, size, ...exact].every((column) => !isMissingAt(column, row)));
  if (usable.length === 0) throw new UserError('cases.none');
  const cases = caseGroup(group, usable, options.case.trim());
  const isCase = new Uint8Array(table.rowCount);
  for (const row of cases) isCase[row] = 1;

  const sets = new Float64Array(table.rowCount).fill(NaN);
  const controlCounts = new Int32Array(table.rowCount);
  let setCount = 0;
  for (const stratum of groupRows(usable, exact)) {
    const pool = new ControlPool(
      stratum.filter((row) => !isCase[row]),
      sizes,
    );
    // The largest go first, since large controls are the scarcest; and every case gets one before any gets two.
    const waiting = stratum.filter((row) => isCase[row]).sort((a, b) => sizes[b] - sizes[a]);
    for (let round = 0; round < options.ratio; round++) {
      for (const row of waiting) {
        const tolerance = options.tolerance === null ? Infinity : (Math.abs(sizes[row]) * options.tolerance) / 100;
        const control = pool.draw(sizes[row], tolerance);
        if (control === undefined) continue;
        if (controlCounts[row]++ === 0) sets[row] = ++setCount;
        sets[control] = sets[row];
      }
    }
  }
  if (setCount === 0) throw new UserError('matching.none');

  const isMatched = (row: number): boolean => !Number.isNaN(sets[row]);
  const controls = usable.filter((row) => !isCase[row]);
  const balance = new RecordTable('balance', 'matching.balance', {
    group: 'group',
    rows: message('transform.rows'),
    mean: 'mean',
    sd: 'sd',
  });
  for (const [label, rows] of [
    ['matching.allCases', cases],
    ['matching.allControls', controls],
    ['matching.matchedCases', cases.filter(isMatched)],
    ['matching.matchedControls', controls.filter(isMatched)],
    ['matching.allMatched', usable.filter(isMatched)],
  ] as const) {
    const values = Float64Array.from(rows, (row) => sizes[row]);
    balance.add(() => ({
      group: message(label),
      rows: rows.length,
      mean: statistics.mean(values),
      sd: statistics.sd(values),
    }));
  }

  const columns = [
    numberColumn(namerAvoiding(table.columns)('matched_set'), sets, {
      level: 'nominal',
      role: 'id',
      caption: captionOf('matched_set'),
    }),
  ];
  const done =
    options.action === 'mark'
      ? { reading: [], change: { columns } }
      : keepRows(table, options.action, isMatched, columns);
  const measures = { cases: setCount, controls: controls.filter(isMatched).length };
  const short = cases.filter((row) => controlCounts[row] < options.ratio).length;
  const summary = {
    ...measures,
    value: shownValue(group, cases[0]),
    group: titleOf(group),
    size: titleOf(size),
    name: columns[0].name,
  };
  return {
    ...done,
    blocks: balance.blocks(),
    methods: [
      message('matching.methods.cases', { group: summary.group, value: summary.value }),
      ...sentenceIf(exact.length > 0, 'matching.methods.exact', { names: exact.map(titleOf) }),
      ...sentenceIf(options.tolerance !== null, 'matching.methods.tolerance', { tolerance: String(options.tolerance) }),
      message(`matching.methods.${options.action}`),
    ],
    reading: [message('matching.done', summary), ...done.reading],
    measures,
    warnings: sentenceIf(short > 0, 'matching.short', {
      count: short,
      ratio: options.ratio,
      none: cases.length - setCount,
    }),
  };
};
