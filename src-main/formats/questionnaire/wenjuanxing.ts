// A Wenjuanxing (问卷星) export: one row for each respondent, with a record of the submission and then the answers.
import type { ImportOptions } from '@shared/import/options';
import { NO_STRUCTURE } from '@shared/structure/structure';
import { withAnswersScored } from '@shared/table/scored-answers';
import { numberColumn, type Column, type Table } from '@shared/table/table';
import { EMPTY, type Grid } from '../grid';
import { uniqueNames } from '../names';
import { questionsIn, type Question } from './questions';

const SUBMITTED = '提交答卷时间';
const DURATION = '所用时间';
const RECORD = ['', '序号', SUBMITTED, DURATION, '来源', '来源详情', '来自IP', '总分', '用户ID'];
const MOST_TITLE_ROWS = 5;
/** How a question that was left blank, and one that was skipped, are written among numbers and among words. */
const UNANSWERED = [
  { value: -2, label: '(空)' },
  { value: -3, label: '(跳过)' },
];
const MOST_POINTS = 11;
/** Questions whose options have no order, though they are saved as numbers. */
const UNORDERED =
  /性别|专业|学科|学院|职业|行业|岗位|身份|民族|婚姻|政治面貌|户籍|户口|生源|地区|省份|所在|居住地|类型|类别|性质|方式|渠道|途径|哪/;
const STATEMENT = /。$|^[^您你请]*我[^您你请?？]*$/;

const textsAt = (grid: Grid, row: number): string[] => grid.columns.map((_, at) => grid.text(row, at).trim());

/** People delete some or all of the record before they share a file. Yearbooks number columns too, but ask nothing. */
function isHeader(texts: string[]): boolean {
  const questions = texts.filter((text) => !RECORD.includes(text));
  if (texts.includes(SUBMITTED)) return texts.length - questions.length > 1;
  const numbered = questions.filter((text) => /^\d+、/.test(text));
  return numbered.length * 3 >= questions.length * 2 && numbered.filter((text) => /[您你？?]/.test(text)).length > 1;
}

/** The header's row, from 0, if this is such an export and the user has not said how to read it. */
export function questionnaireRow(grid: Grid, { orient = 'auto', headerRows }: ImportOptions): number | undefined {
  if (orient !== 'auto' || headerRows !== undefined) return undefined;
  for (let row = 0; row < Math.min(grid.rowCount, MOST_TITLE_ROWS); row++) {
    if (isHeader(textsAt(grid, row).filter((text) => text !== ''))) return row;
  }
  return undefined;
}

/** Nothing is guessed about its layout. Types are chosen by the names that the columns get afterwards. */
export function questionnaireChoices(row: number, options: ImportOptions): ImportOptions {
  const headerRows = { first: row + 1, last: row + 1 };
  return { emptyLabels: 'keep', totalRows: [], ...options, headerRows, orient: 'as-is', columnTypes: undefined };
}

function recordColumn(column: Column, header: string): Column {
  if (header !== DURATION || column.type !== 'text') return { ...column, role: header === '总分' ? 'none' : 'id' };
  const seconds = column.values.map((text) => Number(/^(\d+)\s*秒$/.exec(text ?? '')?.[1]));
  const isRead = seconds.every((value, row) => value >= 0 || column.values[row] === null);
  return isRead ? numberColumn(column.name, seconds, { unit: '秒', role: 'none' }) : { ...column, role: 'none' };
}

/** The distinct answers. −2 and −3 are answers themselves where there are other negative numbers. */
function answersOf(column: Column): { answers: (number | string)[]; unanswered: (number | string)[] } {
  const all = [...new Set<number | string | null>(column.values)].filter(
    (own): own is number | string => own !== null && !Number.isNaN(own),
  );
  const isCode = (own: number | string): boolean =>
    UNANSWERED.some(({ value, label }) => own === value || own === label);
  const answers = all.filter((own) => !isCode(own));
  return answers.some((own) => Number(own) < 0)
    ? { answers: all, unanswered: [] }
    : { answers, unanswered: all.filter(isCode) };
}

