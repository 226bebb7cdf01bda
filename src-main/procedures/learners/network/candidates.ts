import type { ModelFrame } from '@main/modelling/model-frame';
import type { NetworkSettings } from '@main/modelling/learners/network/settings';
import { tunesDecay } from '@main/modelling/learners/network/single';
import { isSingleNetwork } from '@shared/procedures/learners/network/declaration';

/** The textbook sizes for n inputs and m outputs: √(n + m) + 1…10, log₂ n and √(nm). */
export function ruleOfThumbSizes(inputs: number, outputs: number): number[] {
  const base = Math.round(Math.sqrt(inputs + outputs));
  const sizes = [
    ...Array.from({ length: 10 }, (_, extra) => base + extra + 1),
    Math.log2(inputs),
    Math.sqrt(inputs * outputs),
  ];
  return [...new Set(sizes.map((size) => Math.max(1, Math.round(size))))].sort((a, b) => a - b);
}

function searchedLayers({ inputs, targets }: ModelFrame, search: NetworkSettings['search']): number[][] {
  const features = inputs.reduce(
    (sum, { categories }) => sum + (categories && categories.length > 2 ? categories.length : 1),
    0,
  );
  const sizes = ruleOfThumbSizes(features, targets[0].categories?.length ?? targets.length);
  const spaced = sizes.filter((_, index) => (sizes.length - 1 - index) % 3 === 0);
  const deeper =
    search === 'layers' ? [2, 3].flatMap((depth) => spaced.map((size) => new Array<number>(depth).fill(size))) : [];
  return [...sizes.map((size) => [size]), ...deeper];
}

/** Every size to try, each `restarts` times in a row. */
export function candidatesFor(frame: ModelFrame, settings: NetworkSettings, restarts: number): NetworkSettings[] {
  const sized =
    settings.search === 'off'
      ? [settings]
      : searchedLayers(frame, settings.search).map((hidden) => ({ ...settings, hidden }));
  return sized.flatMap((candidate) => new Array<NetworkSettings>(restarts).fill(candidate));
}

/** Tuning and searching make their own folds, and Bayesian regularisation needs none. */
export function stopsEarly(settings: NetworkSettings, rowCount: number): boolean {
  const hasOwnGuard =
    tunesDecay(settings, rowCount) ||
    settings.search !== 'off' ||
    (settings.trainer === 'br' && settings.maxFail === null);
  return isSingleNetwork(settings) && !hasOwnGuard;
}
