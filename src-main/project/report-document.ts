// The report as the project now has it, for the editor and for export.
import { setImmediate as letEventsRun } from 'node:timers/promises';
import { attempt, unwrap } from '@shared/errors';
import type { ReportDraft } from '@shared/ipc/report-requests';
import type { Language } from '@shared/locales/text';
import { storedResultSchema, type Item } from '@shared/project/items';
import { arranged, chartSource, resultSource, type Source } from '@shared/report/arrange';
import { livesIn, titleInlines } from '@shared/report/content';
import { composeReport, type ReportDocument, type ReportSettings, type Section } from '@shared/report/document';
import { reportItems, type ReportChoices } from '@shared/report/presentation';
import type { Figures } from './figures';
import type { Contents } from './journal';
import { liveValues } from './live-numbers';
import { marksOf } from './marks';
import type { Project } from './project';
import { readReport } from './report';

/** Every result and chart, in the order in which they arrive in the report. */
export function sourcesIn(contents: Contents, broken: number[] = []): Source[] {
  const report = readReport(contents);
  return reportItems(contents.items(), report).map((item) => {
    const isLeftOut = report.hidden?.includes(item.id);
    return item.kind === 'chart'
      ? chartSource(item, !broken.includes(item.id), isLeftOut)
      : resultSource(item, contents.blobs.readJson(item.revision, storedResultSchema), isLeftOut);
  });
}

export function readDraft(project: Project): ReportDraft {
  const report = readReport(project);
  const marks = marksOf(project);
  const sources = sourcesIn(project, marks.broken);
  return {
    title: titleInlines(report),
    body: arranged(report.body ?? [], sources),
    sources,
    values: liveValues(project, livesIn(report), marks),
    preset: report.preset,
    appendix: report.appendix ?? false,
    numberHeadings: report.numberHeadings ?? true,
  };
}

export function readChoices(project: Project, language: Language): ReportChoices {
  const { body: _body, title, ...choices } = readReport(project);
  const values = liveValues(project, livesIn({ title }), marksOf(project));
  return { ...choices, title: composeReport([], { title, values, language }).title || undefined };
}

/** A dialog hands back the title as it read, which must not take the place of one with live numbers. */
export function withoutSameTitle<T extends ReportChoices>(
  project: Project,
  choices: T,
  language: Language,
): T | Omit<T, 'title'> {
  const { title, ...others } = choices;
  return title === readChoices(project, language).title ? others : choices;
}

/** A chart whose variable has gone must not keep the rest of a report from being written. */
async function chartSection(figures: Figures, { id, name }: Item, isAlone: boolean): Promise<Section> {
  const drawn = await attempt(() => figures.at({ itemId: id }));
  if (!isAlone && 'failure' in drawn && drawn.failure.kind === 'user')
    return { id, name, undrawn: drawn.failure.detail };
  return { id, name, figure: unwrap(drawn) };
}

/** The whole report, or else one result or chart alone. A setting that is not `chosen` is the report's own. */
export async function readDocument(
  project: Project,
  figures: Figures,
  chosen: ReportSettings,
  only?: number,
): Promise<ReportDocument> {
  const stored = readReport(project);
  const isAlone = only !== undefined;
  const items = isAlone
    ? [project.item(only)]
    : reportItems(project.items(), stored).filter(({ id }) => !stored.hidden?.includes(id));
  const marks = marksOf(project);
  const sections: Section[] = [];
  for (const item of items) {
    const { id, kind, name } = item;
    if (kind === 'chart') sections.push(await chartSection(figures, item, isAlone));
    else sections.push({ id, name, isStale: marks.stale.includes(id), ...project.result(id) });
    await letEventsRun();
  }
  const own = isAlone ? { appendix: stored.appendix } : stored;
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  const settings: ReportSettings = { ...own, ...Object.fromEntries(given), language: chosen.language };
  const values = liveValues(project, livesIn(settings), marks);
  const report = composeReport(sections, { ...settings, values });
  if (!isAlone || report.elements.length > 0) return report;
  // A transform has nothing in the report, but can still be exported.
  const whole = sections.map((section) => ({ ...section, presentation: { whole: true } }));
  return composeReport(whole, settings);
}