/** For every column of answers, since a question need not be numbered. */
function withSkipsMissing(column: Column): Column {
  const { unanswered } = answersOf(column);
  const valueLabels = UNANSWERED.filter(({ value }) => unanswered.includes(value));
  return {
    ...column,
    ...(unanswered.length > 0 && { missingCodes: unanswered }),
    ...(valueLabels.length > 0 && { valueLabels }),
  };
}

const isPoint = (answer: number | string): boolean =>
  Number.isInteger(answer) && Math.abs(Number(answer)) <= MOST_POINTS;

/** In a paper, 您的性别是 is just 性别. */
const asSubject = (wording: string): string => /^(?:请问)?[您你]的(.+?)[是为]?[？?]?$/.exec(wording)?.[1] ?? wording;

function answerColumn(column: Column, { kind, text: question }: Question, label: string): Column {
  const { answers } = answersOf(column);
  const isCoded = column.type === 'number' && answers.every((own) => Number.isInteger(own));
  const isTick = kind === 'ticks' && isCoded;
  // A statement to be rated may speak of a profession or a region without asking for it.
  const isOwnQuestion = (kind === 'single' || kind === 'section') && !STATEMENT.test(label);
  const isNominal =
    isTick || (isCoded && isOwnQuestion && UNORDERED.test(label) && !/程度|满意|同意|多少|多久|几/.test(label));
  const valueLabels = [
    ...(isTick
      ? [
          { value: 0, label: '未选' },
          { value: 1, label: '选中' },
        ]
      : []),
    ...(column.valueLabels ?? []),
  ];
  return {
    ...column,
    label: kind === 'single' ? asSubject(label) : label,
    unit: kind === 'ticks' ? '' : column.unit,
    level: isNominal ? 'nominal' : isCoded && answers.every(isPoint) ? 'ordinal' : column.level,
    ...(kind !== 'single' && question && { question }),
    ...(valueLabels.length > 0 && { valueLabels }),
  };
}

/** Questions become Q1, Q2… and their rows or options Q2_1, Q2_2…, labelled with their wording. */
export function asQuestionnaire(table: Table, grid: Grid, row: number): Table {
  const headers = textsAt(grid, row).filter(
    (text, at) => text !== '' || grid.columns[at].kinds.subarray(row).some((kind) => kind !== EMPTY),
  );
  if (headers.length !== table.columns.length) return table;
  const columns = table.columns.map((column, at) =>
    RECORD.includes(headers[at]) ? recordColumn(column, headers[at]) : withSkipsMissing(column),
  );
  const questions = questionsIn(
    headers.flatMap((text, place) => {
      if (RECORD.includes(text)) return [];
      const { answers } = answersOf(columns[place]);
      const isRated = answers.length <= MOST_POINTS && answers.every((own) => typeof own === 'string' || isPoint(own));
      return { place, text, isRated, isTicked: answers.every((own) => own === 0 || own === 1) };
    }),
  );
  // Where each section starts from 1 again, the numbers do not tell the questions apart.
  const areNumbered = questions.every(
    ({ number }, at) => number !== undefined && number > (questions[at - 1]?.number ?? -1),
  );
  for (const [at, question] of questions.entries()) {
    const name = `Q${areNumbered ? question.number : at + 1}`;
    for (const [item, { place, text }] of question.items.entries())
      columns[place] = {
        ...answerColumn(columns[place], question, text),
        name: question.kind === 'single' ? name : `${name}_${item + 1}`,
      };
  }
  const names = uniqueNames(columns.map(({ name }) => name));
  return {
    ...table,
    columns: withAnswersScored(columns.map((column, at) => ({ ...column, name: names[at] }))),
    // The time of submission makes no series of the respondents.
    structure: { ...NO_STRUCTURE, chosen: true },
  };
}
