import { chartBuilder, type ChartSpec } from '@shared/charts/builder';
import { dataBehind } from '@shared/charts/chart-data';
import { FIGURE_FORMATS, figureNotes, figureOf } from '@shared/charts/figure';
import { UserError } from '@shared/errors';
import { outlineOfTable } from '@shared/procedures/declaration';
import { flagOf } from '@shared/procedures/option-text';
import { resolveOptions } from '@shared/procedures/resolve-options';
import type { Command, OptionValues } from 'commander';
import { addImportFlags, readDataFile } from './data-file';
import { addFigureFlags, figureSettings, formatOf } from './figure-flags';
import { readOtherTables } from './other-tables';
import { printer } from './printer';
import { addProcedureFlags, optionsFromFlags } from './procedure-flags';
import { checkOutputs } from './paths';
import { saveData } from './save-data';
import type { Terminal } from './terminal';

async function drawChart(
  file: string,
  out: string | undefined,
  flags: OptionValues,
  terminal: Terminal,
): Promise<void> {
  if (!out && !flags.saveData && !flags.project) throw new UserError('cli.chart.nowhere');
  await checkOutputs([out, flags.saveData], [file, flags.boundaries], flags.project);
  const format = out && formatOf(out, FIGURE_FORMATS);
  const { style: look, dpi } = figureSettings(flags);
  const style = { ...look, title: (flags.title as string | undefined)?.slice(0, 500) };
  const imported = await readDataFile(file, flags, terminal);
  const { table } = imported;
  const given = optionsFromFlags(
    chartBuilder,
    flags,
    table.columns.map(({ name }) => name),
  );
  const spec = resolveOptions(chartBuilder, given, outlineOfTable(table), flagOf) as ChartSpec;
  const { boundaries } = await readOtherTables(chartBuilder, spec, flags, terminal);
  const { buildChart } = await import('@main/procedures/charts/build-chart');
  const figure = figureOf(buildChart({ table, spec, boundaries: boundaries?.table }), style);
  const { language } = terminal;

  if (out && format)
    await (
      await import('@main/formats/report/orders')
    ).writeFigures({ figures: [figure], formats: [format], dpi, language }, [out], printer);
  if (flags.saveData) await saveData(dataBehind(figure, language), flags.saveData, terminal);
  if (flags.project)
    await (
      await import('./project')
    ).addChartToProject(flags.project, imported, { spec: given, style }, style.title || figure.title, boundaries);
  terminal.warn(imported.warnings);
  const notes = figureNotes(figure, language);
  if (notes.length > 0) await terminal.print(notes.join('\n'));
}

export function addChartCommand(program: Command, terminal: Terminal): void {
  const command = program.command('chart <data> [out]').description(terminal.word('cli.chart'));
  addProcedureFlags(command, chartBuilder, terminal);
  addImportFlags(addFigureFlags(command, terminal), terminal)
    .option('--save-data <file>', terminal.word('cli.chart.saveData'))
    .option('--project <file>', terminal.word('cli.chart.project'))
    .action((file: string, out: string | undefined, flags: OptionValues) => drawChart(file, out, flags, terminal));
}
