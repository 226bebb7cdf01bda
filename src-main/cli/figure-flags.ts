import { extname } from 'node:path';
import { PRESETS, SIZE_LIMITS_MM, type ChartStyle } from '@shared/charts/style';
import { UserError } from '@shared/errors';
import type { Limits } from '@shared/procedures/declaration';
import { toNumber } from '@shared/procedures/option-text';
import { checkNumber } from '@shared/procedures/resolve-options';
import { DPI_LIMITS } from '@shared/report/printer';
import { Option, type Command, type OptionValues } from 'commander';
import type { Terminal } from './terminal';

const SPELLINGS: Record<string, string> = { tif: 'tiff', htm: 'html' };

/** The format that a file's extension names. */
export function formatOf<Format extends string>(path: string, formats: readonly Format[]): Format {
  const extension = extname(path).slice(1).toLowerCase();
  const format = formats.find((known) => known === (SPELLINGS[extension] ?? extension));
  if (!format) throw new UserError('export.unknownFormat', { extension: `.${extension}`, formats: [...formats] });
  return format;
}

export function addFigureFlags(command: Command, terminal: Terminal): Command {
  return command
    .option('--title <text>', terminal.word('cli.figure.title'))
    .addOption(new Option('--preset <name>', terminal.word('cli.figure.preset')).choices(PRESETS))
    .option('--width <mm>', terminal.word('cli.figure.width'))
    .option('--height <mm>', terminal.word('cli.figure.height'))
    .option('--dpi <n>', terminal.word('cli.figure.dpi'));
}

export function figureSettings(flags: OptionValues): { style: ChartStyle; dpi: number } {
  const number = (name: string, limits: Limits): number | undefined =>
    flags[name] === undefined ? undefined : checkNumber(toNumber(flags[name], limits), limits, `--${name}`);
  return {
    style: { preset: flags.preset, width: number('width', SIZE_LIMITS_MM), height: number('height', SIZE_LIMITS_MM) },
    dpi: number('dpi', { ...DPI_LIMITS, integer: true }) ?? DPI_LIMITS.usual,
  };
}
