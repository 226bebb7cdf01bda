import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Calendar } from '@shared/structure/calendar';
import { keyedTable } from '../common/tables';
import type { Refusal } from './timeline';

const MOST_LISTED = 200;

export interface NamedRefusal extends Refusal {
  name: string;
}

/** Lists the series that were left out, and fails if none is left. */
export function reportRefusals(
  refused: NamedRefusal[],
  usedCount: number,
): Record<'methods' | 'warnings', Message[]> & { blocks: Block[] } {
  if (refused.length === 0) return { blocks: [], methods: [], warnings: [] };
  const [{ name, problem }] = refused;
  if (usedCount === 0 && refused.length === 1) throw new UserError(problem.key, problem.values);
  if (usedCount === 0) throw new UserError('series.allRefused', { name, problem });
  const block = keyedTable(
    'left-out',
    'series.leftOut',
    { name: message('series.series'), problem: message('series.reason') },
    refused.slice(0, MOST_LISTED),
    { folded: refused.length > 10 },
  );
  return {
    blocks: [block],
    methods: [message('series.methods.refused')],
    warnings: [message('series.someRefused', { count: refused.length, name, problem })],
  };
}

export function stoppedWarning(monitor: Monitor): Message[] {
  return monitor.shouldStop() ? [message('series.stopped')] : [];
}

export function untimedWarning({ ticks, title }: Calendar): Message[] {
  const count = ticks.filter(Number.isNaN).length;
  return sentenceIf(count > 0, 'series.untimed', { count, name: title });
}
