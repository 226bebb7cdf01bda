import { Button, Checkbox, Tab, TabList } from '@fluentui/react-components';
import { toFailure, type Failure } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import {
  changesData,
  isFilled,
  needsDataset,
  type DataOutline,
  type Declaration,
  type RawOptions,
} from '@shared/procedures/declaration';
import { keepsOf } from '@shared/procedures/keeps';
import { helpOf } from '@shared/procedures/option-text';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions, rolesOf } from '@shared/procedures/resolve-options';
import { DEFAULT_KEEP } from '@shared/project/items';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { request, type Output } from '../app/api';
import { runJob, useJobs } from '../app/jobs';
import { useT } from '../app/language';
import { notify, reportError } from '../app/notices';
import { closeDialog, showItem, type WizardStart } from '../app/store';
import { useRequest } from '../app/use-request';
import { loadPlotly } from '../charts/Chart';
import { Banner } from '../controls/Banner';
import { ItemField } from '../controls/ItemField';
import { Modal } from '../controls/Modal';
import { changeViewpoint } from '../editor/editor-state';
import { pasteStep } from '../recipe/actions';
import { JobButtons, JobPanel } from './JobPanel';
import { LivePreview } from './Preview';
import { RunButtons } from './RunButtons';
import { SaveStep } from './SaveStep';
import { applicableOptions, EMPTIED, NO_DATA, settingsOf } from './settings';
import { Step } from './Step';
import './wizard.css';

const SAVE_STEP = 'save';

function problemWith(declaration: Declaration, options: RawOptions, data: DataOutline): Message | undefined {
  try {
    const resolved = resolveOptions(declaration, options, data);
    // A run would fill it again, with the very variables that the user took out.
    const emptied = rolesOf(declaration).find(([role]) => options[role] === EMPTIED && isFilled(resolved[role]));
    return (
      emptied &&
      message('option.needsVariables', { option: message(emptied[1].label), min: Math.max(1, emptied[1].min) })
    );
  } catch (error) {
    return toFailure(error).detail;
  }
}

/** A transform's reading says what it did, while the user looks at the data. */
async function showOutcome(
  { menu }: Declaration,
  { resultId, datasetId, columns }: Output<'procedure.run'>,
): Promise<void> {
  showItem(resultId);
  if (datasetId === undefined || !changesData({ menu })) return;
  changeViewpoint(datasetId, { wantedColumns: columns });
  showItem(datasetId);
  const { reading, warnings } = (await request('result.read', { id: resultId })).result;
  if (reading.length > 0) notify('success', reading[0]);
  for (const warning of warnings) notify('warning', warning);
}

