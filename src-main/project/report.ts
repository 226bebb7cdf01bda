import { isDeepStrictEqual } from 'node:util';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { storedResultSchema } from '@shared/project/items';
import { isPartOf } from '@shared/report/arrange';
import { isWithinLimits, REPORT_LIMITS, type BodyNode, type Content } from '@shared/report/content';
import {
  partsOf,
  reportItems,
  storedReportSchema,
  withTick,
  type Presentation,
  type StoredReport,
} from '@shared/report/presentation';
import type { Action } from './action';
import type { Contents } from './journal';
import type { Project } from './project';

const asStored = (value: object): unknown => JSON.parse(JSON.stringify(value));

export function readReport(project: Contents): StoredReport {
  const item = project.items().find(({ kind }) => kind === 'report');
  return item ? project.blobs.readJson(item.revision, storedReportSchema) : {};
}

/** Stores nothing if nothing changes. */
export function storeReport(action: Action, changes: StoredReport): void {
  const before = readReport(action);
  const content = { ...before, ...changes };
  if (!isWithinLimits(content)) throw new UserError('report.tooLong', REPORT_LIMITS);
  if (isDeepStrictEqual(asStored(content), asStored(before))) return;
  const item = action.items().find(({ kind }) => kind === 'report');
  if (item) action.update(item, { content });
  else action.add('report', message('command.showReport'), content);
}

export function changeReport(project: Project, changes: StoredReport): Promise<void> {
  return project.act(message('action.arrange'), (action) => storeReport(action, changes));
}

/** Ticks what the body holds, and unticks what it lacks of the `known` results and charts. */
export function tickPlaced(action: Action, body: BodyNode[], known: number[]): void {
  const hidden = new Set(readReport(action).hidden);
  for (const item of reportItems(action.items(), {})) {
    const { id, kind, revision } = item;
    const placed = new Set(body.filter((node) => isPartOf(node, id)).map(({ part }) => part));
    if (placed.size > 0) hidden.delete(id);
    else if (kind === 'chart' && known.includes(id)) hidden.add(id);
    if (kind === 'chart' || hidden.has(id)) continue;
    const stored = action.blobs.readJson(revision, storedResultSchema);
    const changed = partsOf(stored.result, stored.presentation).filter(({ block, hidden: isOut }) =>
      placed.has(block.id) ? isOut : !isOut && known.includes(id) && block.id !== ':references',
    );
    const presentation = changed.reduce((own, part) => withTick(own, part, !part.hidden), stored.presentation ?? {});
    if (changed.length > 0) action.update(item, { content: { ...stored, presentation } });
  }
  storeReport(action, { hidden: hidden.size > 0 ? [...hidden] : undefined });
}

/**
 * Replaces the report's title and body. What the body lacks of the `known` results and charts, by default all of them,
 * is thereby taken out of the report. Any others still arrive at its end.
 */
export function writeReport(
  project: Project,
  content: Content & { body: BodyNode[] },
  known?: number[],
): Promise<void> {
  return project.act(message('action.writeReport'), (action) => {
    storeReport(action, content);
    tickPlaced(action, content.body, known ?? action.items().map(({ id }) => id));
  });
}

/** A result's parts take the new order among the places that they have. */
function reordered(body: BodyNode[], id: number, order: string[]): BodyNode[] {
  const sorted = body
    .filter((node) => isPartOf(node, id))
    .sort((a, b) => order.indexOf(a.part ?? '') - order.indexOf(b.part ?? ''));
  return body.map((node) => (isPartOf(node, id) ? sorted.shift()! : node));
}

/** The result's ticks then hold, even if it had been left out as a whole. */
export function presentResult(project: Project, id: number, presentation: Presentation): Promise<void> {
  return project.act(message('action.arrange'), (action) => {
    const stored = project.result(id);
    action.update(project.item(id), { content: { ...stored, presentation } });
    const { body, hidden } = readReport(action);
    const { order } = presentation;
    const isMoved = order && !isDeepStrictEqual(order, stored.presentation?.order);
    storeReport(action, {
      body: body && isMoved ? reordered(body, id, order) : body,
      hidden: hidden?.filter((other) => other !== id),
    });
  });
}

/** With nothing ticked, if the result is left out as a whole. */
export function presentationOf(project: Project, id: number): Presentation | undefined {
  const { result, presentation } = project.result(id);
  if (!readReport(project).hidden?.includes(id)) return presentation;
  return partsOf(result, presentation).reduce((own, part) => withTick(own, part, true), presentation ?? {});
}
