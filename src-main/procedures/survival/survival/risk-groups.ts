import type { FollowUp } from '@main/core/survival/follow-up';
import { logRank } from '@main/core/survival/kaplan-meier';
import type { Field } from '@main/modelling/field';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { pText } from '../../common/tables';
import { armsChart, armsOf, armsTable } from './curves';

function groupNames(count: number): Message[] {
  const middle = Array.from({ length: count - 2 }, (_, at) =>
    count === 3 ? message('survival.mediumRisk') : message('survival.middleRisk', { number: at + 2 }),
  );
  return [message('survival.lowRisk'), ...middle, message('survival.highRisk')];
}

/** The observed survival of the groups that have cases. Tied risks can leave fewer than were asked for, or just one. */
export function riskGroupPart(
  cases: FollowUp,
  { name: method, groups }: { name: Message; groups: Float64Array },
  time: Field,
  horizon: number,
  suffix: string,
): { blocks: Block[]; count: number; p: number } {
  const occupied = [...new Set(groups)].sort((a, b) => a - b);
  const count = occupied.length;
  if (count < 2) return { blocks: [], count, p: NaN };
  const ranks = groups.map((group) => occupied.indexOf(group));
  const arms = armsOf(cases, ranks, groupNames(count));
  const { chiSquare, df, p } = logRank(cases, ranks, count);
  const notes = [
    message('survival.groupsNote'),
    ...sentenceIf(df > 0, 'survival.groupsTest', { chiSquare, p: pText(p) }),
  ];
  const blocks = [
    armsChart(`risk-curves${suffix}`, message('survival.riskCurves', { method }), arms, time),
    armsTable(
      `risk-groups${suffix}`,
      message('survival.riskGroupsBy', { method }),
      arms,
      { time: horizon, unit: time.unit },
      notes,
    ),
  ];
  return { blocks, count, p };
}
