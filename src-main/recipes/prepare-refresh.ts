import { Dataset } from '@main/project/dataset/dataset';
import { pack } from '@main/project/dataset/parcel';
import { marksOf, ProjectGraph } from '@main/project/marks';
import type { Project } from '@main/project/project';
import { writtenIds } from '@main/project/recipe-lines';
import { storedChartSchema } from '@shared/charts/stored-chart';
import type { SourceChoice } from '@shared/ipc/recipe-requests';
import { prepareNow, type Prepared } from './commit';
import { planRefresh } from './plans';
import type { RefreshRequest } from './refresh';
import { reservedNames, sourceColumns } from './source-columns';

/** A refresh's plan, with what its outcome is to be compared with. */
export function prepareRefresh(
  project: Project,
  choices: SourceChoice[],
): Promise<Prepared & { request: RefreshRequest }> {
  return project.inTurn(async () => {
    const prepared = await prepareNow(project, planRefresh(project, choices));
    const { recipe, lines } = prepared.plan.project!;
    const graph = new ProjectGraph(project, recipe);
    const items = new Map(project.items().map((item) => [item.id, item]));
    const sources: RefreshRequest['sources'] = [];
    for (const [index, step] of prepared.plan.steps.entries()) {
      const item = step.do === 'import' && items.get(recipe[lines[index]].items[0].id);
      if (!item) continue;
      const { variables } = Dataset.of(project, item);
      const columns = sourceColumns(graph, lines[index], variables);
      const reserved = reservedNames(graph, step.as, variables, columns);
      // An import of format 1 did not record its units.
      const units = columns.flatMap(({ name, unit }) => (unit ? [[name, unit] as const] : []));
      prepared.plan.steps[index] = { units: Object.fromEntries(units), ...step, reserved };
      sources.push({ id: item.id, name: step.as, parcel: await pack(project.blobs, item), columns });
    }
    const changed = new Set(lines.flatMap((line) => writtenIds(recipe[line])));
    const { broken } = marksOf(project);
    const charts = [...items.values()].flatMap(({ id, kind, name, revision }): RefreshRequest['charts'] => {
      const chart = kind === 'chart' && !broken.includes(id) && project.blobs.readJson(revision, storedChartSchema);
      if (!chart || !('spec' in chart) || !changed.has(chart.datasetId)) return [];
      return [{ name, step: { do: 'chart', data: items.get(chart.datasetId)!.name as string, spec: chart.spec } }];
    });
    return { ...prepared, request: { ...prepared.request, sources, charts } };
  });
}
