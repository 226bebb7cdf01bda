import { parse } from 'node:path';
import { FIGURE_FORMATS, restyled, type FigureFormat } from '@shared/charts/figure';
import { UserError } from '@shared/errors';
import { figuresOf, REPORT_FORMATS, type ReportFormat } from '@shared/report/document';
import type { Command, OptionValues } from 'commander';
import { addFigureFlags, figureSettings, formatOf } from './figure-flags';
import { printer } from './printer';
import { checkOutputs } from './paths';
import type { Terminal } from './terminal';

async function writeReport(path: string, out: string, flags: OptionValues, terminal: Terminal): Promise<void> {
  await checkOutputs([out], flags.template ? [flags.template] : [], path);
  const format = formatOf(out, flags.figures ? FIGURE_FORMATS : [...new Set([...REPORT_FORMATS, ...FIGURE_FORMATS])]);
  if (flags.template && format !== 'docx') throw new UserError('template.onlyWord');
  const { style, dpi } = figureSettings(flags);
  const { Figures } = await import('@main/project/figures');
  const { readDocument } = await import('@main/project/report-document');
  const { buildChart } = await import('@main/procedures/charts/build-chart');
  const { forFormat, numberedPaths, reportOrder, writeFigures } = await import('@main/formats/report/orders');
  const { usingProject } = await import('./project');
  const { storedTemplate } = await import('@main/project/template');
  const { language } = terminal;
  const settings = { title: flags.title, language, preset: style.preset, appendix: flags.appendix };
  const { read, kept } = await usingProject(path, async (project) => ({
    read: await readDocument(project, new Figures(project, buildChart), settings),
    kept: storedTemplate(project),
  }));
  const report = { ...read, title: read.title || parse(path).name };
  for (const gap of report.gaps ?? []) terminal.tell(gap);

  if (flags.figures || !REPORT_FORMATS.includes(format as ReportFormat)) {
    const figures = figuresOf(report).map(({ figure }) => restyled(figure, style));
    const paths = numberedPaths(out, figures.length);
    await checkOutputs(paths, [], path);
    await writeFigures({ figures, formats: [format as FigureFormat], dpi, language }, paths, printer);
    return terminal.print(paths.join('\n'));
  }
  const template = flags.template
    ? await (await import('@main/formats/report/word-template')).readTemplate(flags.template)
    : kept;
  const laidOut = forFormat(report, format as ReportFormat, template, flags.nativeCharts);
  const [prints, { writeReportFile }] = await Promise.all([
    printer(reportOrder(laidOut, format as ReportFormat)),
    import('@main/formats/report/write-report'),
  ]);
  await writeReportFile({ path: out, format: format as ReportFormat, report: laidOut, prints, template });
}

export function addReportCommand(program: Command, terminal: Terminal): void {
  addFigureFlags(program.command('report <project> <out>').description(terminal.word('cli.report')), terminal)
    .option('--template <file>', terminal.word('template.flag'))
    .option('--native-charts', terminal.word('template.nativeCharts'))
    .option('--figures', terminal.word('cli.report.figures'))
    .option('--appendix', terminal.word('cli.report.appendix'))
    .option('--no-appendix', terminal.word('cli.report.noAppendix'))
    .action((project: string, out: string, flags: OptionValues) => writeReport(project, out, flags, terminal));
}
