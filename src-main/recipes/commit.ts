import type { Action } from '@main/project/action';
import { addModel, freeItemName, modelContent } from '@main/project/contents';
import { pack, unpack } from '@main/project/dataset/parcel';
import { Graph } from '@main/project/graph';
import { followRenamedParts } from '@main/project/pass-on';
import { renamesSince } from '@main/project/repeat';
import { record, type Contents, type Entry, type Reference } from '@main/project/journal';
import type { Project } from '@main/project/project';
import { readReport, storeReport, tickPlaced } from '@main/project/report';
import { sourcesIn } from '@main/project/report-document';
import { sourceOf } from '@main/project/result-sources';
import { freeTitle } from '@main/project/run-names';
import type { StoredChart } from '@shared/charts/stored-chart';
import { UserError } from '@shared/errors';
import type { Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import {
  storedModelSchema,
  storedResultSchema,
  type Item,
  type ItemKind,
  type StoredResult,
  NO_DATASET,
} from '@shared/project/items';
import { isLayout, type LayoutStep, type StepOf } from '@shared/recipes/steps';
import { arranged } from '@shared/report/arrange';
import { GONE, repointed } from '@shared/report/content';
import { reportItems } from '@shared/report/presentation';
import type { Performed } from './perform-run';
import type { Plan } from './plans';
import { inputsOf, keyOf, productsOf } from '@main/project/references';
import type { Replayed, ReplayRequest } from './replay';

/** A plan with what it needs from the project, as the project then was. */
export interface Prepared {
  plan: Plan;
  request: ReplayRequest;
  journal: string;
}

const itemOf = (contents: Contents, id: number | undefined): Item | undefined =>
  contents.items().find((item) => item.id === id);

/** Within the project's turn. */
export async function prepareNow(project: Project, plan: Plan): Promise<Prepared> {
  const request = {
    steps: plan.steps,
    project: plan.project,
    datasets: new Map(),
    models: new Map(),
    results: new Map(),
  } satisfies ReplayRequest;
  for (const reference of plan.given) {
    const item = itemOf(project, plan.ids.get(keyOf(reference)));
    if (item?.kind === 'dataset') request.datasets.set(reference.name, await pack(project.blobs, item));
    if (item?.kind === 'model')
      request.models.set(reference.name, project.blobs.readJson(item.revision, storedModelSchema));
    if (item?.kind === 'result') request.results.set(reference.name, sourceOf(project, item));
  }
  return { plan, request, journal: project.journal().join() };
}

export function prepare(project: Project, makePlan: (contents: Contents) => Plan): Promise<Prepared> {
  return project.inTurn(() => prepareNow(project, makePlan(project)));
}

/** Puts a replay's outcome into a project. What the user has deleted stays deleted. */
class Placement {
  private readonly ids: Map<string, number>;
  /** Results and charts, by the ids that the steps give them. */
  private readonly labelled = new Map<string, number>();
  private readonly earlier: Set<number>;
  lastId?: number;

  constructor(
    private readonly action: Action,
    private readonly plan: Plan,
    private readonly replayed: Replayed,
  ) {
    this.ids = new Map(plan.ids);
    this.earlier = new Set(action.items().map(({ id }) => id));
  }

  async placeAll(): Promise<void> {
    const { action, plan, replayed } = this;
    const products = replayed.performed.flatMap(({ step }) => productsOf(step));
    const changed = [...replayed.datasets.keys()].map((name): Reference => ({ kind: 'dataset', name }));
    for (const name of new Set(
      [...products, ...changed].filter(({ kind }) => kind === 'dataset').map(({ name: own }) => own),
    ))
      await this.placeDataset(name);
    const entries = replayed.performed.flatMap((performed) => {
      if (!isLayout(performed.step)) return [this.placeStep(performed)];
      this.placeLayout(performed.step, performed.chartTitle ?? '');
      return [];
    });
    const { recipe = [], lines = [] } = plan.project ?? {};
    const journal = [...action.journal()];
    lines.forEach((line, index) => (journal[recipe[line].place] = action.writeJson(entries[index])));
    if (lines.length > 0) action.setJournal(journal);
    record(action, entries.slice(lines.length));
  }

  private datasetId(name: string | undefined): number | undefined {
    return name === undefined ? undefined : this.ids.get(keyOf({ kind: 'dataset', name }));
  }

  private async placeDataset(name: string): Promise<void> {
    const { action } = this;
    const known = this.datasetId(name);
    const item = itemOf(action, known);
    if (known !== undefined && !item) return;
    const content = await unpack(action, this.replayed.datasets.get(name)!);
    const { id } = item
      ? action.update(item, { content })
      : action.add('dataset', freeItemName(action, 'dataset', name), content);
    this.ids.set(keyOf({ kind: 'dataset', name }), (this.lastId = id));
  }

  private placeModel(name: string, title: string, datasetId: number | undefined): void {
    const key = keyOf({ kind: 'model', name });
    const content = { ...this.replayed.models.get(name)!, datasetId };
    const item = itemOf(this.action, this.ids.get(key));
    if (item) this.action.update(item, { content: modelContent(content), createdAt: Date.now() });
    else if (!this.ids.has(key)) this.ids.set(key, addModel(this.action, title, content).id);
  }

  private placeResult(
    step: StepOf<'run'>,
    { name, result }: NonNullable<Performed['output']>,
    line: number | undefined,
  ): number | undefined {
    const { action, plan } = this;
    if (!plan.project) {
      const keep = { model: step.model !== false, modelName: '', columns: Boolean(step.saveColumns) };
      const stored: StoredResult = {
        result,
        datasetId: this.datasetId(step.data) ?? NO_DATASET,
        keep,
        presentation: step.presentation,
      };
      return this.addLabelled('result', name, stored, step.id);
    }
    const item = itemOf(action, plan.project.recipe[line!].resultId);
    if (!item) return undefined;
    const stored = action.blobs.readJson(item.revision, storedResultSchema);
    const renames = renamesSince(new Graph(plan.project.recipe, () => undefined), line!);
    const presentation = followRenamedParts(action, item.id, stored, result, renames);
    return action.update(item, { content: { ...stored, result, presentation }, createdAt: Date.now() }).id;
  }

  private addLabelled(kind: ItemKind, name: Text, content: object, label?: string): number {
    const { id } = this.action.add(kind, name, content);
    if (label !== undefined) this.labelled.set(label, id);
    return (this.lastId = id);
  }

  private placeLayout(step: LayoutStep, title: Text): void {
    if (step.do === 'report') return this.placeReport(step);
    const { style = {} } = step;
    const chart: StoredChart =
      step.do === 'chart'
        ? { datasetId: this.datasetId(step.data)!, spec: step.spec, style }
        : {
            panels: step.panels.map(({ of, block }) => ({ itemId: this.labelled.get(of)!, blockId: block })),
            columns: step.columns,
            style,
          };
    this.addLabelled('chart', step.name || title, chart, step.id);
  }

  /** What the project's report already holds stays ahead of the recipe's. */
  private placeReport({ do: _do, order = [], hidden = [], ...step }: StepOf<'report'>): void {
    const { action } = this;
    const before = readReport(action);
    const [own, leftOut] = [order, hidden].map((labels) => labels.map((label) => this.labelled.get(label)!));
    const idOf = (label: string | number): number => this.labelled.get(String(label)) ?? GONE;
    const { body, ...settings } = repointed(step, {
      address: (address) => ({ ...address, of: idOf(address.of) }),
      live: (live) => ({ ...live, of: 'part' in live ? idOf(live.of) : this.datasetNamed(String(live.of)) }),
    });
    const others = reportItems(action.items(), before)
      .map(({ id }) => id)
      .filter((id) => !own.includes(id));
    const earlier = sourcesIn(action).filter(({ id }) => this.earlier.has(id));
    storeReport(action, {
      ...settings,
      title: settings.title ?? before.title,
      body: body ? [...arranged(before.body ?? [], earlier), ...body] : before.body,
      order: [...others, ...own],
      hidden: [...(before.hidden ?? []), ...leftOut],
    });
    // What a recipe places is in the report, whatever its result's ticks say.
    if (body) tickPlaced(action, body, []);
  }

  private datasetNamed(name: string): number {
    const named = this.action.items().find((item) => item.kind === 'dataset' && item.name === name);
    return this.datasetId(name) ?? named?.id ?? GONE;
  }

  /** A result that is not kept still needs an id, by which the lines that read it keep its step in the recipe. */
  private resultId(label: Reference, placed: number | undefined): number {
    let id = placed ?? this.ids.get(keyOf(label));
    if (id === undefined) {
      const passing = this.action.add('result', '', {});
      this.action.remove(passing);
      ({ id } = passing);
    }
    this.ids.set(keyOf(label), id);
    return id;
  }

  private placeStep({ output, line, modelTitle, ...performed }: Performed): Entry {
    const { step } = performed;
    const items = this.action.items();
    const title = modelTitle && translate(freeTitle(modelTitle.title, items), modelTitle.language);
    const named =
      output && typeof output.name !== 'string' ? { ...output, name: freeTitle(output.name, items) } : output;
    for (const { kind, name } of productsOf(step)) {
      if (kind === 'model')
        this.placeModel(name, title ?? name, this.datasetId(step.do === 'run' ? step.data : undefined));
    }
    const placed = named && step.do === 'run' ? this.placeResult(step, named, line) : undefined;
    const label = productsOf(step).find(({ kind }) => kind === 'result');
    return {
      ...performed,
      step: step.do === 'run' ? { ...step, id: undefined, presentation: undefined } : step,
      items: [...inputsOf(step), ...productsOf(step).filter(({ kind }) => kind !== 'result')].map((reference) => ({
        ...reference,
        id: this.ids.get(keyOf(reference))!,
      })),
      resultId: label ? this.resultId(label, placed) : placed,
    };
  }
}

export async function place(
  action: Action,
  { plan, journal }: Prepared,
  replayed: Replayed,
): Promise<number | undefined> {
  if (action.journal().join() !== journal) throw new UserError('run.dataChanged');
  const placement = new Placement(action, plan, replayed);
  await placement.placeAll();
  return placement.lastId;
}

/** One undo step, all or nothing. Resolves to the last dataset, new result or chart. */
export function commit(
  project: Project,
  label: Text,
  prepared: Prepared,
  replayed: Replayed,
  signal?: AbortSignal,
): Promise<number | undefined> {
  return project.act(label, async (action) => {
    const lastId = await place(action, prepared, replayed);
    signal?.throwIfAborted();
    return lastId;
  });
}
