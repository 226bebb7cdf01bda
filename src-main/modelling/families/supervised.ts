import { columnsOf } from '@main/core/algebra/matrix';
import { indices } from '@shared/arrays/indices';
import { message, sentenceIf } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { inPercent, keyedTable, labelled, under } from '@shared/output/tables';
import { cellText } from '@shared/table/cell-text';
import { cellAt, type Column, type Table } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { matchInputs } from '../match-inputs';
import { categoryLabels, type ClassTarget, type Model, type NumberTarget } from '../model';
import { parseModel, summariseModel } from '../model-file';
import { predictRows } from '../predict-rows';
import { emptiedAt, predictionColumns } from '../prediction-columns';
import { similarCases } from '../similar-cases';
import { rawInputs, withModelTerms } from '../term-columns';
import type { Applied, ModelFamily } from './family';
import { caseBlocks, inputWarnings, typedCase, withoutOverflows } from './tabular';

const SIMILAR_CASES = 5;
const MOST_SIMILAR_COLUMNS = 20;

function applyToInputs(model: Model, table: Table): Applied {
  const fields = matchInputs(model.inputs, table);
  const predictions = predictRows(model, fields, indices(table.rowCount));
  const measured = model.task === 'regression' ? model.targets : [];
  const hasFixedLimits = measured.some(({ margin95, leverage }) => margin95 && !leverage);
  const lacksIntervals = measured.some(({ margin95 }) => margin95 === undefined);
  const columns = predictionColumns(model, fields, predictions);
  const unknown = fields[0].documents ? [...columns.at(-1)!.values].filter(Boolean).length : 0;
  const warnings = [
    ...inputWarnings(model.inputs, fields, { hasFixedLimits }),
    ...sentenceIf(unknown > 0, 'documents.unknownTexts', { count: unknown }),
    ...sentenceIf(lacksIntervals, 'apply.noIntervals'),
  ];
  const outputs = columnsOf(predictions);
  return withoutOverflows({ columns, warnings }, (row) => outputs.some((values) => !Number.isFinite(values[row])));
}

function apply(model: Model, given: Table): Applied {
  const { table, lost, warnings } = withModelTerms(model, given);
  const applied = applyToInputs(model, table);
  return { columns: emptiedAt(applied.columns, lost), warnings: [...warnings, ...applied.warnings] };
}

/** `values` are the prediction columns' one row: each target's prediction, then each one's two limits. */
function numberAnswer(targets: NumberTarget[], values: number[]): TableBlock {
  return keyedTable(
    'answer',
    'whatIf.answer',
    {
      name: message('heading.variable'),
      predicted: message('whatIf.predicted'),
      limits: under('whatIf.interval', message('whatIf.lower'), message('whatIf.upper')),
    },
    targets.map((target, i) => ({
      name: variableTitle(target),
      predicted: values[i],
      limits: values.slice(targets.length + 2 * i, targets.length + 2 * i + 2),
    })),
  );
}

function classAnswer(target: ClassTarget, [predicted, ...probabilities]: Column[]): TableBlock {
  const labels = categoryLabels(target);
  const chosen =
    predicted.values[0] === null ? undefined : labels[target.categories.indexOf(String(predicted.values[0]))];
  const rows = labels
    .map((label, i) => ({ label, share: Number(probabilities[i].values[0]) }))
    .sort((a, b) => b.share - a.share);
  const { cutoff } = target;
  const notes =
    cutoff && chosen !== undefined && chosen !== rows[0].label
      ? [
          message('whatIf.cutoff', {
            name: labels[target.categories.indexOf(cutoff.category)],
            cutoff: `${Number((100 * cutoff.probability).toPrecision(6))}%`,
          }),
        ]
      : undefined;
  return keyedTable(
    'answer',
    chosen === undefined ? 'whatIf.undecided' : message('whatIf.class', { name: chosen }),
    { label: labelled(variableTitle(target)), share: inPercent(message('whatIf.probability')) },
    rows,
    { notes },
  );
}

function answerOf(model: Model, columns: Column[]): TableBlock {
  return model.task === 'regression'
    ? numberAnswer(
        model.targets,
        columns.map(({ values }) => Number(values[0])),
      )
    : classAnswer(model.targets[0], columns);
}

/** Nothing if the data has since lost one of the model's columns. */
function similarTable(model: Model, source: Table, oneCase: Table): TableBlock[] {
  const variables = [...model.targets, ...rawInputs(model)];
  const columns = variables.flatMap(({ name }) => source.columns.find((column) => column.name === name) ?? []);
  const retyped = variables.some((variable, i) => variable.kind === 'number' && columns[i]?.type === 'text');
  if (columns.length < variables.length || retyped || model.inputs[0].kind === 'text') return [];
  const shown = columns.slice(0, MOST_SIMILAR_COLUMNS);
  const rows = similarCases(model, source, oneCase, SIMILAR_CASES).map(({ row }) => ({
    row: row + 1,
    values: shown.map((column) =>
      column.type === 'date' ? cellText(column, cellAt(column, row)) : cellAt(column, row),
    ),
  }));
  const headings = { row: message('whatIf.row'), values: shown.map((column) => labelled(variableTitle(column))) };
  return [keyedTable('similar', 'whatIf.similar', headings, rows)];
}

/** Regression and classification, by any learner. */
export const supervised: ModelFamily<Model> = {
  parse: parseModel,
  summarise: summariseModel,
  apply,
  whatIf(model, texts, source) {
    const oneCase = typedCase(rawInputs(model), texts);
    return caseBlocks(
      apply(model, oneCase),
      (columns) => [answerOf(model, columns)],
      () => (source ? similarTable(model, source, oneCase) : []),
    );
  },
  toArithmetic: (model) => model,
};
