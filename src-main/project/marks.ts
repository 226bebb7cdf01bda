import { chartBuilder } from '@shared/charts/builder';
import { storedChartSchema, type ChartAddress } from '@shared/charts/stored-chart';
import { UserError } from '@shared/errors';
import { sentenceIf, type Message } from '@shared/locales/text';
import { columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import { storedResultSchema, type Item, type Marks } from '@shared/project/items';
import { Dataset } from './dataset/dataset';
import { Graph } from './graph';
import type { Contents } from './journal';
import { recipeOf, type Line } from './recipe-lines';

/** A project's graph, with the lines that each of its items follows from. */
export class ProjectGraph extends Graph {
  private readonly items: Map<number, Item>;
  private readonly resultLines: Map<number | undefined, number>;

  constructor(
    private readonly contents: Contents,
    readonly recipe: Line[] = recipeOf(contents),
  ) {
    const items = contents.items();
    const datasets = new Map(items.filter(({ kind }) => kind === 'dataset').map((item) => [item.name, item]));
    super(recipe, (name) => datasets.get(name) && Dataset.of(contents, datasets.get(name)!));
    this.items = new Map(items.map((item) => [item.id, item]));
    this.resultLines = new Map(recipe.map(({ resultId }, line) => [resultId, line]));
  }

  /** Undefined for a chart that can no longer be drawn. */
  linesBehind(id: number): number[] | undefined {
    const item = this.items.get(id);
    const name = item?.name as string;
    switch (item?.kind) {
      case 'result':
        return [this.resultLines.get(id) ?? []].flat();
      case 'model':
        return [this.makerOf({ kind: 'model', name }) ?? []].flat();
      case 'dataset':
        return this.makersBehind(
          name,
          Dataset.of(this.contents, item).variables.map((variable) => variable.name),
        );
      case 'chart':
        return this.behindChart(item);
      default:
        return item && [];
    }
  }

  /** The columns that are out of date in a dataset that is not so as a whole. */
  staleColumns(item: Item): string[] {
    const name = item.name as string;
    if (this.isStale(...this.makersBehind(name, []))) return [];
    const names = Dataset.of(this.contents, item).variables.map((variable) => variable.name);
    return names.filter((column) => this.isStale(...this.makersBehind(name, [column])));
  }

  private behindPanel({ itemId, blockId }: ChartAddress): number[] | undefined {
    const item = this.items.get(itemId);
    if (item?.kind === 'chart')
      return 'spec' in this.contents.blobs.readJson(item.revision, storedChartSchema)
        ? this.behindChart(item)
        : undefined;
    if (item?.kind !== 'result') return undefined;
    const { blocks } = this.contents.blobs.readJson(item.revision, storedResultSchema).result;
    return blocks.some(({ id }) => id === blockId) ? this.linesBehind(itemId) : undefined;
  }

  private behindChart({ revision }: Item): number[] | undefined {
    const chart = this.contents.blobs.readJson(revision, storedChartSchema);
    if ('panels' in chart) {
      const panels = chart.panels.map((panel) => this.behindPanel(panel));
      return panels.includes(undefined) ? undefined : panels.flatMap((lines) => lines!);
    }
    const item = this.items.get(chart.datasetId);
    if (item?.kind !== 'dataset') return undefined;
    const dataset = Dataset.of(this.contents, item);
    try {
      const spec = resolveOptions(chartBuilder, chart.spec, dataset);
      if (
        spec.boundaries &&
        ![...this.items.values()].some((own) => own.kind === 'dataset' && own.name === spec.boundaries)
      )
        return undefined;
      return this.makersBehind(item.name as string, columnsRead(chartBuilder, spec, dataset));
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }
}

export function marksOf(contents: Contents): Marks {
  const graph = new ProjectGraph(contents);
  const marks: Marks = { stale: [], broken: [], staleColumns: {} };
  for (const item of contents.items()) {
    const lines = graph.linesBehind(item.id);
    if (!lines) marks.broken.push(item.id);
    if (!lines || !graph.isStale(...lines)) continue;
    marks.stale.push(item.id);
    if (item.kind === 'dataset') marks.staleColumns[item.id] = graph.staleColumns(item);
  }
  return marks;
}

/** What a refresh or an update has left amiss, among all the items or of `only` one. It is then no success. */
export function problemsLeft(contents: Contents, after: 'refresh' | 'update', only?: number): Message[] {
  const marks = marksOf(contents);
  const [stale, broken] = [marks.stale, marks.broken].map((ids) =>
    contents.items().flatMap(({ id, name }) => (ids.includes(id) && (only ?? id) === id ? name : [])),
  );
  return [
    ...sentenceIf(broken.length > 0, 'recipe.leftBroken', { names: broken }),
    ...sentenceIf(stale.length > 0, `recipe.leftStale.${after}`, { names: stale }),
  ];
}
