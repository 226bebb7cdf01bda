// The table that a paper prints: treatments down the side, variables across, and each term's F beneath.
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Cell, TableBlock } from '@shared/output/blocks';
import { commonDecimals } from '@shared/output/format-number';
import { starred } from '@shared/output/stars';
import { variableTitle } from '@shared/table/variable';
import { labelled, tableBlock } from '../../common/tables';
import { isObserved, labelsOf, sourceOf, type Analysis } from './analysis';
import type { Member } from './means';

export const spreadOf = ({ observed, se }: Member, isSd: boolean): number => (isSd ? observed!.sd : se);

/** What the figures and their marks are, for the table and the chart alike. */
export function markNotes(analyses: Analysis[], alpha: number): Message[] {
  const families = analyses.flatMap(({ treatments }) => treatments);
  const tests = [...new Set(families.flatMap(({ test }) => test ?? []))];
  const [{ treatments, margins, factors }] = analyses;
  const scope = treatments.length === 1 ? 'all' : treatments === margins ? 'margins' : 'each';
  const values = {
    tests: tests.map((test) => message(`anova.test.${test}`)),
    alpha: String(alpha),
    among: message(`anova.among.${scope}`, {
      first: factors[0].title,
      others: factors.slice(1).map(({ title }) => title),
    }),
  };
  return [
    ...sentenceIf(
      tests.some((test) => test !== 'dunnett'),
      'anova.note.letters',
      values,
    ),
    ...sentenceIf(tests.includes('dunnett'), 'anova.note.control', values),
  ];
}

/** Each variable's cells by the words of their rows, in the order first met. A variable may lack some rows. */
function aligned(columns: [head: Text[], cell: Cell][][]): Cell[][] {
  const keyOf = (head: Text[]): string => JSON.stringify(head.map((text) => translate(text, 'en')));
  const heads = new Map(columns.flat().map(([head]) => [keyOf(head), head]));
  const cells = columns.map((own) => new Map(own.map(([head, cell]) => [keyOf(head), cell])));
  return [...heads].map(([key, head]) => [...head, ...cells.map((own) => own.get(key) ?? null)]);
}

export function summaryTable(analyses: Analysis[], alpha: number): TableBlock {
  const isSd = analyses.every(isObserved);
  const [{ factors }] = analyses;
  const means = analyses.map((analysis) => {
    const members = analysis.treatments.flatMap((family) => family.members);
    const spreads = members.map((member) => spreadOf(member, isSd));
    const decimals = Math.max(2, commonDecimals(spreads.filter(Number.isFinite), 2) - 1);
    const order = (member: Member): number => (analysis.treatments === analysis.margins ? 0 : member.levels[0]!);
    return members
      .toSorted((a, b) => order(a) - order(b))
      .map((member): [Text[], Cell] => [
        labelsOf(analysis, member),
        {
          value: member.value,
          format: 'number',
          decimals,
          pattern: `{0} ± {1} ${member.mark}`.trim(),
          others: [{ value: spreadOf(member, isSd), format: 'number' }],
        },
      ]);
  });
  const tests = analyses.map((analysis) =>
    analysis.effects.map((effect): [Text[], Cell] => [
      factors.map((_, place) => (place > 0 ? '' : message('anova.fOf', { name: sourceOf(analysis, effect) }))),
      starred(effect.f, effect.decidingP, 2),
    ]),
  );
  const headings = analyses.map(({ sample }) =>
    typeof sample.title === 'string' ? variableTitle(sample.column) : message('stat.mean'),
  );
  return tableBlock(
    'summary',
    message(isSd ? 'anova.summary.observed' : 'anova.summary.adjusted', { names: factors.map(({ title }) => title) }),
    [...factors.map(({ title }) => title), ...headings].map(labelled),
    [...aligned(means), ...aligned(tests)],
    {
      notes: [
        message(isSd ? 'anova.note.sd' : 'anova.note.se'),
        ...markNotes(analyses, alpha),
        message('anova.note.stars'),
      ],
    },
  );
}
