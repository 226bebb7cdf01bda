import type { ResultLinks } from '@shared/ipc/analysis-requests';
import { ProjectGraph } from './marks';
import type { Project } from './project';
import { productIds } from './recipe-lines';
import { settingsNow } from './repeat';
import { isReplaceable } from './replacement';

export function linksOf(project: Project, id: number): ResultLinks {
  const graph = new ProjectGraph(project);
  const [line] = graph.linesBehind(id) ?? [];
  const resultId = project.item(id).kind === 'result' ? id : graph.recipe[line]?.resultId;
  if (resultId === undefined) return { options: {} };
  const { result, datasetId } = project.result(resultId);
  const products = line === undefined ? [] : productIds(graph.recipe[line]);
  const items = project.items();
  const made = (kind: string): number | undefined =>
    items.find((item) => item.kind === kind && products.includes(item.id))?.id;
  return {
    datasetId: items.find((item) => item.id === datasetId)?.id,
    resultId,
    modelId: made('model'),
    madeId: made('dataset'),
    isReplaceable: isReplaceable(graph, line),
    options: line === undefined ? result.options : settingsNow(graph, line, result.options),
  };
}
