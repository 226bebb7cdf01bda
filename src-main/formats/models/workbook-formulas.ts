import { UserError } from '@shared/errors';
import { columnLetters } from '@shared/table/column-letters';
import { SERIAL_OF_1970 } from '@shared/table/parse-date';
import { sizeOf, type Layer, type PlainStep, type Program, type Step } from './program';
import { spellTerm, SPREADSHEET_ACTIVATIONS, SPREADSHEET_OPERATIONS, type Dialect } from './spell';

const EXCEL_LIMITS = { columns: 16_384, rows: 1_048_576, formula: 8192 };
/** Stands for the row's number in a formula that every row shares. No user's text goes into formulas. */
export const ROW = '#';

export type SheetNames = Record<'weights' | 'categories' | 'lists', string>;

/** A workbook has no softmax, so the scores get columns of their own. */
export function withScoreSteps(program: Program<PlainStep>): {
  program: Program<PlainStep>;
  scoresOf: Map<Step, Layer>;
} {
  const scoresOf = new Map<Step, Layer>();
  const steps = program.steps.flatMap((step) => {
    if (step.kind !== 'layer' || step.activation !== 'softmax') return [step];
    const scores: Layer = { ...step, name: `${step.name}_score`, activation: 'purelin' };
    scoresOf.set(step, scores);
    return [scores, step];
  });
  return { program: { ...program, steps }, scoresOf };
}

export interface WorkbookFormulas {
  /** The steps' elements in order. They follow the answers in the same row, so that sorting the rows is safe. */
  working: { heading: string; formula: string }[];
  /** Each row is a unit's name, its bias and its weights. They start on row 2. */
  weights: (string | number)[][];
  /** Each row is an input's name, a spelling and its position. They start on row 2. */
  categories: (string | number)[][];
  /** Each is a column of numbers that formulas look up. They start on row 2. */
  lists: number[][];
  /** One per output column. They follow the inputs. */
  answers: string[];
  /** By input, the cells that list its categories, if it has any. */
  choices: string[];
}

export function workbookFormulas(
  { inputs, steps, outputs }: Program<PlainStep>,
  scoresOf: Map<Step, Layer>,
  sheets: SheetNames,
): WorkbookFormulas {
  const firstWorking = inputs.length + outputs.flatMap(({ columns }) => columns).length;
  const starts = new Map<Step, number>();
  const width = steps.reduce((start, step) => (starts.set(step, start), start + sizeOf(step)), firstWorking);
  if (width > EXCEL_LIMITS.columns)
    throw new UserError('modelExport.tooWideForExcel', { count: width, max: EXCEL_LIMITS.columns });
  const element = (step: Step, index: number): string => `${columnLetters((starts.get(step) ?? 0) + index)}${ROW}`;
  const range = (step: Step): string => `${element(step, 0)}:${element(step, sizeOf(step) - 1)}`;
  const cell = (input: number): string => `${columnLetters(input)}${ROW}`;

  const categories: WorkbookFormulas['categories'] = [];
  const listed = (name: string, spellings: Map<string, number>): ((column: string) => string) => {
    const first = categories.length + 2;
    for (const [text, position] of spellings) categories.push([name, text, position]);
    return (column) => `'${sheets.categories}'!$${column}$${first}:$${column}$${first + spellings.size - 1}`;
  };
  const choices: string[] = [];
  const givens = inputs.map(({ name, type, spellings, anyCase }, input) => {
    // Multiplying turns a number typed as text into a number, and any other text into a visible error.
    if (type !== 'category') return type === 'date' ? `(${cell(input)} - ${SERIAL_OF_1970})` : `(1 * ${cell(input)})`;
    const column = listed(name, spellings);
    choices[input] = column('B');
    const plain = (text: string): string => (anyCase ? `LOWER(TRIM(${text}))` : text);
    // Unlike MATCH, EXACT takes no character for a wildcard.
    return `SUMPRODUCT(EXACT(${plain(column('B'))}, ${plain(`${cell(input)} & ""`)}) * ${column('C')})`;
  });
  const weights: WorkbookFormulas['weights'] = [];
  const lists = new Map<number[], string>();
  const dialect: Dialect = {
    given: (input) => givens[input],
    blank: (input) => `TRIM(${cell(input)}) = ""`,
    element,
    largest: (step) => `MAX(${range(step)})`,
    placeOfLargest: (step) => `MATCH(MAX(${range(step)}), ${range(step)}, 0)`,
    lookup(values, position) {
      const letter = lists.get(values) ?? columnLetters(lists.size);
      lists.set(values, letter);
      return `INDEX('${sheets.lists}'!$${letter}$2:$${letter}$${values.length + 1}, ${position})`;
    },
    pick: (step, position) => `INDEX(${range(step)}, 1, ${position})`,
    placeOfLeast(step, rank) {
      const [all, least] = [range(step), `SMALL(${range(step)}, ${rank})`];
      const places = `(${all} <> ${least}) * ${EXCEL_LIMITS.columns} + COLUMN(${all}) - ${starts.get(step)}`;
      return `SUMPRODUCT(SMALL(${places}, ${rank} - SUMPRODUCT(1 * (${all} < ${least}))))`;
    },
    operations: SPREADSHEET_OPERATIONS,
  };

  function unitFormula(step: Layer, unit: number): string {
    const { activation, links, biases } = step;
    if (activation === 'softmax') {
      const scores = scoresOf.get(step) as Layer;
      const largest = dialect.largest(scores);
      return `EXP(${element(scores, unit)} - ${largest}) / SUMPRODUCT(EXP(${range(scores)} - ${largest}))`;
    }
    const row =
      weights.push([`${step.name}_${unit + 1}`, biases[unit], ...links.flatMap((link) => link.weights[unit])]) + 1;
    const at = (column: number): string => `$${columnLetters(column)}$${row}`;
    let next = 2;
    const products = links.map(({ source }) => {
      const [first, last] = [next, (next += sizeOf(source)) - 1];
      return ` + SUMPRODUCT(${range(source)}, '${sheets.weights}'!${at(first)}:${at(last)})`;
    });
    return SPREADSHEET_ACTIVATIONS[activation](`'${sheets.weights}'!${at(1)}${products.join('')}`);
  }
  const working = steps.flatMap((step) =>
    Array.from({ length: sizeOf(step) }, (_, index) => ({
      heading: `${step.name}_${index + 1}`,
      formula: step.kind === 'layer' ? unitFormula(step, index) : spellTerm(step.terms[index], dialect),
    })),
  );

  const answers = outputs.flatMap(({ step, columns, classes }) =>
    columns.map((column, index) => {
      const value = element(step, index);
      const first = categories.length + 2;
      classes?.forEach((name, place) => categories.push([column, name, place + 1]));
      const names = `'${sheets.categories}'!$B$${first}:$B$${categories.length + 1}`;
      return classes ? `IF(${value} = 0, "", INDEX(${names}, ${value}))` : value;
    }),
  );

  const isTooLong = ({ formula }: { formula: string }): boolean =>
    formula.replaceAll(ROW, '99999').length > EXCEL_LIMITS.formula;
  const rows = Math.max(categories.length, weights.length, ...[...lists.keys()].map(({ length }) => length));
  if (rows >= EXCEL_LIMITS.rows)
    throw new UserError('modelExport.tooTallForExcel', { count: rows, max: EXCEL_LIMITS.rows });
  if (working.some(isTooLong)) throw new UserError('modelExport.tooLongForExcel', { max: EXCEL_LIMITS.formula });
  return { working, weights, categories, lists: [...lists.keys()], answers, choices };
}
