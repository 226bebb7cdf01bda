// A reading of coefficients, in which every claim is one of the table's tests.
import type { TermTest } from '@main/core/statistics/covariance';
import { message, sentenceIf, type Message, type MessageValues, type Text } from '@shared/locales/text';
import { pText } from '../common/tables';
import type { Term } from './classical';

const SIGNIFICANT = 0.05;
const MOST_SENTENCES = 6;
/** A variable with more categories, such as a region, is summed up in one sentence. */
const MOST_LEVELS_QUOTED = 3;

export type Effect = Term & TermTest;

/** A difference in a percentage is in percentage points. */
export function amountOf(size: string, unit: string): Text {
  return unit === '%' ? message('classical.points', { size, count: Number(size) }) : `${size} ${unit}`.trim();
}

/** What the effect compares: two categories, or one step of a number. */
export function contrastOf({ title, unit, category }: Term): MessageValues {
  return category ?? { term: title, step: unit ? amountOf('1', unit) : message('classical.oneUnit') };
}

function unclearSentences(effects: Effect[], isNet: boolean): Message[] {
  const named = (key: Message['key'], test: (effect: Effect) => boolean): Message[] => {
    const names = effects.filter(test).map(({ title }) => title);
    return sentenceIf(names.length > 0, key, { names });
  };
  return [
    ...named('modelTerms.unclear', ({ p, isJoint }) => p >= SIGNIFICANT && isJoint),
    ...named('classical.unclear', ({ p, isJoint }) => p >= SIGNIFICANT && !isJoint),
    ...named(isNet ? 'inference.netUntested' : 'inference.untested', ({ p }) => Number.isNaN(p)),
  ];
}

/** `byTerm` holds each term's effects: one, or one for each class. `describe` words a significant effect in full. */
export function effectSentences<E extends Effect>(
  byTerm: E[][],
  isNet: boolean,
  describe: (effect: E) => Message,
  nameOf = (effect: E): Text => effect.title,
): Message[] {
  const strongest = byTerm.flatMap((own) => own.toSorted((a, b) => a.p - b.p).slice(0, 1));
  const factors = [...Map.groupBy(strongest, ({ input }) => input).values()].filter(
    ([first, ...rest]) => first.category && rest.length >= MOST_LEVELS_QUOTED,
  );
  const isQuoted = ({ input }: Effect): boolean => !factors.some(([first]) => first.input === input);
  const significant = byTerm
    .flat()
    .filter((effect) => isQuoted(effect) && effect.p < SIGNIFICANT)
    .sort((a, b) => a.p - b.p);
  const further = (sign: number): Text[] =>
    significant
      .slice(MOST_SENTENCES)
      .filter(({ b }) => sign * b > 0)
      .map(nameOf);
  const joint = strongest.filter(({ isJoint }) => isJoint).map(({ title }) => title);
  const hasOthers = new Set(strongest.map(({ input }) => input)).size > 1;
  return [
    ...sentenceIf(hasOthers || isNet, isNet ? 'inference.netEffects' : 'classical.adjusted'),
    ...sentenceIf(joint.length > 1, 'modelTerms.joint', { names: joint }),
    ...significant.slice(0, MOST_SENTENCES).map((effect) =>
      effect.isJoint
        ? message(effect.b > 0 ? 'modelTerms.positive' : 'modelTerms.negative', {
            term: nameOf(effect),
            p: pText(effect.p),
          })
        : describe(effect),
    ),
    ...sentenceIf(further(1).length > 0, 'classical.alsoPositive', { names: further(1) }),
    ...sentenceIf(further(-1).length > 0, 'classical.alsoNegative', { names: further(-1) }),
    ...unclearSentences(strongest.filter(isQuoted), isNet),
    ...factors.map((levels) => {
      const tested = levels.filter(({ p }) => p >= 0);
      // So many tests would find differences by chance, so each must pass Bonferroni's bar.
      const count = tested.filter(({ p }) => p * tested.length < SIGNIFICANT).length;
      const values = { ...levels[0].category, count, total: tested.length };
      if (tested.length === 0) return message('inference.untested', { names: [levels[0].category!.variable] });
      return message(count > 0 ? 'classical.levelsDiffer' : 'classical.levelsAlike', values);
    }),
  ];
}
