import { columnsOf, type Matrix } from '@main/core/algebra/matrix';
import { fromRows } from '@main/core/algebra/rows';
import { extractors } from '@main/core/pictures/features';
import { denoisers, enhancers, tilesOf } from '@main/core/pictures/filters';
import { GESTURE_FEATURES, gestureFeatures } from '@main/core/pictures/gestures';
import { inShape } from '@main/core/pictures/resize';
import type { Picture } from '@shared/pictures/picture';
import type { Stroke } from '@shared/pictures/strokes';
import type { Field } from '../field';
import type { Cleaning, FeatureExtraction } from './recogniser';
import type { Sample } from './samples';

export const SMALLEST_TILE = 4;

export const cleaned = (picture: Picture, { shape, denoise, enhance }: Cleaning): Picture =>
  enhancers[enhance](denoisers[denoise](inShape(picture, { ...shape, channels: 1 })));

export const tileCount = (extraction?: FeatureExtraction): number => (extraction?.tiles ?? 1) ** 2;

export const featureCount = (extraction?: FeatureExtraction): number =>
  extraction ? extraction.features.reduce((sum, kind) => sum + extractors[kind].count, 0) : GESTURE_FEATURES;

/** A row of features for each tile of each sample, and zeros for a missing one. Nothing here is fitted. */
export function describeSamples(
  samples: (Sample | undefined)[],
  extraction?: FeatureExtraction,
  onProgress?: (fraction: number) => void,
): Matrix {
  const blank = Array.from({ length: tileCount(extraction) }, () => new Float64Array(featureCount(extraction)));
  const rows = samples.flatMap((sample, index): ArrayLike<number>[] => {
    onProgress?.(index / samples.length);
    if (!sample) return blank;
    if (!extraction) return [gestureFeatures(sample as Stroke[])];
    return tilesOf(cleaned(sample as Picture, extraction), extraction.tiles).map((tile) =>
      extraction.features.flatMap((kind) => extractors[kind].extract(tile)),
    );
  });
  return fromRows(rows);
}

export const fieldsOf = (features: Matrix): Field[] =>
  columnsOf(features).map((values, index) => ({ name: `f${index + 1}`, label: '', unit: '', values }));
