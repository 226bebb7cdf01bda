import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import type { multipleResponse } from '@shared/procedures/questionnaires/multiple-response/declaration';
import { weightsOf } from '@shared/structure/weights';
import { itemSets } from '@shared/table/item-sets';
import { columnNamed } from '@shared/table/table';
import { inPercent, keyedTable, labelled, measuresOf, percentText, titleOf } from '../../common/tables';
import { columnsNamed, groupsOf, type Groups } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { ticksOf } from './ticks';

const MOST = { groups: 20, bars: 40, named: 3 };

/** Weighted counts, of everyone and in each group. */
interface Counted {
  count: number;
  byGroup: number[];
}

type Option = Counted & { label: string };

function counted(rows: Iterable<number>, groups?: Groups, weights?: Float64Array): Counted {
  const tally = { count: 0, byGroup: groups?.labels.map(() => 0) ?? [] };
  for (const row of rows) {
    const weight = weights ? weights[row] : 1;
    tally.count += weight;
    if (groups && !Number.isNaN(groups.values[row])) tally.byGroup[groups.values[row]] += weight;
  }
  return tally;
}

function frequencyTable(title: Message, options: Option[], cases: Counted): TableBlock {
  const total = sum(options.map(({ count }) => count));
  const rows = [...options, { label: message('stat.total'), count: total }];
  return keyedTable(
    'responses',
    title,
    {
      label: message('multipleResponse.option'),
      count: 'count',
      ofResponses: inPercent(message('multipleResponse.ofResponses')),
      ofCases: inPercent(message('multipleResponse.ofCases')),
    },
    rows.map(({ label, count }) => ({ label, count, ofResponses: count / total, ofCases: count / cases.count })),
    { notes: [message('multipleResponse.note', { n: cases.count })] },
  );
}

function groupTable(options: Option[], cases: Counted, groups: Groups): TableBlock {
  const cellOf = (count: number, group: number): Cell => ({
    value: count,
    format: Number.isInteger(count) ? 'integer' : 'number',
    pattern: '{0} ({1})',
    others: [{ value: count / cases.byGroup[group], format: 'percent' }],
  });
  return keyedTable(
    'by-group',
    message('multipleResponse.by', { name: titleOf(groups.column) }),
    { label: message('multipleResponse.option'), cells: groups.labels.map(labelled) },
    [
      ...options.map(({ label, byGroup }) => ({ label, cells: byGroup.map(cellOf) })),
      { label: message('multipleResponse.respondents'), cells: cases.byGroup },
    ],
    { notes: [message('multipleResponse.groupNote')] },
  );
}

function chartOf(title: Message, options: Option[], cases: Counted, groups?: Groups): ChartBlock {
  const shown = options.slice(0, MOST.bars);
  const bars = { mark: 'bars', horizontal: true, y: shown.map(({ label }) => label) } as const;
  return {
    type: 'chart',
    id: 'bars',
    title,
    x: { title: message('multipleResponse.ofCases'), percent: true },
    y: { title: '', scale: 'category', reversed: true },
    series: groups?.labels.map((name, at) => ({
      ...bars,
      name,
      x: shown.map(({ byGroup }) => byGroup[at] / cases.byGroup[at]),
    })) ?? [
      {
        ...bars,
        x: shown.map(({ count }) => count / cases.count),
        labels: shown.map(({ count }) => percentText(count / cases.count)),
      },
    ],
    notes: sentenceIf(shown.length < options.length, 'multipleResponse.someBars', { count: shown.length }),
  };
}

export const run: Procedure<typeof multipleResponse> = (table, settings) => {
  const [columns, weights] = [columnsNamed(table, settings.variables), weightsOf(table)];
  const ticks = ticksOf(columns, settings.counted.trim());
  const groups = settings.group.length > 0 ? groupsOf(columnNamed(table, settings.group[0]), MOST.groups) : undefined;
  const cases = counted(
    [...ticks.answered.keys()].filter((row) => ticks.answered[row]),
    groups,
    weights,
  );
  const given = ticks.options.map(({ label, rows }): Option => ({ label, ...counted(rows, groups, weights) }));
  const ranked = given.toSorted((a, b) => b.count - a.count);
  if (!(ranked[0]?.count > 0)) throw new UserError('multipleResponse.nothing', { names: settings.variables });
  const options = settings.order === 'count' ? ranked : given;
  const question =
    columns.length === 1
      ? titleOf(columns[0])
      : itemSets(columns).find(({ items }) => items.length === columns.length)?.question;
  const title = question ? message('multipleResponse.titleOf', { question }) : message('multipleResponse.title');
  const responses = sum(given.map(({ count }) => count));
  const leading = ranked
    .filter(({ count }) => count > 0 && count >= ranked[Math.min(MOST.named, ranked.length) - 1].count)
    .slice(0, 2 * MOST.named);
  return {
    blocks: [
      ...(groups ? [groupTable(options, cases, groups)] : []),
      frequencyTable(title, options, cases),
      chartOf(title, options, cases, groups),
    ],
    measures: {
      ...measuresOf(
        given.map(({ label, count }) => [
          label,
          { count, ofResponses: count / responses, ofCases: count / cases.count },
        ]),
      ),
      n: cases.count,
      responses,
    },
    methods: [
      message(
        settings.counted.trim() ? 'multipleResponse.methods.counted' : `multipleResponse.methods.${ticks.layout}`,
        { value: settings.counted.trim() },
      ),
      ...sentenceIf(groups !== undefined, 'multipleResponse.methods.group', {
        name: groups ? titleOf(groups.column) : '',
      }),
      ...sentenceIf(settings.order === 'count', 'multipleResponse.methods.sorted'),
    ],
    reading: [
      message('multipleResponse.reading', {
        each: (responses / cases.count).toFixed(2),
        options: leading.map(({ label, count }) =>
          message('multipleResponse.named', { label, share: percentText(count / cases.count) }),
        ),
      }),
    ],
  };
};
