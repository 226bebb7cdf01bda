import type { JointTest, TermTest } from '@main/core/statistics/covariance';
import { studentQuantile } from '@main/core/statistics/distributions';
import type { NetOfTrend } from '@main/core/statistics/net-of-trend';
import { message, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { keyedTable, pText, under } from '../common/tables';
import { orBlank } from './classical';

export function limitsOf({ b, se, df }: TermTest): Record<'lower95' | 'upper95', number> {
  const margin = studentQuantile(0.975, df) * se;
  return { lower95: b - margin, upper95: b + margin };
}

/** Such as "F(2, 11.4) = 3.1, p = 0.084". */
export function testText({ f, df1, df2, p }: JointTest): Message {
  if (Number.isNaN(f)) return message('inference.bonferroni', { p: pText(p) });
  return message('inference.f', { df1, df2: String(Math.round(10 * df2) / 10), f, p: pText(p) });
}

/** What the inputs do together, once the trend is set aside. */
export function netSentence(test: JointTest, name: Text): Message {
  if (Number.isNaN(test.p)) return message('inference.netUnknown', { name });
  return message(test.p < 0.05 ? 'inference.netRelated' : 'inference.netUnrelated', { name, test: testText(test) });
}

export const netMeasures = ({ b, se, t, df, p }: TermTest): Record<string, number> => ({
  netB: b,
  netSe: se,
  netT: t,
  df,
  p,
});

export function netTable(effects: (TermTest & { term: Text })[], { by, n }: NetOfTrend, notes: Message[]): Block {
  const rows = effects.map(({ term, ...test }) => ({
    term,
    figures: [test.b, test.se, test.t, test.df].map(orBlank),
    p: orBlank(test.p),
    limits: Object.values(limitsOf(test)).map(orBlank),
  }));
  return keyedTable(
    'net-of-trend',
    'inference.netTitle',
    { term: 'variable', figures: ['b', 'se', 't', 'df'], p: 'p', limits: under('stat.interval', 'lower', 'upper') },
    rows,
    { notes: [message(`inference.net.${by}`), ...notes, message('inference.netCases', { count: n })] },
  );
}
