import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import { cellText } from '@shared/table/cell-text';
import { parseCell } from '@shared/table/parse-value';
import { cellAt, dateColumn, numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { parseAnyModel, type AnyModel } from './any-model';
import { applyModel } from './apply-model';
import { categoryLabels, type ClassTarget, type Model, type ModelInput, type NumberTarget } from './model';
import { similarCases } from './similar-cases';
import { tryDrawing } from './recognition/apply';
import { isRecogniser } from './recognition/recogniser';
import { prognosisBlocks } from './survival/prognosis';

const SIMILAR_CASES = 5;
const MOST_SIMILAR_COLUMNS = 20;

function typedColumn(input: ModelInput, text: string): Column {
  const { name } = input;
  if (input.kind !== 'number') return textColumn(name, [text || null]);
  const empty = input.dateUnit ? dateColumn(name, [], input.dateUnit) : numberColumn(name, []);
  const value = parseCell(empty, text);
  if (value === undefined)
    throw new UserError(input.dateUnit ? 'apply.notDate' : 'apply.notNumber', { name, value: text });
  return { ...empty, values: Float64Array.of(Number(value ?? NaN)) };
}

/** `values` are the prediction columns' one row: each target's prediction, then each one's two limits. */
function numberAnswer(targets: NumberTarget[], values: number[]): TableBlock {
  const group = message('whatIf.interval');
  return {
    type: 'table',
    id: 'answer',
    title: message('whatIf.answer'),
    columns: [
      { label: message('heading.variable') },
      { label: message('whatIf.predicted') },
      { group, label: message('whatIf.lower') },
      { group, label: message('whatIf.upper') },
    ],
    rows: targets.map((target, i) => [
      variableTitle(target),
      values[i],
      ...values.slice(targets.length + 2 * i, targets.length + 2 * i + 2),
    ]),
  };
}

function classAnswer(target: ClassTarget, [predicted, ...probabilities]: Column[]): TableBlock {
  const labels = categoryLabels(target);
  const chosen =
    predicted.values[0] === null ? undefined : labels[target.categories.indexOf(String(predicted.values[0]))];
  return {
    type: 'table',
    id: 'answer',
    title: chosen === undefined ? message('whatIf.undecided') : message('whatIf.class', { name: chosen }),
    columns: [{ label: variableTitle(target) }, { label: message('whatIf.probability'), format: 'percent' }],
    rows: labels
      .map((label, i): [string, number] => [label, Number(probabilities[i].values[0])])
      .sort((a, b) => b[1] - a[1]),
  };
}

function clusterAnswer([cluster, ...rest]: Column[]): TableBlock {
  const number = Number(cluster.values[0]);
  const headings = { unit: 'som.unit', nearest_label: 'som.among', distance: 'clusters.distance' } as const;
  return {
    type: 'table',
    id: 'answer',
    title: number ? message('clusters.name', { number }) : message('whatIf.undecided'),
    columns: [{ label: '' }, { label: message('heading.value') }],
    rows: Object.entries(headings).flatMap(([name, key]) =>
      rest.filter((column) => column.name === name).map((column) => [message(key), cellAt(column, 0)]),
    ),
  };
}

function answerOf(model: Exclude<AnyModel, { task: 'survival' }>, columns: Column[]): TableBlock {
  if (model.task === 'clustering') return clusterAnswer(columns);
  return model.task === 'regression'
    ? numberAnswer(
        model.targets,
        columns.map(({ values }) => Number(values[0])),
      )
    : classAnswer(model.targets[0], columns);
}

/** Nothing if the data has since lost one of the model's columns. */
function similarTable(model: Model, source: Table, oneCase: Table): TableBlock[] {
  const variables = [...model.targets, ...model.inputs];
  const columns = variables.flatMap(({ name }) => source.columns.find((column) => column.name === name) ?? []);
  const retyped = variables.some((variable, i) => variable.kind === 'number' && columns[i]?.type === 'text');
  if (columns.length < variables.length || retyped || model.inputs[0].kind === 'text') return [];
  const shown = columns.slice(0, MOST_SIMILAR_COLUMNS);
  const rows = similarCases(model, source, oneCase, SIMILAR_CASES).map(({ row }) => [
    row + 1,
    ...shown.map((column) => (column.type === 'date' ? cellText(column, cellAt(column, row)) : cellAt(column, row))),
  ]);
  const headings = [{ label: message('whatIf.row') }, ...shown.map((column) => ({ label: variableTitle(column) }))];
  return [{ type: 'table', id: 'similar', title: message('whatIf.similar'), columns: headings, rows }];
}

/** The model's answer for one case, typed in the order of its inputs, and the most similar cases of its `source` data. */
export function whatIf(content: unknown, texts: string[], source?: Table): Block[] {
  if (isRecogniser(content)) return tryDrawing(content, texts[0]);
  const model = parseAnyModel(content);
  const oneCase = tableOf(model.inputs.map((input, index) => typedColumn(input, texts[index] ?? '')));
  const { columns, warnings } = applyModel(model, oneCase);
  if (Number.isNaN(columns.at(-1)!.values[0]))
    return [{ type: 'note', id: 'answer', tone: 'warning', text: message('whatIf.allBlank') }];
  return [
    ...(model.task === 'survival' ? prognosisBlocks(model, oneCase) : [answerOf(model, columns)]),
    ...warnings.map((text, index): Block => ({ type: 'note', id: `warning-${index}`, tone: 'warning', text })),
    ...(source && 'targets' in model ? similarTable(model, source, oneCase) : []),
  ];
}
