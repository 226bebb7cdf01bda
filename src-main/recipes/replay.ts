import type { SavedModel } from '@main/procedures/procedure';
import { unpack, type Parcel } from '@main/project/dataset/parcel';
import type { Traced } from '@main/project/graph';
import { putNewColumns } from '@main/project/new-columns';
import { modelReading } from '@main/project/readings';
import { FailureError, toFailure, UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Language, type Message } from '@shared/locales/text';
import type { Source } from '@shared/output/result';
import type { EditStep } from '@shared/recipes/edit-steps';
import { isLayout, stepTitle, type Step } from '@shared/recipes/steps';
import { tableOf } from '@shared/table/table';
import { changedDefaults, otherReleases } from './changed-defaults';
import { importEdition, type Edition } from './import-edition';
import { unitsOf } from './import-step';
import { misfitSentences, type RowMisfit } from './misfits';
import { performEdit } from './perform-edit';
import { performRun, type Performed } from './perform-run';
import { update, type Update } from './update';
import { Workbench } from './workbench';

export interface ReplayRequest {
  steps: Step[];
  /** The project's recipe, if the steps are lines of it: which they are, and which to bring up to date after them. */
  project?: { recipe: Traced[]; lines: number[]; update: Update };
  /** What the steps use but do not make. */
  datasets?: Map<string, Parcel>;
  models?: Map<string, SavedModel>;
  results?: Map<string, Source>;
  /** Of the labels of new columns and the names of new models. */
  language?: Language;
}

export interface Replayed {
  performed: Performed[];
  /** The datasets that were made or changed, the latest last. */
  datasets: Map<string, Parcel>;
  models: Map<string, SavedModel>;
  warnings: Message[];
  /** Edits by hand that do not fit this data, and were left out. */
  misfits: Message[];
  /** By dataset, the labels of edited rows that are not there. */
  unfound: Map<string, string[]>;
  editions: Map<string, Edition>;
  /** Why some items could not be brought up to date. */
  skipped: Message[];
}

type Outcome = Partial<Performed> & { warnings?: Message[]; misfits?: RowMisfit[]; refusal?: Message };

async function tryEdit(bench: Workbench, step: EditStep): Promise<Outcome> {
  const displaced = bench.displacedIn(step.data);
  let misfits: RowMisfit[] = [];
  try {
    await bench.revise(step.data, async (draft) => (misfits = await performEdit(draft, step, displaced)));
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.detail };
    throw error;
  }
  displaced.note(misfits);
  const isNote = ({ kind }: RowMisfit): boolean => kind === 'nowFilled';
  return { misfits: misfits.filter((own) => !isNote(own)), warnings: misfitSentences(misfits.filter(isNote)) };
}

async function perform(
  bench: Workbench,
  step: Step,
  earlier: Performed[],
  context: JobContext,
  language: Language,
): Promise<Outcome> {
  if (isLayout(step)) return (await import('./perform-layout')).performLayout(bench, step, earlier);
  switch (step.do) {
    case 'import': {
      const { table, warnings, columns, concerns, reserved } = await importEdition(step, context);
      await bench.put(step.as, table);
      bench.editions.set(step.as, { columns, concerns });
      return { step: { ...step, ...unitsOf(table), reserved }, warnings };
    }
    case 'newDataset':
      await bench.put(step.as, tableOf([]));
      return {};
    case 'openModel':
      bench.models.set(step.model, await (await import('@main/formats/models/open-model')).openModel(step.file));
      return {};
    case 'run':
      return performRun(bench, step, context, language);
    case 'applyModel': {
      const { content, summary } = bench.model(step.model);
      const { applyModel } = await import('@main/modelling/apply-model');
      const { columns, warnings } = applyModel(content, await bench.dataset(step.data).table(), {
        matches: step.matches,
        language,
      });
      let savedColumns: string[] = [];
      await bench.revise(step.data, (draft) => (savedColumns = putNewColumns(draft, columns, step.saveColumns)));
      return {
        warnings,
        savedColumns,
        read: [modelReading(bench.blobs, summary, bench.item(step.data), savedColumns, step.matches)],
      };
    }
    default:
      return tryEdit(bench, step);
  }
}

