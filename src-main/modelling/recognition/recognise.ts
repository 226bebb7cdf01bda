import { rowOf, type Matrix } from '@main/core/algebra/matrix';
import { fromRows, softmaxRows } from '@main/core/algebra/rows';
import { classify } from '@main/core/convolution/classify';
import { outlineDistance, outlineOf } from '@main/core/pictures/contours';
import { tinted } from '@main/core/pictures/filters';
import { inShape } from '@main/core/pictures/resize';
import { templateDistance } from '@main/core/pictures/templates';
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { graphOf } from '@shared/pictures/graph';
import { readLayers } from '@shared/pictures/layers';
import type { Picture } from '@shared/pictures/picture';
import { predictRows } from '../predict-rows';
import { cleaned, describeSamples, fieldsOf, tileCount } from './describe';
import { weightsIn, type Cleaning, type Method, type MethodOf, type FeatureExtraction } from './recogniser';
import { imageStackOf, type Sample } from './samples';
import { trustIn } from './territory';

/** How steeply a class's probability falls with the distance to its nearest prototype. */
const SHARPNESS = { template: 25, contour: 1 };

export interface Answers {
  probabilities: Matrix;
  /** From two stages: for each picture, each tile's probability of a defect. */
  defects?: number[][];
}

/** A picture is as defective as its worst tile. Tiles vote on the class, in proportion to how defective they are. */
export function judgeTiles(
  { recipe: extraction, detector, classifier, territory }: MethodOf<'features'>,
  features: Matrix,
): Answers {
  const [fields, rows, tiles] = [fieldsOf(features), indices(features.rows), tileCount(extraction)];
  const detected = detector && predictRows(detector.model, fields, rows).values.subarray(features.rows);
  const kinds = classifier && predictRows(classifier, fields, rows);
  const kindCount = kinds?.columns ?? 1;
  const defects: number[][] = [];
  const answers = Array.from({ length: features.rows / tiles }, (_, sample) => {
    const own = Array.from(rows.subarray(sample * tiles, (sample + 1) * tiles));
    const risks = own.map((row) => detected?.[row] ?? 1);
    const votes = Array.from({ length: kindCount }, () => 0);
    own.forEach((row, tile) => {
      const trust = territory ? trustIn(territory, rowOf(features, row)) : 1;
      (kinds ? rowOf(kinds, row) : [1]).forEach(
        (share, kind) => (votes[kind] += (risks[tile] ** 4 + 1e-12) * (trust * share + (1 - trust) / kindCount)),
      );
    });
    const [risk, total] = [Math.max(...risks), sum(votes)];
    const shares = votes.map((vote) => (risk * vote) / total);
    defects.push(risks);
    return detector ? shares.toSpliced(detector.normal, 0, 1 - risk) : shares;
  });
  return { probabilities: fromRows(answers), defects: detector && defects };
}

export const defectMap = (picture: Picture, { shape }: FeatureExtraction, risks: number[]): Picture =>
  tinted(inShape(picture, { ...shape, channels: 1 }), risks);

export function patternOf(kind: 'template' | 'contour', picture: Picture, cleaning: Cleaning): number[] {
  const clean = cleaned(picture, cleaning);
  return kind === 'template' ? [...clean.pixels] : outlineOf(clean);
}

export function matchPatterns(
  { kind, cleaning, prototypes }: MethodOf<'template' | 'contour'>,
  patterns: number[][],
): Matrix {
  const distance = (a: number[], b: number[]): number =>
    kind === 'template' ? templateDistance(a, b, cleaning.shape.width) : outlineDistance(a, b);
  // A class with no training picture is simply far away.
  const nearness = patterns.map((pattern) =>
    prototypes.map((own) => -Math.min(100, ...own.map((prototype) => distance(pattern, prototype)))),
  );
  return softmaxRows(fromRows(nearness), SHARPNESS[kind]);
}

/** There must be at least one sample, of the kind that the method takes. */
export function recognise(method: Method, samples: Sample[], classCount: number): Answers {
  if (method.kind === 'features') return judgeTiles(method, describeSamples(samples, method.recipe));
  const pictures = samples as Picture[];
  if (method.kind !== 'cnn')
    return {
      probabilities: matchPatterns(
        method,
        pictures.map((picture) => patternOf(method.kind, picture, method.cleaning)),
      ),
    };
  const { shape, layers, levels, weights } = method;
  const network = { graph: graphOf(readLayers(layers), shape, classCount), levels, weights: weightsIn(weights) };
  return { probabilities: classify(network, imageStackOf(pictures, shape), indices(samples.length)) };
}
