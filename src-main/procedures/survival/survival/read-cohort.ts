import { countsOf, pickCases, type FollowUp } from '@main/core/survival/follow-up';
import { measuredField } from '@main/modelling/model-frame';
import { classesIn } from '@main/modelling/decision-rule';
import { categoryField, type Field } from '@main/modelling/field';
import { indices } from '@shared/arrays/indices';
import { indexOfGreatest } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable } from '@shared/output/tables';
import type { OptionsOf } from '@shared/procedures/declaration';
import { chosenMethod, type survival } from '@shared/procedures/survival/survival/declaration';
import { dependenceOf } from '@shared/structure/dependence';
import { classNamed, eventsOfFollowUp, typedValues } from '@shared/structure/event-class';
import { weightsOf } from '@shared/structure/weights';
import { rowsWhere } from '@shared/table/rows';
import { columnNamed, type Column, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';

export type Options = OptionsOf<typeof survival>;

const MOST_LISTED = 20;

function readEvents(column: Column, typed: string): { event: Float64Array; meanings: string[] } {
  const field = categoryField(column);
  const classes = classesIn(field, indices(field.values.length));
  const details = { name: column.name, values: classes.slice(0, MOST_LISTED).map(({ label }) => label) };
  const wanted = typedValues(classes, typed);
  const absent = wanted.find((value) => classNamed(classes, value) < 0);
  if (absent) throw new UserError('survival.noSuchValue', { ...details, value: absent });
  const happened =
    wanted.length > 0
      ? [...classes.keys()].filter((at) => wanted.some((value) => classNamed([classes[at]], value) === 0))
      : eventsOfFollowUp(column, classes);
  if (!happened) throw new UserError('survival.whichEvent', details);
  return {
    event: field.values.map((position) => (Number.isNaN(position) ? NaN : Number(happened.includes(position)))),
    meanings: happened.map((at) => classes[at].label),
  };
}

/** The numbers by which errors are clustered, if they are, and the sentence that says so. */
function readUnits(
  table: Table,
  rows: Int32Array,
  options: Options,
): Pick<Followed, 'unit' | 'methods'> & { unitCount?: number } {
  const { errors, group, inputs } = options;
  if (errors === 'robust') {
    if (table.structure?.weight !== undefined) throw new UserError('survival.robustWeighted');
    return { unit: Float64Array.from(indices(table.rowCount)), methods: [message('survival.methods.robust')] };
  }
  const dependence = dependenceOf(table, rows);
  // Units that are themselves compared leave nothing to vary between them.
  const compared = [...group, ...(chosenMethod(options) === 'km' ? [] : inputs)];
  if (
    errors !== 'classical' &&
    dependence.kind === 'units' &&
    !dependence.unit.every((name) => compared.includes(name))
  ) {
    const { unit, units, count } = dependence;
    const titles = unit.map((name) => titleOf(columnNamed(table, name)));
    return {
      unit: Float64Array.from(units),
      unitCount: count,
      methods: [message('survival.methods.clustered', { unit: titles, count })],
    };
  }
  if (errors === 'clustered') throw new UserError('survival.noUnits');
  return { methods: [] };
}

export interface Followed extends FollowUp {
  timeField: Field;
  /** The rows that are analysed. */
  rows: Int32Array;
  events: number;
  caseSummary: TableBlock;
  methods: Message[];
  warnings: Message[];
}

/** Times and events by table row, and the rows that have both and every one of `required`. */
export function readFollowUp(table: Table, options: Options, required: Field[]): Followed {
  const timeField = measuredField(columnNamed(table, options.time[0]));
  const { name, values: time } = timeField;
  const negative = time.find((value) => value < 0);
  if (negative) throw new UserError('survival.negativeTime', { name, value: negative });
  const outcome = columnNamed(table, options.event[0]);
  const { event, meanings } = readEvents(outcome, options.eventValue);
  const fields = [timeField, { name: options.event[0], values: event }, ...required];
  const rows = rowsWhere(table.rowCount, (row) => fields.every(({ values }) => !Number.isNaN(values[row])));
  if (rows.length < Math.min(2, table.rowCount)) {
    const gaps = fields.map(({ values }) => values.filter(Number.isNaN).length);
    throw new UserError('stat.tooFewComplete', {
      count: rows.length,
      name: fields[indexOfGreatest(gaps)].name,
    });
  }
  const weight = weightsOf(table);
  const { n: count, events } = countsOf(pickCases({ time, event, weight }, rows));
  if (events === 0) throw new UserError('survival.noEvents', { name: options.event[0] });
  const leftOut = table.rowCount - rows.length;
  const warnings = sentenceIf(leftOut > 0, 'stat.rowsLeftOut', { count: leftOut });
  const counted = message(events < count ? 'survival.counted' : 'survival.uncensored', {
    count,
    events,
    name: titleOf(outcome),
    meanings,
  });
  const { unit, unitCount = null, methods } = readUnits(table, rows, options);
  const caseSummary = keyedTable(
    'cases',
    'survival.caseSummary',
    {
      count: 'n',
      events: message('survival.events'),
      censored: message('survival.censored'),
      unitCount: unitCount !== null && message('survival.units'),
      leftOut: message('survival.leftOut'),
    },
    [{ count, events, censored: count - events, unitCount, leftOut }],
  );
  return {
    time,
    event,
    weight,
    unit,
    timeField,
    rows,
    events,
    caseSummary,
    methods: [...warnings, counted, ...methods],
    warnings,
  };
}
