import { message, sentenceIf, type Message } from '@shared/locales/text';
import { percentText, pText } from '../../common/tables';
import { quartilesOf, type Comparison } from './comparisons';

const MOST_SENTENCES = 3;
const MOST_LISTED_PAIRS = 8;

interface Decision {
  alpha: number;
  isAdjusted: boolean;
}

export const isSignificant = ({ figures }: Comparison, alpha: number): boolean => figures.adjustedP < alpha;

/** The test's statistic, and the p value that decided. */
function statisticOf({ figures }: Comparison, isAdjusted: boolean): Message {
  const { t, u, z, h, chiSquare, f, df, df1, df2, adjustedP } = figures;
  const p = isAdjusted ? message('stat.adjustedPText', { p: pText(adjustedP) }) : pText(adjustedP);
  if (t !== undefined) return message('compareGroups.byT', { t, df, p });
  if (u !== undefined) return message('compareGroups.byU', { u, p });
  if (z !== undefined) return message('compareGroups.byZ', { z, p });
  if (chiSquare !== undefined) return message('compareGroups.byChiSquare', { chiSquare, df, p });
  if (h !== undefined) return message('compareGroups.byH', { h, df, p });
  return message('compareGroups.byF', { f, df1, df2, p });
}

function evidenceOf(comparison: Comparison, isAdjusted: boolean): Message {
  const { size, test, isExact, figures } = comparison;
  const isBinomial = test === 'mcnemar' && isExact && !isAdjusted;
  const statistic = isBinomial
    ? message('compareGroups.byBinomial', { p: pText(figures.p) })
    : statisticOf(comparison, isAdjusted);
  if (!size || size.kind === 'shareDifference' || !Number.isFinite(size.value)) return statistic;
  const name = message(`compareGroups.size.${size.kind}`);
  return message('compareGroups.withSize', { statistic, name, value: size.value.toFixed(2) });
}

function againstValue(comparison: Comparison, { alpha, isAdjusted }: Decision): Message {
  const { mean, mu, difference } = comparison.figures;
  return message(`compareGroups.value.${isSignificant(comparison, alpha) ? 'differ' : 'alike'}`, {
    name: comparison.title,
    mean,
    mu: String(mu),
    direction: message(difference > 0 ? 'compareGroups.higher' : 'compareGroups.lower'),
    evidence: evidenceOf(comparison, isAdjusted),
  });
}

/** The pairs of groups that differ, once the groups as a whole do. */
function pairSentences(comparison: Comparison, { alpha }: Decision): Message[] {
  const { labels, pairs } = comparison;
  if (!isSignificant(comparison, alpha)) return [];
  if (!pairs) return sentenceIf(comparison.moments.filter(({ n }) => n > 0).length > 2, 'compareGroups.pairs.untested');
  const differing = pairs.flatMap(({ first, second, z, bonferroniP }) =>
    bonferroniP < alpha ? `${labels[z > 0 ? first : second]} > ${labels[z > 0 ? second : first]}` : [],
  );
  const kind = differing.length === 0 ? 'none' : differing.length > MOST_LISTED_PAIRS ? 'many' : 'some';
  return [message(`compareGroups.pairs.${kind}`, { differing })];
}

/** A test of several groups at once says that they are not all alike, and not which of them differ. */
function sentenceOf(comparison: Comparison, { alpha, isAdjusted }: Decision): Message {
  const { title, labels, parts, moments, meanRanks, effects, isOfColumns, lean, answer } = comparison;
  if (comparison.test === 'one-sample') return againstValue(comparison, { alpha, isAdjusted });
  const medians = lean === undefined ? undefined : parts.map((part) => quartilesOf(part)[1]);
  const levels = effects ?? meanRanks ?? medians ?? moments.map(({ mean }) => mean);
  const shown = (group: number): string | number => (answer === undefined ? levels[group] : percentText(levels[group]));
  const ranked = [...levels.keys()].filter((group) => moments[group].n > 0).sort((a, b) => levels[b] - levels[a]);
  const [high, low] = [ranked[0], ranked.at(-1)!];
  const design = ranked.length > 2 ? (isOfColumns ? 'occasions' : 'several') : isOfColumns ? 'columns' : 'two';
  // Two sides are named in the table's order, so that the sign of t agrees with the sentence.
  const [first, second] = ranked.length > 2 || low < high ? [low, high] : [high, low];
  const scale = meanRanks ? 'ofRanks' : 'ofValues';
  const level = medians ? 'ofMedians' : answer === undefined ? scale : 'ofShares';
  return message(`compareGroups.${design}.${isSignificant(comparison, alpha) ? 'differ' : 'alike'}`, {
    name: title,
    count: ranked.length,
    level: message(effects ? `compareGroups.${scale}.net` : `compareGroups.${level}`, { answer: answer ?? '' }),
    direction: message(
      (lean === undefined ? first === high : lean > 0) ? 'compareGroups.higher' : 'compareGroups.lower',
    ),
    first: labels[first],
    firstLevel: shown(first),
    second: labels[second],
    secondLevel: shown(second),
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
    ...tested.slice(0, MOST_SENTENCES).flatMap((own) => [sentenceOf(own, decision), ...pairSentences(own, decision)]),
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
