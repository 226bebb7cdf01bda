import type { Field } from '@main/modelling/field';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Language, type MessageValues } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { SERIAL_OF_1970 } from '@shared/table/parse-date';
import ExcelJS from 'exceljs';
import { asGiven } from './lower-inputs';
import type { Program, ProgramInput } from './program';
import { runProgram } from './run-program';
import { inputSummary } from './spell';
import { ROW, withScoreSteps, workbookFormulas, type WorkbookFormulas } from './workbook-formulas';

/** Past this many formulas a workbook is slow to open, so further rows of the data are left out, and it says so. */
const MOST_FORMULAS = 300_000;
const EMPTY_ROWS = 20;
/** The title and the instructions stand above the headings. */
const FIRST_ROW = 4;

const fill = (argb: string): ExcelJS.Fill => ({ type: 'pattern', pattern: 'solid', fgColor: { argb } });
const BOLD = { name: 'Calibri', size: 11, bold: true };
const HEADING: Partial<ExcelJS.Style> = {
  font: BOLD,
  fill: fill('FFE3E8EF'),
  alignment: { wrapText: true, vertical: 'middle', horizontal: 'center' },
};
const HAIRLINE: Partial<ExcelJS.Border> = { style: 'thin', color: { argb: 'FFD9D9D9' } };
const TYPE_HERE: Partial<ExcelJS.Style> = { fill: fill('FFFFFBE6'), border: { bottom: HAIRLINE, right: HAIRLINE } };

/** An input as its cell shows it, and as the program takes it. */
interface Entry {
  cell: string | number | null;
  given: number | null;
}

function entryOf(input: ProgramInput, value: number | string): Entry {
  if (typeof value === 'string') {
    return {
      cell: input.coded && String(Number(value)) === value ? Number(value) : value,
      given: input.spellings.get(value) ?? 0,
    };
  }
  if (Number.isNaN(value)) return { cell: null, given: null };
  return { cell: input.type === 'date' ? value + SERIAL_OF_1970 : value, given: value };
}

/** Without data, one typical case shows how it works. */
function casesOf(inputs: ProgramInput[], fields: Field[] | undefined, count: number): Entry[][] {
  if (!fields) return [inputs.map((input) => entryOf(input, input.categories[input.typical - 1] ?? input.typical))];
  return Array.from({ length: count }, (_, row) =>
    inputs.map((input, index) => {
      const { values, categories } = fields[index];
      return entryOf(input, categories?.[values[row]] ?? asGiven(input.type, values[row]));
    }),
  );
}

function addSheet(
  book: ExcelJS.Workbook,
  name: string,
  headings: string[],
  headingRow: number,
  widths: number[] = [],
): ExcelJS.Worksheet {
  const sheet = book.addWorksheet(name, { views: [{ state: 'frozen', ySplit: headingRow }] });
  headings.forEach((heading, index) => {
    Object.assign(sheet.getCell(headingRow, index + 1), { value: heading, style: HEADING });
    sheet.getColumn(index + 1).width = widths[index] ?? Math.min(32, Math.max(13, Buffer.byteLength(heading) + 2));
  });
  return sheet;
}

function addReferenceSheets(
  book: ExcelJS.Workbook,
  { inputs }: Program,
  { weights, categories }: WorkbookFormulas,
  language: Language,
): void {
  const add = (name: MessageKey, headings: MessageKey[], widths: number[], rows: (string | number)[][]): void => {
    const [title, ...labels] = [name, ...headings].map((key) => translate(message(key), language));
    if (rows.length > 0) addSheet(book, title, labels, 1, widths).addRows(rows);
  };
  const guide = inputs.map((input) => [input.name, input.title, translate(inputSummary(input), language)]);
  add(
    'modelExport.sheet.inputs',
    ['heading.variable', 'modelExport.meaning', 'modelExport.trainedOn'],
    [24, 36, 90],
    guide,
  );
  add(
    'modelExport.sheet.weights',
    ['modelExport.unit', 'modelExport.bias', 'modelExport.sheet.weights'],
    [20],
    weights,
  );
  add(
    'modelExport.sheet.categories',
    ['heading.variable', 'heading.value', 'modelExport.position'],
    [24, 24],
    categories,
  );
}

