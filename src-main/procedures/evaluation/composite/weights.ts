import { standardOf, withDesign } from '@main/core/algebra/design';
import { factorCount } from '@main/core/statistics/factors';
import { checkedSpectrum } from '@main/modelling/preprocessing/projection';
import { sum } from '@shared/arrays/numbers';
import type { Comparison } from '@shared/procedures/evaluation/composite/judgements';

/** The figures behind the weights, one of each for an indicator. Each is worded by `composite.figure.NAME`. */
export type Working = Partial<Record<'entropy' | 'divergence' | 'sd' | 'conflict' | 'information', number[]>>;

export interface Weighting {
  /** They sum to 1. */
  weights: number[];
  working: Working;
}

export function scaledToOne(raw: number[], working: Working = {}): Weighting {
  const total = sum(raw);
  return { weights: raw.map((weight) => (total > 0 ? weight / total : 1 / raw.length)), working };
}

/** Of the values' shares, as a share of its greatest possible value. */
function entropyOf(values: Float64Array): number {
  const total = sum(values);
  if (!(total > 0)) return 1;
  return Math.min(
    1,
    -sum(values.map((value) => value && (value / total) * Math.log(value / total))) / Math.log(values.length),
  );
}

/** The weightings that need nothing but the normalised indicators. */
export const WEIGHTINGS = {
  entropy(scores: Float64Array[]): Weighting {
    const entropy = scores.map(entropyOf);
    const divergence = entropy.map((own) => 1 - own);
    return scaledToOne(divergence, { entropy, divergence });
  },

  critic(scores: Float64Array[]): Weighting {
    const standard = standardOf(scores);
    const products = withDesign(scores, (design) => design.gram(), standard).slice(0, -1);
    const degrees = scores[0].length - 1;
    const sd = products.map((line, at) => standard.scales[at] * Math.sqrt(line[at] / degrees));
    // Indicators that agree exactly have no conflict, whatever rounding leaves.
    const conflict = products.map((line) =>
      sum(line.subarray(0, -1).map((product) => Number((1 - product / degrees).toFixed(12)))),
    );
    const information = sd.map((own, at) => own * conflict[at]);
    return scaledToOne(information, { sd, conflict, information });
  },

  /** Each variable's absolute weights on the retained components, averaged in proportion to their variances. */
  factor(scores: Float64Array[]): Weighting {
    const spectrum = checkedSpectrum(scores, 'correlations');
    const retained = spectrum.components.slice(0, factorCount(spectrum, null));
    return scaledToOne(
      scores.map((_, at) => sum(retained.map(({ variance, direction }) => variance * Math.abs(direction[at])))),
    );
  },

  equal: (scores: Float64Array[]): Weighting => scaledToOne(scores.map(() => 1)),
};

/** An indicator's weight in its group times the group's, or else its own at the top level. */
export function hierarchyWeights([top, ...groups]: Comparison[], names: string[]): Weighting {
  const within = ({ members, weights }: Comparison, name: string, from = 0): number =>
    weights[members.findIndex((member, at) => at >= from && member.name === name)] ?? 0;
  return scaledToOne(
    names.map(
      (name) =>
        within(top, name, groups.length) + sum(groups.map((group, at) => top.weights[at] * within(group, name))),
    ),
  );
}
