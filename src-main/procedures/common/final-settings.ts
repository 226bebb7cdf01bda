// What a learner chose for itself, for procedures that can run any learner with its defaults.
import type { BoostingDetails } from '@main/modelling/learners/boosting';
import type { Tuned, TunedName, Tuning } from '@main/modelling/learners/tuning';
import type { LearnerId } from '@main/modelling/learners/registry';
import { extent } from '@shared/arrays/numbers';
import { message, type Message, type Text } from '@shared/locales/text';
import { settingText } from '@shared/output/format-number';

/** What was chosen for each of several fits: its one value, or its range. */
export function rangeOf(values: number[], write = (value: number): string | number => value): Text | number {
  const { min, max } = extent(values);
  return write(min) === write(max) ? write(min) : message('stat.fromTo', { min: write(min), max: write(max) });
}

/** From a fit's details. Learners that keep no such record give none. */
export function settingsOf(learner: LearnerId, details: unknown): Tuned {
  if (learner === 'boosting') {
    const { learningRate, depth, bestTrees: trees } = details as BoostingDetails;
    return { learningRate, depth, trees };
  }
  const { tuning, decay } = (details ?? {}) as { tuning?: Tuning; decay?: number };
  return learner === 'linear' ? { penalty: decay } : { ...tuning?.chosen, ...tuning?.fixed };
}

export function finalSettings(fits: Tuned[]): Message[] {
  const names = [...new Set(fits.flatMap((fit) => Object.keys(fit) as TunedName[]))];
  const settings = names.flatMap((name) => {
    // No epochs at all is no setting: the learner kept its starting point.
    const values = fits.flatMap((fit) => fit[name] ?? []).filter((value) => name !== 'epochs' || value > 0);
    return values.length > 0
      ? message('learners.setting', { name: message(`tuned.${name}`), value: rangeOf(values, settingText) })
      : [];
  });
  return settings.length > 0 ? [message('stat.finalSettings', { settings })] : [];
}
