import { Button, Field, Input } from '@fluentui/react-components';
import { toFailure, type Failure } from '@shared/errors';
import type { Stroke } from '@shared/pictures/strokes';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { closeDialog, currentItem, useApp } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { ItemField } from '../controls/ItemField';
import { Modal } from '../controls/Modal';
import { addSample, findSamples, trainOn, type GestureSamples } from './gesture-samples';
import { Pad } from './Pad';
import { PadAnswer } from './PadAnswer';

function ModelAnswer({ modelId, strokes }: { modelId: number; strokes: Stroke[] }): ReactNode {
  const t = useT();
  const summary = useRequest('model.read', { id: modelId }).value?.summary;
  if (!summary) return null;
  if (!summary.takes || summary.takes === 'pictures') return <p className="muted">{t('pad.otherModel')}</p>;
  return <PadAnswer modelId={modelId} summary={summary} strokes={strokes} />;
}

/** The chosen dataset comes first, and then the newest. */
function samplesInProject(): Promise<GestureSamples | undefined> {
  const others = useApp
    .getState()
    .items.filter(({ kind }) => kind === 'dataset')
    .toReversed();
  return findSamples([currentItem('dataset') ?? [], others].flat().map(({ id }) => id));
}

/** The newest model of gestures or, failing that, of handwriting. */
async function newestDrawnModel(): Promise<number | undefined> {
  const models = useApp.getState().items.filter(({ kind }) => kind === 'model');
  let handwriting: number | undefined;
  for (const { id } of models.toReversed()) {
    const { takes } = (await request('model.read', { id })).summary;
    if (takes === 'gestures') return id;
    if (takes === 'handwriting') handwriting ??= id;
  }
  return handwriting;
}

/** Records gestures, trains on them and recognises them. */
export default function GestureDialog(): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const models = items.filter(({ kind }) => kind === 'model');
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const [name, setName] = useState('');
  const [samples, setSamples] = useState<GestureSamples>();
  const [chosenModel, setChosenModel] = useState<number>();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const [newestModel, setNewestModel] = useState<number>();
  const modelId = models.find(({ id }) => id === (chosenModel ?? newestModel))?.id;
  useEffect(() => void newestDrawnModel().then(setNewestModel), [items]);
  useEffect(() => void samplesInProject().then(setSamples), [items]);

  const perform = async (work: () => Promise<void>): Promise<void> => {
    setBusy(true);
    setFailure(await work().then(() => undefined, toFailure));
    setBusy(false);
  };
  const add = async (): Promise<void> => {
    await addSample(await samplesInProject(), name.trim(), strokes, t('pad.dataset'));
    setStrokes(() => []);
  };
  const train = async (): Promise<void> => {
    await trainOn(samples!);
    setChosenModel(undefined);
  };
  const footer = (
    <>
      <Button
        appearance="primary"
        disabledFocusable={busy || (samples?.counts.length ?? 0) < 2}
        onClick={() => void perform(train)}
      >
        {t('pad.train')}
      </Button>
      <Button onClick={closeDialog}>{t('button.close')}</Button>
    </>
  );
  return (
    <Modal title={t('pad.title')} width={860} height={600} footer={footer} onClose={closeDialog}>
      {failure && <Banner intent="error" text={failure.detail} />}
      <div className="pad-layout">
        <Pad strokes={strokes} onChange={setStrokes} />
        <div className="pad-side">
          <Field label={t('pad.name')} hint={t('pad.samples')}>
            <div className="row">
              <Input className="spacer" value={name} onChange={(_, { value }) => setName(value)} />
              <Button
                disabledFocusable={busy || name.trim() === '' || strokes.length === 0}
                onClick={() => void perform(add)}
              >
                {t('pad.add')}
              </Button>
            </div>
          </Field>
          <div className="pad-names">
            {samples?.counts.map(({ value, count }) => (
              <Button key={value} size="small" shape="circular" onClick={() => setName(String(value))}>
                {value} · {count}
              </Button>
            ))}
          </div>
          {modelId === undefined ? (
            <p className="muted">{t('pad.untrained')}</p>
          ) : (
            <>
              <ItemField kind="model" label={t('apply.model')} value={modelId} onChange={setChosenModel} />
              <ModelAnswer key={modelId} modelId={modelId} strokes={strokes} />
            </>
          )}
        </div>
      </div>
    </Modal>
  );
}
