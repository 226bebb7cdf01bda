import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Calendar } from '@shared/structure/calendar';
import { tableBlock } from '../common/tables';
import type { Refusal } from './timeline';

const MOST_LISTED = 200;

export interface NamedRefusal extends Refusal {
  name: string;
}

/** Lists the series that were left out, and fails if none is left. */
export function reportRefusals(refused: NamedRefusal[], usedCount: number): { blocks: Block[]; warnings: Message[] } {
  if (refused.length === 0) return { blocks: [], warnings: [] };
  const [{ name, problem }] = refused;
  if (usedCount === 0 && refused.length === 1) throw new UserError(problem.key, problem.values);
  if (usedCount === 0) throw new UserError('series.allRefused', { name, problem });
  const block = tableBlock(
    'left-out',
    'series.leftOut',
    [message('series.series'), message('series.reason')],
    refused.slice(0, MOST_LISTED).map((refusal) => [refusal.name, refusal.problem]),
    { folded: refused.length > 10 },
  );
  return { blocks: [block], warnings: [message('series.someRefused', { count: refused.length, name, problem })] };
}

export function stoppedWarning(monitor: Monitor): Message[] {
  return monitor.shouldStop() ? [message('series.stopped')] : [];
}

export function untimedWarning({ ticks, name }: Calendar): Message[] {
  const count = ticks.filter(Number.isNaN).length;
  return sentenceIf(count > 0, 'series.untimed', { count, name });
}
