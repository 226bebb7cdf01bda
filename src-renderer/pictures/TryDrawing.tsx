import { message } from '@shared/locales/text';
import type { ModelSummary } from '@shared/models/summary';
import type { Stroke } from '@shared/pictures/strokes';
import { useState, type ReactNode } from 'react';
import { Banner } from '../controls/Banner';
import { Pad } from './Pad';
import { PadAnswer } from './PadAnswer';

/** The Model tab of a model that takes pictures or gestures. */
export function TryDrawing({ modelId, summary }: { modelId: number; summary: ModelSummary }): ReactNode {
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  if (summary.takes === 'pictures') return <Banner intent="info" text={message('pad.picturesOnly')} />;
  return (
    <div className="pad-layout in-tab">
      <Pad strokes={strokes} onChange={setStrokes} />
      <PadAnswer modelId={modelId} summary={summary} strokes={strokes} />
    </div>
  );
}
