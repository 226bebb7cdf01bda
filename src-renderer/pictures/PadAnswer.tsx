import { Field, Slider } from '@fluentui/react-components';
import type { ModelSummary } from '@shared/models/summary';
import { formatNumber } from '@shared/output/format-number';
import { strokesCell, type Stroke } from '@shared/pictures/strokes';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';

const MOST_SHOWN = 3;

/** What a model makes of the drawing so far. */
export function PadAnswer({
  modelId,
  summary,
  strokes,
}: {
  modelId: number;
  summary: ModelSummary;
  strokes: Stroke[];
}): ReactNode {
  const t = useT();
  const [threshold, setThreshold] = useState(summary.rejectBelow ?? 0.5);
  const { value: [answer] = [], failure } = useRequest('model.try', {
    id: modelId,
    inputs: strokes.length > 0 ? [strokesCell(strokes)] : [],
  });
  const ranked = (answer?.type === 'table' ? answer.rows : []) as [name: string, share: number][];
  return (
    <div className="pad-answer">
      {failure && <Banner intent="error" text={failure.detail} />}
      <output className={ranked.length > 0 ? 'pad-class' : 'muted'}>
        {ranked.length === 0 ? t('pad.waiting') : ranked[0][1] >= threshold ? ranked[0][0] : t('recognition.unknown')}
      </output>
      <ul>
        {ranked.slice(0, MOST_SHOWN).map(([name, share]) => (
          <li key={name}>
            <span className="ellipsis">{name}</span>
            <progress value={share} aria-label={name} />
            <span>{formatNumber(share, 'percent')}</span>
          </li>
        ))}
      </ul>
      <Field label={`${t('recognition.rejectBelow')} ${Math.round(100 * threshold)}%`}>
        <Slider
          min={0}
          max={100}
          value={Math.round(100 * threshold)}
          onChange={(_, { value }) => setThreshold(value / 100)}
        />
      </Field>
    </div>
  );
}
