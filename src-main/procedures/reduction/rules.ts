import type { Rule } from '@main/core/statistics/rough-sets';
import type { Banded } from '@main/modelling/preprocessing/bands';
import { message, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable, percentText } from '../common/tables';

export const MOST_RULES = 60;

export interface Attribute extends Banded {
  title: string;
}

export function clause({ title, labels }: Attribute, block: number): string {
  const label = labels[block];
  return /^[<≥] /.test(label) ? `${title} ${label}` : `${title} ${label.startsWith('[') ? '∈' : '='} ${label}`;
}

function wording(
  { attributes: used, row, decision }: Rule,
  attributes: Attribute[],
  outcome: Attribute,
): { conditions: Message; result: string } {
  return {
    conditions: message('rules.all', {
      clauses: used.map((index) => clause(attributes[index], attributes[index].blockOf[row])),
    }),
    result: clause(outcome, decision),
  };
}

export function reportRules(
  rules: Rule[],
  attributes: Attribute[],
  outcome: Attribute,
): { table: TableBlock; sentence: Message } {
  const rows = rules.map((rule) => ({
    ...wording(rule, attributes, outcome),
    n: rule.matches,
    support: rule.hits / outcome.blockOf.length,
    confidence: rule.hits / rule.matches,
  }));
  const [best] = rules;
  return {
    table: keyedTable(
      'rules',
      'rules.table',
      {
        conditions: message('rules.if'),
        result: message('rules.then'),
        n: 'n',
        support: 'support',
        confidence: 'confidence',
      },
      rows,
      { notes: [message('rules.note', { max: MOST_RULES })] },
    ),
    sentence: message('rules.reading', {
      ...wording(best, attributes, outcome),
      count: best.matches,
      confidence: percentText(best.hits / best.matches),
    }),
  };
}
