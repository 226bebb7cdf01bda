import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cellText } from '@shared/table/cell-text';
import { cellAt, type Column } from '@shared/table/table';
import { condaPrefix } from '../../../scripts/setup/conda.mjs';
import { openWorkbook, workbookAnswers } from '../../formats/models/read-exports';

// Each runs an exported model in the program that it is meant for. `.ci/run` installs LibreOffice and Octave.

const DAY = 86_400_000;
const run = (program: string, args: string[], cwd?: string) =>
  execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    maxBuffer: 1 << 28,
  });

/** The cells, with a year as its number and any other date as `spell` writes it. */
function cellsOf(column: Column, spell: (time: number) => number | string) {
  return Array.from({ length: column.values.length }, (_, row) => {
    const value = cellAt(column, row);
    if (column.type !== 'date' || value === null) return value;
    return column.dateUnit === 'year' ? Number(cellText(column, value)) : spell(value as number);
  });
}

function rowsFile(beside: string, inputs: Column[], spell: (time: number) => number | string) {
  const path = join(dirname(beside), 'rows.json');
  writeFileSync(
    path,
    JSON.stringify(Object.fromEntries(inputs.map((column) => [column.name, cellsOf(column, spell)]))),
  );
  return path;
}

/** ONNX and MATLAB return predictions, lower limits and upper limits as matrices, where `predict` pairs the limits. */
function byName(outputs: unknown[][][], names: string[]) {
  const rank = (name: string) =>
    ['predicted', 'lower95', 'upper95', 'probability', 'extrapolation'].findIndex((kind) => name.startsWith(kind));
  return Object.fromEntries(
    names.toSorted((a, b) => rank(a) - rank(b)).map((name, index) => [name, outputs.flat()[index]]),
  );
}

async function python(script: string, ...args: string[]) {
  const prefix = await condaPrefix('onnxruntime', ['python=3.12', 'onnxruntime', 'onnx']);
  return JSON.parse(run(join(prefix, 'bin', 'python'), [join(import.meta.dirname, script), ...args]));
}

type Consumer = (path: string, inputs: Column[], names: string[]) => Promise<Record<string, unknown[]>>;

export const consumers: Record<string, Consumer> = {
  py: (path, inputs) =>
    python(
      'run_python.py',
      path,
      rowsFile(path, inputs, (time) => new Date(time).toISOString().slice(0, 10)),
    ),

  onnx: async (path, inputs, names) =>
    byName(
      await python(
        'run_onnx.py',
        path,
        rowsFile(path, inputs, (time) => time / DAY),
      ),
      names,
    ),

  async m(path, inputs, names) {
    const literal = (value: string | number | null) =>
      typeof value === 'string' ? `char([${Buffer.from(value).join(' ')}])` : (value ?? 'NaN');
    const columns = inputs.map(
      (column) =>
        `{${cellsOf(column, (time) => time / DAY + 719_529)
          .map(literal)
          .join('; ')}}`,
    );
    const script = `
      X = [${columns.join(', ')}];
      ${inputs.some(({ type }) => type === 'text') ? '' : 'X = cell2mat(X);'}
      outputs = cell(1, nargout('model'));
      [outputs{:}] = model(X);
      disp(jsonencode(cellfun(@(output) num2cell(output, 1), outputs, 'UniformOutput', false)));`;
    writeFileSync(join(dirname(path), 'call_model.m'), script);
    return byName(JSON.parse(run('octave-cli', ['--no-init-file', '--quiet', 'call_model.m'], dirname(path))), names);
  },

  /** Types the inputs into a workbook that was exported without data, filling its last row down as a colleague would. */
  async xlsx(path, inputs) {
    const book = await openWorkbook(path);
    const [sheet] = book.worksheets;
    const formulas = (sheet.getRow(4).values as { formula?: string }[]).map((cell) => cell?.formula);
    const cells = inputs.map((column) => cellsOf(column, (time) => time / DAY + 25_569));
    cells[0].forEach((_, index) => {
      const row = sheet.getRow(4 + index);
      cells.forEach((column, input) => (row.getCell(input + 1).value = column[index]));
      formulas.forEach((formula, column) => {
        if (formula)
          row.getCell(column).value = { formula: formula.replace(/(?<![$A-Z])([A-Z]+)4\b/g, `$1${row.number}`) };
      });
    });
    await book.xlsx.writeFile(path);
    const folder = dirname(path);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
    run('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', join(folder, 'calculated'), path]);
    return workbookAnswers(await openWorkbook(join(folder, 'calculated', 'model.xlsx')), inputs.length);
  },
};
