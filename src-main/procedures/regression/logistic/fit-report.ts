// What logistic models of every kind say of their fit.
import type { TermTest } from '@main/core/statistics/covariance';
import { message, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import { formatNumber } from '@shared/output/format-number';
import { keyedTable, labelled, pText } from '../../common/tables';
import { limitsOf, netSentence, testText } from '../net-report';
import type { ChiSquareTest, LogisticFigures } from './figures';

const SIGNIFICANT = 0.05;
const MOST_DECIMALS = 10;

export type Overall = Pick<LogisticFigures, 'fit' | 'likelihoodRatio' | 'instead'>;

export function testsTable(
  { likelihoodRatio: { chiSquare, df, p }, instead }: Overall,
  further: Record<'name' | keyof ChiSquareTest, Cell>[],
): Block {
  return keyedTable(
    'model-tests',
    'logistic.tests',
    { name: labelled(''), chiSquare: 'chiSquare', df: 'df', p: 'p' },
    [
      { name: message('logistic.omnibus'), chiSquare, df, p: instead ? '' : p },
      ...(instead && instead.p >= 0
        ? [{ name: message(`logistic.instead.${instead.kind}`), chiSquare: '', df: '', p: instead.p }]
        : []),
      ...further,
    ],
    instead && instead.p >= 0 ? { notes: [message('logistic.insteadNote', { test: testText(instead) })] } : {},
  );
}

export const summaryTable = (fit: Overall['fit']): Block =>
  keyedTable(
    'model-summary',
    'classical.summary',
    {
      n: 'n',
      minus2LL: 'minus2LL',
      nullMinus2LL: 'nullMinus2LL',
      coxSnellR2: 'coxSnell',
      nagelkerkeR2: 'nagelkerke',
      mcFaddenR2: 'mcFadden',
      aic: 'aic',
    },
    [fit],
  );

export function modelSentences({ likelihoodRatio, instead, fit }: Overall, name: string): Message[] {
  const { p } = instead ?? likelihoodRatio;
  if (instead?.kind === 'net') return [netSentence(instead, name)];
  if (Number.isNaN(p)) return [];
  const r2 = fit.nagelkerkeR2;
  if (instead)
    return [message(p < SIGNIFICANT ? 'logistic.readingBy' : 'logistic.noBetterBy', { test: testText(instead), r2 })];
  return [message(p < SIGNIFICANT ? 'logistic.reading' : 'logistic.noBetter', { ...likelihoodRatio, p: pText(p), r2 })];
}

export function oddsOf(effect: TermTest): Record<'size' | 'low' | 'high', string> {
  const { b } = effect;
  // A small effect for each gram or yuan needs more decimals to differ from 1.
  const decimals = Math.min(MOST_DECIMALS, Math.max(3, 1 - Math.floor(Math.log10(Math.abs(b)))));
  const [size, low, high] = [b, ...Object.values(limitsOf(effect))].map((own) =>
    formatNumber(Math.exp(own), 'number', Math.abs(own) < 2 ? decimals : undefined),
  );
  return { size, low, high };
}
