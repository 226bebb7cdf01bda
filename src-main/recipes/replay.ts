import type { SavedModel } from '@main/procedures/procedure';
import { unpack, type Parcel } from '@main/project/dataset/parcel';
import type { Traced } from '@main/project/graph';
import { putNewColumns } from '@main/project/new-columns';
import { modelReading } from '@main/project/readings';
import { FailureError, toFailure, UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Message } from '@shared/locales/text';
import type { EditStep } from '@shared/recipes/edit-steps';
import { isLayout, stepTitle, type Step } from '@shared/recipes/steps';
import { tableOf } from '@shared/table/table';
import { importEdition } from './import-edition';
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
}

export interface Replayed {
  performed: Performed[];
  /** The datasets that were made or changed, the latest last. */
  datasets: Map<string, Parcel>;
  models: Map<string, SavedModel>;
  warnings: Message[];
  /** Edits by hand that do not fit this data, and were left out. */
  misfits: Message[];
  /** Why some items could not be brought up to date. */
  skipped: Message[];
}

type Outcome = Partial<Performed> & { warnings?: Message[]; misfits?: Message[] };

async function tryEdit(bench: Workbench, step: EditStep): Promise<Message[]> {
  bench.item(step.data);
  let misfits: Message[] = [];
  try {
    await bench.revise(step.data, async (draft) => (misfits = await performEdit(draft, step)));
    return misfits;
  } catch (error) {
    if (error instanceof UserError) return [error.detail];
    throw error;
  }
}

async function perform(bench: Workbench, step: Step, earlier: Performed[], context: JobContext): Promise<Outcome> {
  if (isLayout(step)) return (await import('./perform-layout')).performLayout(bench, step, earlier);
  switch (step.do) {
    case 'import': {
      const { table, warnings } = await importEdition(step, context);
      await bench.put(step.as, table);
      return { warnings };
    }
    case 'newDataset':
      await bench.put(step.as, tableOf([]));
      return {};
    case 'openModel':
      bench.models.set(step.model, await (await import('@main/formats/models/open-model')).openModel(step.file));
      return {};
    case 'run':
      return performRun(bench, step, context);
    case 'applyModel': {
      const { content, summary } = bench.model(step.model);
      const { applyModel } = await import('@main/modelling/apply-model');
      const { columns, warnings } = applyModel(content, await bench.dataset(step.data).table());
      let savedColumns: string[] = [];
      await bench.revise(step.data, (draft) => (savedColumns = putNewColumns(draft, columns, step.saveColumns)));
      return {
        warnings,
        savedColumns,
        read: [modelReading(bench.blobs, summary, bench.item(step.data), savedColumns)],
      };
    }
    default:
      return { misfits: await tryEdit(bench, step) };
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
export async function replay(request: ReplayRequest, context: JobContext): Promise<Replayed> {
  const { steps, project, datasets = [], models = [] } = request;
  const bench = new Workbench();
  for (const [name, parcel] of datasets) await bench.load(name, (action) => unpack(action, parcel));
  for (const [name, model] of models) bench.models.set(name, model);
  const replayed: Omit<Replayed, 'datasets'> = {
    performed: [],
    models: bench.models,
    warnings: [],
    misfits: [],
    skipped: [],
  };
  const total = steps.length + (project?.update.lines.length ?? 0);

  async function carryOut(step: Step, line: number | undefined, failed: MessageKey): Promise<Performed> {
    const { length: count } = replayed.performed;
    const place = { number: String((line ?? count) + 1), title: stepTitle(step) };
    const inStep = (text: Message): Message => message('recipe.inStep', { ...place, text });
    const label = message('recipe.atStep', place);
    context.stage(label, Math.min(1, count / total));
    const {
      warnings = [],
      misfits = [],
      ...done
    } = await perform(bench, step, replayed.performed, labelled(context, label)).catch((error: unknown): never => {
      const { kind, detail } = toFailure(error);
      throw new FailureError({ kind, detail: message(failed, { ...place, reason: detail }) });
    });
    // A model that was stopped half-way is not the one that the recipe describes.
    if (context.shouldStop()) throw new FailureError({ kind: 'cancelled', detail: message('job.cancelled') });
    replayed.performed.push({ step, ...done, line });
    replayed.warnings.push(...warnings.map(inStep));
    replayed.misfits.push(...misfits.map(inStep));
    return replayed.performed.at(-1)!;
  }

  const recipe = [...(project?.recipe ?? [])];
  for (const [index, step] of steps.entries()) {
    const done = await carryOut(step, project?.lines[index], 'recipe.failed');
    if (done.line !== undefined) recipe[done.line] = done;
  }
  if (project)
    replayed.skipped = await update(bench, recipe, project.update, (step, line) =>
      carryOut(step, line, 'recipe.notUpdated'),
    );
  return { ...replayed, datasets: await bench.parcels() };
}
