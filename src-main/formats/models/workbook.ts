import type { Field } from '@main/modelling/field';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Language, type Message, type MessageValues } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { columnLetters } from '@shared/table/column-letters';
import { SERIAL_OF_1970 } from '@shared/table/parse-date';
import { xlsxBytes, type SheetCell, type SheetLayout } from '../workbook/xlsx-sheet';
import type { Style } from '../workbook/xlsx-styles';
import { asGiven } from './lower-inputs';
import type { PlainStep, Program, ProgramInput } from './program';
import { runProgram } from './run-program';
import { inputSummary } from './spell';
import { ROW, withScoreSteps, workbookFormulas, type WorkbookFormulas } from './workbook-formulas';

/** Past this many formulas a workbook is slow to open, so further rows of the data are left out, and it says so. */
const MOST_FORMULAS = 300_000;
const EMPTY_ROWS = 20;
/** The title and the instructions stand above the headings. */
const FIRST_ROW = 4;

const HEADING: Style = { bold: true, fill: 'FFE3E8EF', wraps: true, vertical: 'center', horizontal: 'center' };
const TYPE_HERE: Style = { fill: 'FFFFFBE6', border: { bottom: 'thin', right: 'thin', colour: 'FFD9D9D9' } };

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

/** A sheet of rows under frozen headings, with the rows `above` them. */
function headedSheet(
  name: string,
  headings: string[],
  rows: SheetCell[][],
  widths: number[] = [],
  above: SheetCell[][] = [],
): SheetLayout {
  return {
    name,
    frozenRows: above.length + 1,
    columns: headings.map((heading, index) => ({
      width: widths[index] ?? Math.min(32, Math.max(13, Buffer.byteLength(heading) + 2)),
    })),
    rows: [...above, headings.map((value) => ({ value, style: HEADING })), ...rows].map((cells) => ({ cells })),
  };
}

function referenceSheets(
  { inputs }: Program,
  { weights, categories, lists }: WorkbookFormulas,
  language: Language,
): SheetLayout[] {
  const sheet = (
    name: MessageKey,
    headings: (MessageKey | Message)[],
    widths: number[],
    rows: (string | number | null)[][],
  ): SheetLayout[] => {
    const [title, ...labels] = [name, ...headings].map((key) =>
      translate(typeof key === 'string' ? message(key) : key, language),
    );
    const cells = rows.map((row) => row.map((value) => ({ value })));
    return rows.length > 0 ? [headedSheet(title, labels, cells, widths)] : [];
  };
  const guide = inputs.map((input) => [input.name, input.title, translate(inputSummary(input), language)]);
  return [
    ...sheet(
      'modelExport.sheet.inputs',
      ['heading.variable', 'modelExport.meaning', 'modelExport.trainedOn'],
      [24, 36, 90],
      guide,
    ),
    ...sheet(
      'modelExport.sheet.weights',
      ['modelExport.unit', 'modelExport.bias', 'modelExport.sheet.weights'],
      [20],
      weights,
    ),
    ...sheet(
      'modelExport.sheet.categories',
      ['heading.variable', 'heading.value', 'modelExport.position'],
      [24, 24],
      categories,
    ),
    ...sheet(
      'modelExport.sheet.lists',
      lists.map((_, index) => message('modelExport.list', { number: index + 1 })),
      [],
      Array.from({ length: Math.max(0, ...lists.map(({ length }) => length)) }, (_, row) =>
        lists.map((list) => list[row] ?? null),
      ),
    ),
  ];
}

function caseCells(
  rowNumber: number,
  entries: Entry[],
  program: Program<PlainStep>,
  formulas: WorkbookFormulas,
): SheetCell[] {
  const valuesOf = runProgram(
    program,
    entries.map(({ given }) => given),
  );
  const answers = program.outputs.flatMap(({ step, classes }) =>
    valuesOf(step).map((value) => (classes ? (classes[value - 1] ?? '') : value)),
  );
  const results = [...answers, ...program.steps.flatMap(valuesOf)];
  const answerStyles = program.outputs.flatMap(({ kind, columns }) =>
    columns.map((): Style => ({ horizontal: 'right', format: kind === 'probabilities' ? '0.0%' : undefined })),
  );
  const typed = program.inputs.map(({ type, coded }, index) => ({
    value: entries[index].cell,
    // As text, a category such as 1-2 or 007 is not turned into a date or a number when it is typed.
    style: { ...TYPE_HERE, format: type === 'date' ? 'yyyy-mm-dd' : type === 'category' && !coded ? '@' : undefined },
  }));
  const calculated = [...formulas.answers, ...formulas.working.map(({ formula }) => formula)].map((formula, index) => ({
    formula: formula.replaceAll(ROW, String(rowNumber)),
    value: Number.isNaN(results[index]) ? '' : results[index],
    style: answerStyles[index],
  }));
  return [...typed, ...calculated];
}

/** Refuses a model that is beyond Excel's limits. */
export function planWorkbook(
  model: Program<PlainStep>,
  language: Language,
): { program: Program<PlainStep>; formulas: WorkbookFormulas } {
  const { program, scoresOf } = withScoreSteps(model);
  const [weights, categories, lists] = (['weights', 'categories', 'lists'] as const).map((sheet) =>
    translate(message(`modelExport.sheet.${sheet}`), language),
  );
  return { program, formulas: workbookFormulas(program, scoresOf, { weights, categories, lists }) };
}

/** A workbook whose formulas are the model: a row per case, with inputs, answers and then the working, folded away. */
export function writeWorkbook(model: Program<PlainStep>, language: Language, fields?: Field[]): Promise<Buffer> {
  const say = (key: MessageKey, values?: MessageValues): string => translate(message(key, values), language);
  const { program, formulas } = planWorkbook(model, language);
  const { title, inputs, outputs } = program;
  const total = fields?.[0].values.length ?? 1;
  const affordable = Math.floor(MOST_FORMULAS / formulas.working.length);
  const shown = Math.min(total, affordable);
  const empty = Array.from({ length: Math.min(EMPTY_ROWS, Math.ceil(affordable / 10)) }, () =>
    inputs.map((input) => entryOf(input, NaN)),
  );

  const visible = [...inputs.map(({ name }) => name), ...outputs.flatMap(({ columns }) => columns)];
  const headings = [...visible, ...formulas.working.map(({ heading }) => heading)];
  const howTo = [say('modelExport.howTo'), ...(shown < total ? [say('modelExport.firstRows', { shown, total })] : [])];
  const heading = translate(title, language);
  const above = [[{ value: heading, style: { bold: true, size: 13 } }], [{ value: howTo.join(' ') }]];
  const rows = [...casesOf(inputs, fields, shown), ...empty].map((entries, index) =>
    caseCells(FIRST_ROW + index, entries, program, formulas),
  );
  const sheet = headedSheet(say('modelExport.sheet.cases'), headings, rows, [], above);
  const columns = sheet.columns.map((column, index) => ({ ...column, isFolded: index >= visible.length }));
  const choices = formulas.choices.flatMap((list, index) => {
    const letter = columnLetters(index);
    return { range: `${letter}${FIRST_ROW}:${letter}${sheet.rows.length}`, list };
  });
  return xlsxBytes([{ ...sheet, columns, choices }, ...referenceSheets(program, formulas, language)], heading);
}
