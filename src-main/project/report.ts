import { setImmediate as letEventsRun } from 'node:timers/promises';
import { staleItems } from '@main/recipes/project-recipe';
import { message } from '@shared/locales/text';
import { storedResultSchema } from '@shared/project/items';
import type { Section } from '@shared/report/document';
import { reportItems, storedReportSchema, type Presentation, type StoredReport } from '@shared/report/presentation';
import type { Action } from './action';
import type { Figures } from './figures';
import type { Contents } from './journal';
import type { Project } from './project';

export function readReport(project: Contents): StoredReport {
  const item = project.items().find(({ kind }) => kind === 'report');
  return item ? project.blobs.readJson(item.revision, storedReportSchema) : {};
}

export function storeReport(action: Action, content: StoredReport): void {
  const item = action.items().find(({ kind }) => kind === 'report');
  if (item) action.update(item, { content });
  else action.add('report', message('command.showReport'), content);
}

export function changeReport(project: Project, changes: StoredReport): Promise<void> {
  return project.act(message('action.arrange'), (action) => {
    const before = readReport(project);
    const content = { ...before, ...changes };
    if (JSON.stringify(content) === JSON.stringify(before)) return;
    storeReport(action, content);
  });
}

export function presentResult(project: Project, id: number, presentation: Presentation): Promise<void> {
  return project.act(message('action.arrange'), (action) => {
    const item = project.item(id, 'result');
    action.update(item, { content: { ...project.blobs.readJson(item.revision, storedResultSchema), presentation } });
  });
}

/** What the report holds, in its order, or else one result or chart alone. */
export async function readSections(project: Project, figures: Figures, only?: number): Promise<Section[]> {
  const report = readReport(project);
  const items =
    only === undefined
      ? reportItems(project.items(), report).filter(({ id }) => !report.hidden?.includes(id))
      : [project.item(only)];
  const stale = staleItems(project);
  const sections: Section[] = [];
  for (const { id, kind, name } of items) {
    if (kind === 'chart') sections.push({ name, figure: await figures.at({ itemId: id }) });
    else
      sections.push({
        name,
        isStale: stale.includes(id),
        ...project.blobs.readJson(project.item(id, 'result').revision, storedResultSchema),
      });
    await letEventsRun();
  }
  return sections;
}
