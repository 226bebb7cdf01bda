import { setImmediate as letEventsRun } from 'node:timers/promises';
import { attempt, unwrap } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import type { Section } from '@shared/report/document';
import { reportItems, storedReportSchema, type Presentation, type StoredReport } from '@shared/report/presentation';
import type { Action } from './action';
import type { Figures } from './figures';
import type { Contents } from './journal';
import { marksOf } from './marks';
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
    action.update(item, { content: { ...project.result(id), presentation } });
  });
}

/** A chart whose variable has gone must not keep the rest of a report from being written. */
async function chartSection(figures: Figures, { id, name }: Item, isAlone: boolean): Promise<Section> {
  const drawn = await attempt(() => figures.at({ itemId: id }));
  if (!isAlone && 'failure' in drawn && drawn.failure.kind === 'user') return { name, undrawn: drawn.failure.detail };
  return { name, figure: unwrap(drawn) };
}

/** What the report holds, in its order, or else one result or chart alone. */
export async function readSections(project: Project, figures: Figures, only?: number): Promise<Section[]> {
  const report = readReport(project);
  const items =
    only === undefined
      ? reportItems(project.items(), report).filter(({ id }) => !report.hidden?.includes(id))
      : [project.item(only)];
  const { stale } = marksOf(project);
  const sections: Section[] = [];
  for (const item of items) {
    const { id, kind, name } = item;
    if (kind === 'chart') sections.push(await chartSection(figures, item, only !== undefined));
    else
      sections.push({
        name,
        isStale: stale.includes(id),
        ...project.result(id),
      });
    await letEventsRun();
  }
  return sections;
}
