// What a result says of the analytic hierarchy process.
import { dot, sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import {
  CONSISTENT,
  isCalled,
  type Comparison,
  type comparisonsOf,
} from '@shared/procedures/evaluation/composite/judgements';
import { keyedTable, labelled } from '../../common/tables';
import { scored, scoreText } from '../by-period';

const levelName = ({ group }: Comparison): Text => group ?? message('composite.topLevel');

function matrixTable(comparison: Comparison, place: number): Block {
  const { members, matrix, weights } = comparison;
  return keyedTable(
    `judgements:${place}`,
    message('composite.matrixTable', { name: levelName(comparison) }),
    {
      name: labelled(''),
      ratios: members.map(({ title }) => ({ label: title, format: 'mixed' as const })),
      weight: scored(message('stat.weight')),
    },
    members.map(({ title }, at) => ({ name: title, ratios: matrix[at], weight: weights[at] })),
    { folded: true },
  );
}

export function hierarchyParts({ comparisons, judgements }: ReturnType<typeof comparisonsOf>): Record<
  'methods' | 'reading' | 'warnings',
  Message[]
> & {
  blocks: Block[];
  measures: Record<string, number>;
} {
  const [top, ...groups] = comparisons;
  const compared = comparisons.filter(({ members }) => members.length > 1);
  const [ci, ri] = (['ci', 'ri'] as const).map((name) =>
    dot(
      groups.map((group) => group[name]),
      top.weights,
    ),
  );
  const overall =
    ri > 0 ? [{ name: message('composite.allLevels'), order: null, lambdaMax: null, ci, ri, cr: ci / ri }] : [];
  const failed = compared.filter(({ cr }) => cr >= CONSISTENT);
  const unjudged = sum(compared.map(({ members: { length }, judged }) => (length * (length - 1)) / 2 - judged));
  const stray = judgements.filter(
    ([a, b]) =>
      !compared.some(({ members }) => [a, b].every((typed) => members.some((member) => isCalled(member, typed)))),
  );
  const consistency = keyedTable(
    'consistency',
    'composite.consistencyTable',
    {
      name: message('composite.matrix'),
      order: message('composite.order'),
      lambdaMax: scored('λmax'),
      ci: scored('CI'),
      ri: labelled('RI'),
      cr: scored('CR'),
    },
    [...compared.map((own) => ({ ...own, name: levelName(own), order: own.members.length })), ...overall],
  );
  const equal = sentenceIf(unjudged > 0, 'composite.unjudged', { count: unjudged });
  return {
    blocks: [consistency, ...compared.map(matrixTable)],
    measures: { lambdaMax: top.lambdaMax, ci: top.ci, ri: top.ri, cr: top.cr },
    methods: [...sentenceIf(groups.length > 0, 'composite.methods.levels'), ...equal],
    reading: [
      failed.length > 0
        ? message('composite.inconsistent', { names: failed.map(levelName) })
        : message('composite.consistent', { cr: scoreText(Math.max(0, ...compared.map(({ cr }) => cr))) }),
    ],
    warnings: [
      ...failed.map(({ members, worst: [first, second] }) =>
        message('composite.rejudge', { first: members[first].title, second: members[second].title }),
      ),
      ...equal,
      ...sentenceIf(stray.length > 0, 'composite.strayJudgements', { pairs: stray.map(([a, b]) => `${a} > ${b}`) }),
    ],
  };
}
