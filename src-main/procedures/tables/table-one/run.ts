import { sizeOf } from '@main/core/statistics/cases';
import { casesByGroup } from '@main/core/statistics/group-tests';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Cell } from '@shared/output/blocks';
import { settingText } from '@shared/output/format-number';
import type { tableOne } from '@shared/procedures/tables/table-one/declaration';
import { weightsOf } from '@shared/structure/weights';
import { numberColumn, type Table } from '@shared/table/table';
import { titleOf, variableTitle } from '@shared/table/variable';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { measuresOf, pText, type Heading } from '../../common/tables';
import { columnsNamed, groupsOf, type Groups } from '../../common/variables';
import { testNotes } from '../../descriptives/compare-groups/blocks';
import type { Procedure } from '../../procedure';
import { distinguished, finish, qualified, type Draft } from '../finish';
import { summaryOf, type Design, type Options, type Summary } from './summaries';

const MOST_GROUPS = 20;

const namesOf = (summaries: Summary[]): string[] => summaries.map(({ column }) => titleOf(column));
const byTest = (summaries: Summary[]): Summary[][] => [
  ...Map.groupBy(
    summaries.filter(({ test }) => test),
    ({ test }) => test!.name.key,
  ).values(),
];

function groupsIn(table: Table, { group }: Options): Groups {
  const groups = groupsOf(
    columnsNamed(table, group)[0] ?? numberColumn('', new Float64Array(table.rowCount)),
    MOST_GROUPS,
  );
  if (group.length > 0 && groups.labels.length < 2) throw new UserError('compareGroups.oneGroup', { name: group[0] });
  return groups;
}

function layOut(
  summaries: Summary[],
  sizes: number[],
  { groups, isTested, options }: Design,
): Pick<Draft, 'columns' | 'rows'> {
  const isGrouped = options.group.length > 0;
  const shown = <T>([all, ...each]: T[]): T[] => (isGrouped ? [...(options.overall ? [all] : []), ...each] : [all]);
  const ofTest = <T>(...cells: T[]): T[] => (isTested ? cells : []);
  const titles = distinguished(
    summaries.map(({ column }) => variableTitle(column)),
    (at) => summaries[at].column.name,
  );
  return {
    columns: [
      { label: message('stat.variable') },
      { label: '' },
      ...shown<Heading>([
        { label: message('tableOne.all') },
        ...groups.labels.map((label) => ({ label, group: titleOf(groups.column) })),
      ]),
      ...ofTest<Heading>({ label: message('stat.statistic') }, { label: message('tableOne.p'), format: 'p' }),
    ],
    rows: [
      [
        message('tableOne.n'),
        '',
        ...shown([sum(sizes), ...sizes]).map((value): Cell => ({ value, format: 'integer' })),
        ...ofTest('', ''),
      ],
      ...summaries.flatMap(({ lines, test }, at) =>
        lines.map(({ label, cells }, line) => [
          line === 0 ? titles[at] : '',
          label,
          ...shown(cells),
          ...(line === 0 ? ofTest(test?.statistic ?? null, test?.p ?? null) : ofTest('', '')),
        ]),
      ),
    ],
  };
}

function readingOf(tested: Summary[], group: string, alpha: number): Message[] {
  const differing = tested.filter(({ test }) => test!.p < alpha);
  const names = differing.map(({ column, test }) => qualified(titleOf(column), pText(test!.p)));
  if (differing.length === 0) return sentenceIf(tested.length > 0, 'tableOne.alike', { group });
  return [
    message('tableOne.differ', { group, names }),
    ...sentenceIf(differing.length < tested.length, 'tableOne.othersAlike'),
  ];
}

export const run: Procedure<typeof tableOne> = (table, options, { language }) => {
  const groups = groupsIn(table, options);
  const [isGrouped, group, weights] = [options.group.length > 0, titleOf(groups.column), weightsOf(table)];
  const design = {
    groups,
    options,
    weights,
    dependence: dependenceFor(table, options),
    isTested: isGrouped && options.tests,
  };
  const names = new Set([...options.variables, ...options.asMean, ...options.asMedian, ...options.asCount]);
  const summaries = columnsNamed(table, [...names]).map((column) => summaryOf(column, design));
  const sizes = casesByGroup({ values: groups.values, weights }, groups.values, groups.labels.length).map(sizeOf);
  const tested = summaries.filter(({ test }) => test);
  const untested = design.isTested ? namesOf(summaries.filter(({ test }) => !test)) : [];
  const missing = summaries.flatMap(({ column, n }) => {
    const count = Math.round(sum(sizes) - n);
    return count > 0 ? qualified(titleOf(column), String(count)) : [];
  });
  const counted = sentenceIf(
    summaries.some(({ shown }) => shown === 'count'),
    `tableOne.note.${isGrouped ? options.percent : 'plain'}`,
  );
  const gaps = sentenceIf(missing.length > 0, 'tableOne.note.missing', { counts: missing });
  const allowances = testNotes(
    tested.flatMap(({ test }) => test!.comparison ?? []),
    structureNames(table),
  );
  const notes = [
    ...counted,
    ...gaps,
    ...byTest(summaries).map((own) => message('tableOne.note.test', { test: own[0].test!.name, names: namesOf(own) })),
    ...allowances,
  ];
  const title = message(isGrouped ? 'tableOne.titleBy' : 'tableOne.title', { group });
  return {
    ...finish({ ...layOut(summaries, sizes, design), title, notes }, options, language),
    measures: { ...measuresOf(tested.map(({ column, test }) => [column.name, { p: test!.p }])), n: sum(sizes) },
    methods: [
      ...sentenceIf(isGrouped, 'compareGroups.groupedBy', { name: group, labels: groups.labels }),
      ...sentenceIf(groups.values.includes(NaN), 'tableOne.methods.ungrouped', { group }),
      ...sentenceIf(
        options.decimals !== null && summaries.some(({ shown }) => shown !== 'count'),
        'tableOne.methods.rounded',
        { decimals: options.decimals ?? 0 },
      ),
      ...sentenceIf(isGrouped && options.overall, 'tableOne.methods.overall'),
      ...sentenceIf(
        summaries.some(({ isByShape }) => isByShape),
        'tableOne.methods.shape',
      ),
      ...[...Map.groupBy(summaries, ({ shown }) => shown)].map(([shown, own]) =>
        message(`tableOne.methods.${shown}`, { names: namesOf(own) }),
      ),
      ...(isGrouped ? counted : []),
      ...gaps,
      ...byTest(summaries).map((own) =>
        message('tableOne.methods.tested', { test: own[0].test!.cited, names: namesOf(own) }),
      ),
      ...allowances,
      ...sentenceIf(untested.length > 0, 'stat.untested', { names: untested }),
      ...(tested.length > 0
        ? [
            ...independenceSentence(table, options),
            message('tableOne.methods.level', { alpha: settingText(options.alpha) }),
          ]
        : []),
    ],
    reading: readingOf(tested, group, options.alpha),
  };
};
