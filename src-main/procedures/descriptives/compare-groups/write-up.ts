import { message, sentenceIf, type Message } from '@shared/locales/text';
import { pText } from '../../common/tables';
import type { Comparison } from './comparisons';

const MOST_SENTENCES = 3;

interface Decision {
  alpha: number;
  isAdjusted: boolean;
}

export const isSignificant = ({ figures }: Comparison, alpha: number): boolean => figures.adjustedP < alpha;

/** The test's statistic, and the p value that decided. */
function evidenceOf({ figures }: Comparison, isAdjusted: boolean): Message {
  const { t, u, h, f, df, df1, df2, adjustedP } = figures;
  const p = isAdjusted ? message('stat.adjustedPText', { p: pText(adjustedP) }) : pText(adjustedP);
  if (t !== undefined) return message('compareGroups.byT', { t, df, p });
  if (u !== undefined) return message('compareGroups.byU', { u, p });
  if (h !== undefined) return message('compareGroups.byH', { h, df, p });
  return message('compareGroups.byF', { f, df1, df2, p });
}

/** A test of several groups at once says that they are not all alike, and not which of them differ. */
function sentenceOf(comparison: Comparison, { alpha, isAdjusted }: Decision): Message {
  const { title, labels, moments, meanRanks, effects, isOfColumns } = comparison;
  const levels = effects ?? meanRanks ?? moments.map(({ mean }) => mean);
  const ranked = [...levels.keys()].filter((group) => moments[group].n > 0).sort((a, b) => levels[b] - levels[a]);
  const [high, low] = [ranked[0], ranked.at(-1)!];
  const design = isOfColumns ? 'columns' : ranked.length > 2 ? 'several' : 'two';
  // Two sides are named in the table's order, so that the sign of t agrees with the sentence.
  const [first, second] = design === 'several' || low < high ? [low, high] : [high, low];
  const scale = meanRanks ? 'ofRanks' : 'ofValues';
  return message(`compareGroups.${design}.${isSignificant(comparison, alpha) ? 'differ' : 'alike'}`, {
    name: title,
    count: ranked.length,
    level: message(effects ? `compareGroups.${scale}.net` : `compareGroups.${scale}`),
    direction: message(first === high ? 'compareGroups.higher' : 'compareGroups.lower'),
    first: labels[first],
    firstLevel: levels[first],
    second: labels[second],
    secondLevel: levels[second],
    evidence: evidenceOf(comparison, isAdjusted),
  });
}

/** `tested` has the smallest p first. In a `steady` comparison every pair differs by the same amount. */
export function readingOf(tested: Comparison[], steady: Comparison[], decision: Decision): Message[] {
  const { alpha, isAdjusted } = decision;
  const names = tested.filter((own) => isSignificant(own, alpha)).map(({ title }) => title);
  const total = tested.length;
  const level = message(isAdjusted ? 'compareGroups.atAdjustedLevel' : 'compareGroups.atLevel', {
    alpha: String(alpha),
  });
  return [
    ...sentenceIf(total > 1, names.length > 0 ? 'compareGroups.some' : 'compareGroups.none', {
      count: names.length,
      total,
      level,
      names,
    }),
    ...tested.slice(0, MOST_SENTENCES).map((comparison) => sentenceOf(comparison, decision)),
    ...steady
      .slice(0, MOST_SENTENCES)
      .map(({ title, figures }) => message('compareGroups.steady', { name: title, difference: figures.difference })),
    ...sentenceIf(!isAdjusted && total * alpha >= 1, 'compareGroups.byChance', {
      count: Math.round(total * alpha),
      total,
    }),
  ];
}

/** Each test that was used, and for which variables if there were several tests. */
export function testSentences(comparisons: Comparison[]): Message[] {
  const byTest = [...Map.groupBy(comparisons, ({ test }) => test)];
  return byTest.map(([test, own]) =>
    message(byTest.length > 1 ? 'compareGroups.usedFor' : 'compareGroups.used', {
      test: message(`compareGroups.cited.${test}`),
      names: own.map(({ title }) => title),
    }),
  );
}
