// Everything that is found for one dependent variable, and the names of its parts.
import { message, type Text } from '@shared/locales/text';
import { effectsOf, factorsOf, simpleEffectsOf, type Effect, type SimpleEffect } from './effects';
import { fitOf, type Fit, type Options } from './fit';
import { marginsOf, treatmentsOf, type Compared, type Member } from './means';
import type { Named, Sample } from './sample';

export interface Analysis extends Fit {
  factors: Named[];
  covariateTitles: string[];
  effects: Effect[];
  simpleEffects: SimpleEffect[];
  margins: Compared[];
  treatments: Compared[];
}

export function analyse(sample: Sample, options: Options, covariateTitles: string[]): Analysis {
  const fit = fitOf(sample, options.interactions);
  const [effects, margins] = [effectsOf(fit), marginsOf(fit, options)];
  return {
    ...fit,
    factors: factorsOf(fit),
    covariateTitles,
    effects,
    simpleEffects: simpleEffectsOf(fit, effects),
    margins,
    treatments: treatmentsOf(fit, options, margins),
  };
}

export function sourceOf({ factors, covariateTitles }: Analysis, { term, covariate }: Effect): Text {
  const titles = term.map((factor) => factors[factor].title);
  if (covariate !== undefined) titles.unshift(covariateTitles[covariate]);
  return titles.reduce((first, second) => message('anova.crossed', { first, second }));
}

/** By factor, and empty where the member has no one level. */
export const labelsOf = ({ factors }: Analysis, { levels }: Member): string[] =>
  factors.map(({ labels }, factor) => (levels[factor] === undefined ? '' : labels[levels[factor]]));

export const isObserved = ({ treatments }: Analysis): boolean =>
  treatments.every(({ members }) => members.every(({ observed }) => observed));
