import { applyRecogniser, tryDrawing } from '../recognition/apply';
import { parseRecogniser, summariseRecogniser, type Recogniser } from '../recognition/recogniser';
import type { ModelFamily } from './family';

/** Models that take pictures or gestures. */
export const recognition: ModelFamily<Recogniser> = {
  parse: parseRecogniser,
  summarise: summariseRecogniser,
  apply: applyRecogniser,
  whatIf: (model, [drawing]) => tryDrawing(model, drawing),
  exportRefusal: 'recognition.jsonOnly',
};
