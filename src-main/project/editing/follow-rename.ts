import { chartBuilder } from '@shared/charts/builder';
import { storedChartSchema } from '@shared/charts/stored-chart';
import type { ChartStyle } from '@shared/charts/style';
import type { Text } from '@shared/locales/text';
import { rolesOf } from '@shared/procedures/resolve-options';
import type { Action } from '../action';

/** A variable's series is keyed by its name, with perhaps a unit or a colour's level after it. */
function rekeyed({ series }: ChartStyle, from: string, to: string): ChartStyle['series'] {
  const [before, after] = [from, to].map((name) => JSON.stringify(name).slice(0, -1));
  const follow = (key: string): string =>
    ['"', ' (', ' · '].some((end) => key.startsWith(before + end)) ? after + key.slice(before.length) : key;
  return series && Object.fromEntries(Object.entries(series).map(([key, edits]) => [follow(key), edits]));
}

/** Keeps a dataset's charts, their series' edits and their automatic names with a variable that has been renamed. */
export function followRename(action: Action, datasetId: number, from: string, to: string): void {
  if (from === to) return;
  const follow = (name: unknown): unknown => (name === from ? to : name);
  for (const item of action.items().filter(({ kind }) => kind === 'chart')) {
    const chart = action.blobs.readJson(item.revision, storedChartSchema);
    if (!('spec' in chart) || chart.datasetId !== datasetId) continue;
    const namesIn = (role: string): unknown[] => [chart.spec[role] ?? []].flat();
    const roles = rolesOf(chartBuilder).filter(([role]) => namesIn(role).includes(from));
    if (roles.length === 0) continue;
    const spec = { ...chart.spec, ...Object.fromEntries(roles.map(([role]) => [role, namesIn(role).map(follow)])) };
    const measured = ['y', 'secondY'].flatMap(namesIn);
    const namesSeries = measured.length > 1 && measured.includes(from);
    const style = namesSeries ? { ...chart.style, series: rekeyed(chart.style, from, to) } : chart.style;
    const name =
      typeof item.name === 'string'
        ? item.name
        : (JSON.parse(JSON.stringify(item.name), (_, value) => follow(value)) as Text);
    action.update(item, { name, content: { ...chart, spec, style } });
  }
}

/** Keeps maps with their boundaries, which they name, when that dataset is renamed. */
export function followBoundaries(action: Action, from: Text, to: string): void {
  for (const item of action.items().filter(({ kind }) => kind === 'chart')) {
    const chart = action.blobs.readJson(item.revision, storedChartSchema);
    if ('spec' in chart && chart.spec.boundaries === from)
      action.update(item, { content: { ...chart, spec: { ...chart.spec, boundaries: to } } });
  }
}