/** The dialog for any procedure, laid out from its declaration. */
export default function Wizard({ start }: { start: WizardStart }): ReactNode {
  const t = useT();
  const declaration = declarationOf(start.procedure);

  const [datasetId, setDatasetId] = useState(start.datasetId);
  const [given, setGiven] = useState(start.options ?? {});
  const [keep, setKeep] = useState(start.keep ?? DEFAULT_KEEP);
  const [keepsBoth, setKeepsBoth] = useState(false);
  const [step, setStep] = useState(Object.keys(declaration.steps)[0]);
  const [jobId, setJobId] = useState<string>();
  const [failure, setFailure] = useState<Failure>();
  const job = useJobs(({ jobs }) => jobs.find(({ id }) => id === jobId));
  const { value: outline } = useRequest('dataset.outline', { datasetId, filters: [] });
  const data = needsDataset(declaration) ? outline : NO_DATA;

  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  // Loaded while the user is still choosing, so that the first curve is not late.
  useEffect(() => {
    if (!changesData(declaration)) requestIdleCallback(() => void loadPlotly());
  }, [declaration]);

  const hasData = Boolean(data);
  const runIfAsked = useEffectEvent(() => start.runsAtOnce && run());
  useEffect(() => void (hasData && runIfAsked()), [hasData]);

  if (!data) return null;
  const settings = settingsOf(declaration, given, data);
  const options = applicableOptions(declaration, given, settings);
  const problem = problemWith(declaration, options, data);
  const keeps = keepsOf(declaration, settings);
  const steps = {
    ...declaration.steps,
    ...((keeps.model || keeps.columns) && { [SAVE_STEP]: 'wizard.save' as const }),
  };
  const stepIds = Object.keys(steps);
  const nextStep = stepIds.at(stepIds.indexOf(step) + 1);

  async function run(): Promise<void> {
    setFailure(undefined);
    try {
      const outcome = await runJob(message(declaration.title), (id) => {
        setJobId(id);
        const replaces = keepsBoth ? undefined : start.replaces;
        return request('procedure.run', { jobId: id, procedure: declaration.id, datasetId, options, keep, replaces });
      });
      // Someone who has gone on to other work is told, not interrupted.
      if (!isOpen.current) return notify('success', message('wizard.finished', { title: message(declaration.title) }));
      closeDialog();
      await showOutcome(declaration, outcome);
    } catch (error) {
      if (isOpen.current) setFailure(toFailure(error));
      else reportError(error);
    }
  }

  const paste = (): void =>
    void pasteStep({ procedure: declaration.id, datasetId: datasetId || undefined, options, keep }).catch(
      (error: unknown) => setFailure(toFailure(error)),
    );

  const change = (changes: RawOptions): void => {
    setFailure(undefined);
    setGiven((previous) => ({ ...previous, ...changes }));
  };

  const footer = job ? (
    <JobButtons job={job} canStop={Boolean(declaration.makesModel)} />
  ) : (
    <>
      <span className="muted small spacer wizard-problem" role="status">
        {problem && !declaration.live && t.text(problem)}
      </span>
      {start.replaces !== undefined && (
        <Checkbox
          label={t('output.keepBoth')}
          title={t('output.keepBoth.help')}
          checked={keepsBoth}
          onChange={() => setKeepsBoth(!keepsBoth)}
        />
      )}
      {stepIds.length > 1 && (
        <Button disabled={!nextStep} onClick={() => setStep(nextStep ?? step)}>
          {t('button.next')}
        </Button>
      )}
      <RunButtons disabled={Boolean(problem)} onPaste={paste} onRun={() => void run()} />
    </>
  );

  const page =
    step === SAVE_STEP ? (
      <SaveStep keeps={keeps} keep={keep} onChange={setKeep} />
    ) : (
      <Step key={step} step={step} form={{ declaration, data, datasetId, given, settings, change }} />
    );

  return (
    <Modal
      title={t(declaration.title)}
      subtitle={t.text(helpOf(declaration.title))}
      width={declaration.live ? 1240 : 1000}
      height={700}
      help={declaration.id}
      footer={footer}
      onClose={closeDialog}
    >
      {job && <JobPanel job={job} />}
      <div className="wizard" hidden={Boolean(job)}>
        <div className="wizard-steps">
          <TabList size="small" selectedValue={step} onTabSelect={(_, { value }) => setStep(value as string)}>
            {Object.entries(steps).map(([id, label], index) => (
              <Tab key={id} value={id}>
                {stepIds.length > 1 ? `${index + 1}  ${t(label)}` : t(label)}
              </Tab>
            ))}
          </TabList>
          {needsDataset(declaration) && (
            <ItemField bare kind="dataset" label={t('wizard.dataset')} value={datasetId} onChange={setDatasetId} />
          )}
        </div>
        {failure && failure.kind !== 'cancelled' && <Banner intent="error" text={failure.detail} />}
        {declaration.live ? (
          <div className="wizard-beside">
            <div>{page}</div>
            <LivePreview asked={{ procedure: declaration.id, datasetId, options }} problem={problem} />
          </div>
        ) : (
          page
        )}
      </div>
    </Modal>
  );
}
