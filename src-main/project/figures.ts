import type { ChartRequest } from '@main/procedures/charts/build-chart';
import { chartBuilder, type ChartSpec } from '@shared/charts/builder';
import { figureOf, markedIf, type Figure } from '@shared/charts/figure';
import { storedChartSchema, type ChartAddress, type StoredChart } from '@shared/charts/stored-chart';
import { FailureError, toFailure, UserError } from '@shared/errors';
import type { PointAddress } from '@shared/ipc/chart-requests';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import type { RawOptions } from '@shared/procedures/declaration';
import { columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import type { Item } from '@shared/project/items';
import { partsOf } from '@shared/report/presentation';
import { readDataset } from './contents';
import { Dataset } from './dataset/dataset';
import { ProjectGraph } from './marks';
import type { Project } from './project';

/** A project's charts, drawn from its data as it now stands. */
export class Figures {
  constructor(
    private readonly project: Project,
    private readonly build: (request: ChartRequest) => ChartBlock | Promise<ChartBlock>,
  ) {}

  /** A name that the user has given it is its title. */
  stored(id: number): StoredChart {
    const item = this.project.item(id, 'chart');
    const chart = this.contentOf(item);
    return typeof item.name === 'string' ? { ...chart, style: { ...chart.style, title: item.name } } : chart;
  }

  async request({ datasetId, spec: given }: { datasetId: number; spec: RawOptions }): Promise<ChartRequest> {
    const { project } = this;
    if (!project.items().some(({ id }) => id === datasetId)) throw new UserError('chart.datasetGone');
    const outline = Dataset.of(project, project.item(datasetId, 'dataset'));
    const spec = resolveOptions(chartBuilder, given, outline);
    const { table } = await readDataset(project, datasetId, columnsRead(chartBuilder, spec, outline));
    const name = spec.boundaries as string;
    const outlines = project.items().find((item) => item.kind === 'dataset' && item.name === name);
    if (name && !outlines) throw new UserError('map.boundariesGone', { name });
    return { table, spec: spec as ChartSpec, boundaries: outlines && (await readDataset(project, outlines.id)).table };
  }

  async draw(chart: StoredChart): Promise<Figure> {
    if ('spec' in chart) return figureOf(await this.build(await this.request(chart)), chart.style);
    const panels: Figure['panels'] = [];
    for (const address of chart.panels) {
      const isThere = this.project.items().some(({ id }) => id === address.itemId);
      if (!isThere || (address.blockId === undefined && 'panels' in this.stored(address.itemId)))
        throw new UserError('chart.panelGone');
      panels.push(...(await this.at(address)).panels);
    }
    const title = message('builder.title.of', {
      names: panels.map(({ chart: { title: own }, style }) => style.title || own),
    });
    return { title, panels, columns: Math.min(chart.columns, panels.length), style: chart.style };
  }

  /** A failure names the chart, since a report has many. */
  async at({ itemId, blockId }: ChartAddress): Promise<Figure> {
    const item = this.project.item(itemId);
    if (blockId === undefined) {
      const figure = await this.draw(this.stored(itemId)).catch((error: unknown) => {
        const failure = toFailure(error);
        throw new FailureError({
          ...failure,
          detail: message('chart.failed', { name: item.name, reason: failure.detail }),
        });
      });
      return { ...('spec' in this.stored(itemId) ? markedIf(this.isStale(itemId), figure) : figure), title: item.name };
    }
    const found = this.inResult(item).find(({ panels }) => panels[0].chart.id === blockId);
    if (!found) throw new UserError('chart.panelGone');
    return markedIf(this.isStale(itemId), found);
  }

  /** A result's points know their rows only for as long as its data is unchanged. */
  async rowsAt(
    { itemId, blockId }: ChartAddress,
    points: PointAddress[],
    find: (request: ChartRequest & { points: PointAddress[] }) => Promise<Int32Array>,
  ): Promise<{ datasetId: number; rows: Int32Array }> {
    if (blockId === undefined) {
      const chart = this.stored(itemId);
      if (!('spec' in chart)) throw new UserError('project.itemGone');
      return { datasetId: chart.datasetId, rows: await find({ ...(await this.request(chart)), points }) };
    }
    const { datasetId } = this.project.result(itemId);
    if (this.isStale(itemId)) throw new UserError('recipe.stale.banner');
    const { series } = (await this.at({ itemId, blockId })).panels[0].chart;
    const lists = series.map((each) => ('rows' in each ? each.rows : undefined));
    return {
      datasetId,
      rows: Int32Array.from(new Set(points.flatMap(([list, point]) => lists.at(list)?.at(point) ?? []))),
    };
  }

  /** Every chart that can be a panel. */
  list(): { address: ChartAddress; title: Text; owner: Text }[] {
    const items = this.project.items();
    const built = items.filter(({ id, kind }) => kind === 'chart' && 'spec' in this.stored(id));
    return [
      ...built.map(({ id, name }) => ({ address: { itemId: id }, title: name, owner: message('sidebar.chart') })),
      ...items
        .filter(({ kind }) => kind === 'result')
        .flatMap((item) =>
          this.inResult(item).map(({ title, style, panels }) => ({
            address: { itemId: item.id, blockId: panels[0].chart.id },
            title: style.title || title,
            owner: item.name,
          })),
        ),
    ];
  }

  /** Adds a chart or replaces one. Its name follows its title until the user gives it another. */
  async keep(chart: StoredChart, id?: number): Promise<number> {
    const { title } = await this.draw(chart);
    return this.project.act(message(id === undefined ? 'command.newChart' : 'action.editChart'), (action) => {
      if (id === undefined) return action.add('chart', chart.style.title || title, chart).id;
      const item = this.project.item(id, 'chart');
      const isRenamed = typeof item.name === 'string' && item.name !== this.contentOf(item).style.title;
      return action.update(item, { name: chart.style.title || (isRenamed ? item.name : title), content: chart }).id;
    });
  }

  private contentOf({ revision }: Item): StoredChart {
    return this.project.blobs.readJson(revision, storedChartSchema);
  }

  private isStale(id: number): boolean {
    const graph = new ProjectGraph(this.project);
    return graph.isStale(...(graph.linesBehind(id) ?? []));
  }

  private inResult({ id }: Item): Figure[] {
    const { result, presentation } = this.project.result(id);
    return partsOf(result, presentation).flatMap(({ block, edit }) =>
      block.type === 'chart' ? [figureOf(block, edit.style)] : [],
    );
  }
}
