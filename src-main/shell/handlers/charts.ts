import { existsSync } from 'node:fs';
import { forFormat, numberedPaths, reportOrder, writeFigures } from '@main/formats/report/orders';
import { Dataset } from '@main/project/dataset/dataset';
import { filterOfRows } from '@main/project/editing/filters';
import { Figures } from '@main/project/figures';
import { changeReport, presentResult } from '@main/project/report';
import { readChoices, readDocument, withoutSameTitle } from '@main/project/report-document';
import { keepTemplate, storedTemplate } from '@main/project/template';
import { dataBehind } from '@shared/charts/chart-data';
import { figureTitle, restyled } from '@shared/charts/figure';
import { UserError } from '@shared/errors';
import type { chartRequests } from '@shared/ipc/chart-requests';
import { message, sentenceIf } from '@shared/locales/text';
import { captionWord, figuresOf, type ReportDocument } from '@shared/report/document';
import { TEMPLATE_EXTENSIONS } from '@shared/report/template';
import { exportTable, writingTo } from '../exports';
import { printer } from '../printer';
import type { Caller, Handlers } from './handler';

const chartsOf = ({ project, workspace }: Caller): Figures =>
  new Figures(project, (request) => workspace.runner.run('buildChart', request));

const MOST_GAPS_SHOWN = 20;

async function mayHaveGaps({ window }: Caller, { gaps = [] }: ReportDocument): Promise<boolean> {
  const question = message('report.askGaps', { count: gaps.length });
  const listed = gaps.length > MOST_GAPS_SHOWN ? [...gaps.slice(0, MOST_GAPS_SHOWN), '…'] : gaps;
  return gaps.length === 0 || Boolean(await window.dialogs.ask(question, ['report.exportAnyway'], listed));
}

export const chartHandlers: Handlers<typeof chartRequests> = {
  'chart.read': ({ id }, caller) => chartsOf(caller).stored(id),
  'chart.figure': (chart, caller) => chartsOf(caller).draw(chart),
  'chart.keep': ({ id, chart }, caller) => chartsOf(caller).keep(chart, id),
  'chart.list': (_, caller) => chartsOf(caller).list(),

  'chart.select': async ({ address, points }, caller) => {
    const { project, workspace } = caller;
    const { datasetId, rows } = await chartsOf(caller).rowsAt(address, points, (request) =>
      workspace.runner.run('rowsBehind', request),
    );
    return {
      datasetId,
      filter: filterOfRows(Dataset.of(project, project.item(datasetId, 'dataset')), rows),
      count: rows.length,
    };
  },

  'chart.export': ({ jobId, address, format, dpi, style, language }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      const { project, window } = caller;
      const charts = chartsOf(caller);
      const found = address
        ? [await charts.at(address)]
        : figuresOf(await readDocument(project, charts, { language })).map(({ figure }) => figure);
      if (found.length === 0) throw new UserError('report.noCharts');
      const name = address ? figureTitle(found[0], language) : captionWord('figure', language);
      const path = await window.dialogs.chooseTarget(name, [
        { label: `fileType.${format}`, extensions: format === 'tiff' ? ['tif', 'tiff'] : [format] },
      ]);
      if (!path) return undefined;
      const paths = address ? [path] : numberedPaths(path, found.length);
      await caller.workspace.guard(paths);
      const existing = !address && paths.find((other) => existsSync(other));
      if (existing && !(await window.dialogs.ask(message('dialog.replace', { path: existing }), ['button.replace'])))
        return undefined;
      const figures = found.map((figure) => restyled(figure, style));
      await writeFigures({ figures, formats: [format], dpi, language }, paths, (order) => printer(order, control));
      return paths.length > 1 ? `${paths[0]} … ${paths.at(-1)}` : paths[0];
    }),

  'chart.exportData': async ({ jobId, address }, caller) => {
    const { language } = caller.workspace.settings;
    const figure = await chartsOf(caller).at(address);
    return exportTable(caller, jobId, {
      name: figureTitle(figure, language),
      read: async () => dataBehind(figure, language),
      stale: sentenceIf(
        figure.panels.some(({ isStale }) => isStale),
        'recipe.stale.banner',
      ),
    });
  },

  'result.present': ({ id, presentation }, { project }) => presentResult(project, id, presentation),
  'report.read': (_, { project, workspace }) => project.inTurn(() => readChoices(project, workspace.settings.language)),
  'report.change': (changes, { project, workspace }) =>
    changeReport(project, withoutSameTitle(project, changes, workspace.settings.language)),

  'report.template': async ({ jobId, choose }, caller) => {
    const { project, window, workspace } = caller;
    if (!choose) return keepTemplate(project);
    const [path] = await window.dialogs.chooseFiles([{ label: 'fileType.docx', extensions: TEMPLATE_EXTENSIONS }]);
    if (path)
      await keepTemplate(
        project,
        await window.withJob(jobId, (control) => workspace.runner.run('readTemplate', path, control)),
      );
  },

  'report.export': async ({ jobId, id, format, nativeCharts, ...settings }, caller) => {
    const { project, window, workspace } = caller;
    const label = format === 'xlsx' ? 'fileType.excel' : (`fileType.${format}` as const);
    const chosen = id === undefined ? withoutSameTitle(project, settings, workspace.settings.language) : settings;
    const composed = await readDocument(project, chartsOf(caller), { ...chosen, language: settings.language }, id);
    if (!(await mayHaveGaps(caller, composed))) return undefined;
    const path = await workspace.chooseOutput(window, settings.title, [{ label, extensions: [format] }]);
    if (!path) return undefined;
    return writingTo(caller, jobId, path, async (control) => {
      const template = storedTemplate(project);
      const report = forFormat(composed, format, template, nativeCharts);
      const prints = await printer(reportOrder(report, format), control);
      await workspace.runner.run('writeReportFile', { path, format, report, prints, template }, control);
    });
  },
};
