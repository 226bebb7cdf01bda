import { isWriting, lookOf, OTHER_PAPER } from '@main/core/pictures/handwriting';
import type { Handwriting } from '@main/core/pictures/gestures';
import { paperLevel } from '@main/core/pictures/filters';
import { inShape } from '@main/core/pictures/resize';
import { summarise } from '@main/core/statistics/summary';
import { thinned } from '@shared/arrays/indices';
import { extent } from '@shared/arrays/numbers';
import { upperMedian, type Picture, type Shape } from '@shared/pictures/picture';
import type { Method, Recogniser } from './recogniser';

const SURVEYED = { handwriting: 200, tones: 2000 };
const LEAST_CONTRAST = 128;
const MOST_ON_OTHER_PAPER = 0.05;
/** New pictures may lie this share of the training range beyond it, and a few grey levels more. */
const MARGIN = { share: 0.25, levels: 4 };

export const shapeTaken = (method: Method): Shape =>
  method.kind === 'cnn' ? method.shape : method.kind === 'features' ? method.recipe!.shape : method.cleaning.shape;

/** The mean grey level, its standard deviation, and the level at the edge. */
function tonesOf(picture: Picture, shape: Shape): number[] {
  const grey = inShape(picture, { ...shape, channels: 1 });
  const { mean, sd } = summarise(Float64Array.from(grey.pixels));
  return [mean, sd || 0, paperLevel(grey)];
}

function handwritingOf(pictures: Picture[]): Handwriting | undefined {
  const looks = pictures.map(lookOf);
  const [paper, ink, span, share] = (['paper', 'ink', 'extent', 'share'] as const).map((name) =>
    upperMedian(looks.map((look) => look[name])),
  );
  const others = looks.filter((look) => Math.abs(look.paper - paper) > OTHER_PAPER);
  return isWriting({ paper, ink, share }, LEAST_CONTRAST) && others.length <= MOST_ON_OTHER_PAPER * looks.length
    ? { paper, ink, extent: span }
    : undefined;
}

/** What a model keeps of how its training pictures look. */
export function appearanceOf(
  pictures: Picture[],
  rows: Int32Array,
  method: Method,
): Pick<Recogniser, 'handwriting' | 'tones'> {
  const survey = (count: number): Picture[] => Array.from(thinned(rows, count), (row) => pictures[row]);
  const all = survey(SURVEYED.tones).map((picture) => tonesOf(picture, shapeTaken(method)));
  return {
    handwriting: handwritingOf(survey(SURVEYED.handwriting)),
    tones: all[0].map((_, at) => extent(all.map((own) => own[at]))),
  };
}

/** Whether a picture is far lighter, darker, flatter or harsher than any that the model was trained on. */
export function isUnfamiliar({ tones, handwriting, method }: Recogniser, picture: Picture): boolean {
  const own = tonesOf(picture, shapeTaken(method));
  if (!tones) return handwriting !== undefined && Math.abs(own[2] - handwriting.paper) > OTHER_PAPER;
  return tones.some(({ min, max }, at) => {
    const margin = at === 2 ? OTHER_PAPER : MARGIN.share * (max - min) + MARGIN.levels;
    return own[at] < min - margin || own[at] > max + margin;
  });
}
