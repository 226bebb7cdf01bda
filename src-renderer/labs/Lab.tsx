import { Checkbox, Tab, TabList } from '@fluentui/react-components';
import { message } from '@shared/locales/text';
import { optionsInStep, type RawOptions } from '@shared/procedures/declaration';
import { helpOf } from '@shared/procedures/option-text';
import { declarationOf } from '@shared/procedures/registry';
import { rolesOf } from '@shared/procedures/resolve-options';
import { DEFAULT_KEEP, NO_DATASET } from '@shared/project/items';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { closeDialog, showItem, type WizardStart } from '../app/store';
import { useRequest } from '../app/use-request';
import { ItemField } from '../controls/ItemField';
import { Modal } from '../controls/Modal';
import { useSubmit } from '../controls/use-submit';
import { pasteStep } from '../recipe/actions';
import { OptionField } from '../wizard/OptionField';
import { Preview, usePreview } from '../wizard/Preview';
import { RunButtons } from '../wizard/RunButtons';
import { applicableOptions, NO_DATA, settingsOf } from '../wizard/settings';
import '../wizard/wizard.css';
import './lab.css';

/** A simulation's settings beside its result, which is redrawn as they change. Run keeps it in the project. */
export default function Lab({ start }: { start: WizardStart }): ReactNode {
  const t = useT();
  const declaration = declarationOf(start.procedure);
  const steps = Object.entries(declaration.steps);
  const [datasetId, setDatasetId] = useState(start.datasetId);
  const [given, setGiven] = useState(start.options ?? {});
  const [keep, setKeep] = useState(start.keep ?? DEFAULT_KEEP);
  const [step, setStep] = useState(steps[0][0]);
  const data = useRequest('dataset.outline', { datasetId, filters: [] }).value ?? NO_DATA;
  const settings = settingsOf(declaration, given, data);
  const asked = { procedure: declaration.id, datasetId, options: applicableOptions(declaration, given, settings) };
  const { value: result, failure: refusal, busy: simulating } = usePreview(asked);
  // The dataset that happened to be selected is only tried. If it is no use to the lab, the lab's own problem is shown.
  const [isTrying, setTrying] = useState(start.datasetId !== NO_DATASET && !start.options);
  if (isTrying && refusal && datasetId !== NO_DATASET) setDatasetId(NO_DATASET);
  if (isTrying && result) setTrying(false);
  const problem = isTrying ? undefined : refusal;
  const run = async (): Promise<void> =>
    showItem(
      (await runJob(message(declaration.title), (jobId) => request('procedure.run', { jobId, keep, ...asked })))
        .resultId,
    );
  const { submit, busy, failure } = useSubmit(run, closeDialog);
  const change = (changes: RawOptions): void => {
    setTrying(false);
    setGiven((previous) => ({ ...previous, ...changes }));
  };
  const form = { declaration, data, datasetId, given, settings, change };
  const shown = optionsInStep(declaration, step).filter(
    ([, spec]) => spec.kind !== 'variables' || datasetId !== NO_DATASET,
  );

  const footer = (
    <>
      <Checkbox
        className="spacer"
        label={t('lab.keep')}
        checked={keep.columns}
        onChange={() => setKeep({ ...keep, columns: !keep.columns })}
      />
      <RunButtons
        disabled={!result || busy}
        onPaste={() => void pasteStep({ ...asked, datasetId: datasetId || undefined, keep })}
        onRun={() => void submit()}
      />
    </>
  );
  return (
    <Modal
      title={t(declaration.title)}
      subtitle={t.text(helpOf(declaration.title))}
      width={1240}
      height={800}
      help={declaration.id}
      footer={footer}
      onClose={closeDialog}
    >
      <div className="lab">
        <div className="stack">
          <TabList size="small" selectedValue={step} onTabSelect={(_, { value }) => setStep(value as string)}>
            {steps.map(([id, label]) => (
              <Tab key={id} value={id}>
                {t(label)}
              </Tab>
            ))}
          </TabList>
          <div className="step-options fields">
            {step === steps[0][0] && rolesOf(declaration).length > 0 && (
              <ItemField
                kind="dataset"
                label={t('wizard.dataset')}
                value={datasetId}
                other={{ id: NO_DATASET, name: t('lab.noData') }}
                onChange={(id) => {
                  setTrying(false);
                  setDatasetId(id);
                }}
              />
            )}
            {shown.map(([name, spec]) => (
              <OptionField key={name} name={name} spec={spec} form={form} />
            ))}
          </div>
        </div>
        <Preview result={result} problem={(problem ?? failure)?.detail} busy={simulating} />
      </div>
    </Modal>
  );
}