/** Progress is reported under the step's name. */
function labelled(context: JobContext, label: Message): JobContext {
  return {
    ...context,
    stage: (_, fraction) => context.stage(label, fraction),
    map: (task, shared, inputs) => context.map(task, shared, inputs, label),
  };
}

/** Carries the steps out in memory. It reads the files that they name, and writes nothing. */
export async function replay(request: ReplayRequest, context: JobContext, bench = new Workbench()): Promise<Replayed> {
  const { steps, project, datasets = [], models = [], results = [], language = 'en' } = request;
  for (const [name, parcel] of datasets) await bench.load(name, (action) => unpack(action, parcel));
  for (const [name, model] of models) bench.models.set(name, model);
  for (const [id, result] of results) bench.results.set(id, result);
  const replayed: Omit<Replayed, 'datasets' | 'misfits' | 'unfound' | 'editions'> = {
    performed: [],
    models: bench.models,
    warnings: [],
    skipped: [],
  };
  const unfit: { data: string; misfits: RowMisfit[]; refusal?: Message; inStep: (text: Message) => Message }[] = [];
  const total = steps.length + (project?.update.lines.length ?? 0);

  const recipe = [...(project?.recipe ?? [])];

  async function carryOut(step: Step, line: number | undefined, failed: MessageKey): Promise<Performed> {
    const { length: count } = replayed.performed;
    const place = { number: String((line ?? count) + 1), title: stepTitle(step) };
    const inStep = (text: Message): Message => message('recipe.inStep', { ...place, text });
    const label = message('recipe.atStep', place);
    context.stage(label, Math.min(1, count / total));
    const {
      warnings = [],
      misfits = [],
      refusal,
      ...done
    } = await perform(bench, step, replayed.performed, labelled(context, label), language).catch(
      (error: unknown): never => {
        const { kind, detail } = toFailure(error);
        throw new FailureError({ kind, detail: message(failed, { ...place, reason: detail }) });
      },
    );
    // A model that was stopped half-way is not the one that the recipe describes.
    if (context.shouldStop()) throw new FailureError({ kind: 'cancelled', detail: message('job.cancelled') });
    replayed.performed.push({ step, ...done, line });
    const earlier = line === undefined ? undefined : recipe[line];
    const defaults = earlier ? changedDefaults(earlier, { step, ...done }) : [];
    replayed.warnings.push(...[...defaults, ...warnings].map(inStep));
    if ('data' in step && (refusal ?? misfits.length > 0)) unfit.push({ data: step.data!, misfits, refusal, inStep });
    return replayed.performed.at(-1)!;
  }

  for (const [index, step] of steps.entries()) {
    const done = await carryOut(step, project?.lines[index], 'recipe.failed');
    if (done.line !== undefined) recipe[done.line] = done;
  }
  if (project)
    replayed.skipped = await update(bench, recipe, project.update, {
      perform: (step, line) => carryOut(step, line, 'recipe.notUpdated'),
      records: [replayed.performed, replayed.warnings, unfit],
    });
  replayed.warnings.push(...otherReleases(replayed.performed.flatMap(({ line }) => project?.recipe[line!] ?? [])));
  const unfound = new Map<string, string[]>();
  const misfits = unfit.flatMap(({ data, misfits: all, refusal, inStep }) => {
    const rows = all.filter((misfit) => !bench.displacedIn(data).moot.has(misfit));
    const labels = rows.flatMap(({ kind, labels: [first] }) =>
      kind === 'noRow' && typeof first === 'string' ? first : [],
    );
    unfound.set(data, [...(unfound.get(data) ?? []), ...labels]);
    return [...(refusal ? [refusal] : []), ...misfitSentences(rows)].map(inStep);
  });
  return { ...replayed, misfits, unfound, editions: bench.editions, datasets: await bench.parcels() };
}
