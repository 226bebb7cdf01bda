import { rowOf, type Matrix } from '@main/core/algebra/matrix';
import { deriveSeed } from '@main/core/random';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { Scaling } from '@shared/procedures/modelling-options';
import type { Fitted, Order } from '../fit-model';
import type { LearnerId } from '../learners/registry';
import { fitAll, type Experiment } from '../study';
import type { Split } from '../validation/plan';
import { fieldsOf, tileCount } from './describe';
import type { MethodOf, FeatureExtraction } from './recogniser';
import { distanceFrom, MARGIN, territoryOf } from './territory';

export interface FeaturePlan {
  extraction?: FeatureExtraction;
  /** A row per tile. */
  features: Matrix;
  learner: LearnerId;
  settings: unknown;
  scaling: Scaling;
  pca: number;
  /** The class with no defect. With one, a detector is fitted before the classifier. */
  normal?: number;
  /** Lowers the confidence for cases unlike any that it was trained on. */
  doubts: boolean;
  seed: number;
}

/**
 * Most tiles of a defective picture show no defect. So it is represented by those that lie outside the range of the
 * defect-free training tiles, or by the furthest if none does.
 */
function tileChooser(features: Matrix, soundTiles: number[]): (tiles: number[]) => number[] {
  const sound = territoryOf(features, [soundTiles], true);
  return (tiles) => {
    const distances = tiles.map((tile) => distanceFrom(sound, rowOf(features, tile)));
    const least = Math.min(MARGIN * sound.radius, Math.max(...distances));
    return tiles.filter((_, at) => distances[at] >= least);
  };
}

/**
 * One method per split, or none where the user stopped it, and the details of the final model's stages. All of a
 * picture's tiles stay on its side of every split.
 */
export async function fitFeatures(
  { frame, structure }: Pick<Experiment, 'frame' | 'structure'>,
  splits: Split[],
  plan: FeaturePlan,
  context: JobContext,
): Promise<{ methods: (MethodOf<'features'> | undefined)[]; details: unknown[] }> {
  const { extraction, features, learner, settings, scaling, pca, normal } = plan;
  const [target] = frame.targets;
  const count = tileCount(extraction);
  const pictureOf = (tile: number): number => Math.floor(tile / count);
  const classOf = (tile: number): number => target.values[pictureOf(tile)];
  const tilesOf = (row: number): number[] => Array.from({ length: count }, (_, tile) => row * count + tile);
  const tileSplits = splits.map(({ train, validation }) => {
    const isSound = (row: number): boolean => target.values[row] === normal;
    if (normal !== undefined && (train.every(isSound) || !train.some(isSound)))
      throw new UserError('images.tooFewSound');
    const choose =
      normal === undefined || count === 1
        ? undefined
        : tileChooser(features, [...train].filter(isSound).flatMap(tilesOf));
    return [train, validation].map((rows) =>
      [...rows].flatMap((row) => (choose && !isSound(row) ? choose(tilesOf(row)) : tilesOf(row))),
    );
  });

  const fitStage = (categories: string[], answerFor: (own: number) => number): Promise<(Fitted | undefined)[]> => {
    const tiles = indices(features.rows);
    const values = Float64Array.from(tiles, (tile) => answerFor(classOf(tile)));
    const known = (rows: ArrayLike<number>): Int32Array =>
      Int32Array.from(rows).filter((tile) => !Number.isNaN(values[tile]));
    const targets = [{ ...target, values, categories, labels: undefined, coded: false }];
    const fitData = {
      frame: { ...frame, inputs: fieldsOf(features), targets, rowCount: features.rows, rows: known(tiles) },
      structure: { strata: Int32Array.from(values), groups: tiles.map((tile) => structure.groups[pictureOf(tile)]) },
    };
    const preparation = {
      scaling,
      targetScaling: scaling,
      targetTransform: 'none',
      pca,
      balanceClasses: false,
      reshapes: false,
    } as const;
    const orders = tileSplits.map(([train, validation], index): Order => {
      const seed = deriveSeed(plan.seed, index);
      const split = { train: known(train), validation: known(validation), test: new Int32Array() };
      return { learner, settings, preparation, split, seed, splitSeed: seed, essential: index === 0 };
    });
    return fitAll(fitData, orders, message('stage.training'), context);
  };

  const kinds = target.categories!.filter((_, own) => own !== normal);
  const detectors =
    normal === undefined
      ? undefined
      : await fitStage(['sound', 'defect'], (own) => (Number.isNaN(own) ? NaN : Number(own !== normal)));
  const classifiers =
    kinds.length > 1
      ? await fitStage(kinds, (own) => (own === normal ? NaN : own - Number(own > (normal ?? Infinity))))
      : undefined;
  const methods = tileSplits.map(([train], index): MethodOf<'features'> | undefined => {
    if (index > 0 && [detectors, classifiers].some((fits) => fits && fits[index]?.stopped !== false)) return undefined;
    const groups = [
      ...Map.groupBy(
        train.filter((tile) => classOf(tile) !== normal),
        classOf,
      ).values(),
    ];
    return {
      kind: 'features',
      recipe: extraction,
      detector: detectors && { model: detectors[index]!.model, normal: normal! },
      classifier: classifiers?.[index]!.model,
      territory: plan.doubts ? territoryOf(features, groups, extraction !== undefined) : undefined,
    };
  });
  return { methods, details: [detectors, classifiers].flatMap((fits) => (fits ? [fits[0]!.details] : [])) };
}