/** Each formula also holds its value, for viewers that do not calculate. */
function writeCase(row: ExcelJS.Row, entries: Entry[], program: Program, formulas: WorkbookFormulas): void {
  const valuesOf = runProgram(
    program,
    entries.map(({ given }) => given),
  );
  const answers = program.outputs.flatMap(({ step, classes }) =>
    valuesOf(step).map((value) => (classes ? (classes[value - 1] ?? '') : value)),
  );
  const results = [...answers, ...program.steps.flatMap(valuesOf)];
  const calculated = [...formulas.answers, ...formulas.working.map(({ formula }) => formula)].map(
    (formula, index): ExcelJS.CellFormulaValue => {
      const result = results[index];
      return {
        formula: formula.replaceAll(ROW, String(row.number)),
        result: Number.isNaN(result)
          ? ''
          : typeof result === 'number' && !Number.isFinite(result)
            ? { error: '#NUM!' }
            : result,
      };
    },
  );
  row.values = [...entries.map(({ cell }) => cell), ...calculated];
  const kinds = program.outputs.flatMap(({ kind, columns }) => columns.map(() => kind));
  kinds.forEach((kind, index) => {
    row.getCell(entries.length + index + 1).style = {
      alignment: { horizontal: 'right' },
      numFmt: kind === 'probabilities' ? '0.0%' : 'General',
    };
  });
  program.inputs.forEach(({ type, coded }, index) => {
    const cell = row.getCell(index + 1);
    // As text, a category such as 1-2 or 007 is not turned into a date or a number when it is typed.
    cell.style = {
      ...TYPE_HERE,
      numFmt: type === 'date' ? 'yyyy-mm-dd' : type === 'category' && !coded ? '@' : 'General',
    };
  });
}

/** By range, which exceljs's types leave out: set cell by cell, it writes ranges that overlap. */
function addChoices(sheet: ExcelJS.Worksheet, lists: string[]): void {
  const { dataValidations } = sheet as unknown as {
    dataValidations: { add(range: string, rule: ExcelJS.DataValidation): void };
  };
  lists.forEach((list, index) => {
    const { letter } = sheet.getColumn(index + 1);
    dataValidations.add(`${letter}${FIRST_ROW}:${letter}${sheet.rowCount}`, {
      type: 'list',
      allowBlank: true,
      formulae: [list],
    });
  });
}

/** A workbook whose formulas are the model: a row per case, with inputs, answers and then the working, folded away. */
export async function writeWorkbook(model: Program, language: Language, fields?: Field[]): Promise<Buffer> {
  const say = (key: MessageKey, values?: MessageValues): string => translate(message(key, values), language);
  const { program, scoresOf } = withScoreSteps(model);
  const { title, inputs, outputs } = program;
  const sheets = { weights: say('modelExport.sheet.weights'), categories: say('modelExport.sheet.categories') };
  const formulas = workbookFormulas(program, scoresOf, sheets);
  const total = fields?.[0].values.length ?? 1;
  const shown = Math.min(total, Math.floor(MOST_FORMULAS / formulas.working.length));
  const empty = Array.from({ length: EMPTY_ROWS }, () => inputs.map((input) => entryOf(input, NaN)));

  const book = new ExcelJS.Workbook();
  book.creator = 'Almanac';
  const visible = [...inputs.map(({ name }) => name), ...outputs.flatMap(({ columns }) => columns)];
  const headings = [...visible, ...formulas.working.map(({ heading }) => heading)];
  const sheet = addSheet(book, say('modelExport.sheet.cases'), headings, FIRST_ROW - 1);
  Object.assign(sheet.getCell('A1'), { value: translate(title, language), font: { ...BOLD, size: 13 } });
  sheet.getCell('A2').value = [
    say('modelExport.howTo'),
    ...(shown < total ? [say('modelExport.firstRows', { shown, total })] : []),
  ].join(' ');
  for (let column = visible.length + 1; column <= headings.length; column++) {
    Object.assign(sheet.getColumn(column), { outlineLevel: 1, hidden: true });
  }
  sheet.properties.outlineLevelCol = 1;
  [...casesOf(inputs, fields, shown), ...empty].forEach((entries, index) =>
    writeCase(sheet.getRow(FIRST_ROW + index), entries, program, formulas),
  );
  addChoices(sheet, formulas.choices);
  addReferenceSheets(book, program, formulas, language);
  return Buffer.from(await book.xlsx.writeBuffer());
}
