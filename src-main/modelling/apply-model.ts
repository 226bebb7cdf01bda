import { columnsOf } from '@main/core/algebra/matrix';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Column, Table } from '@shared/table/table';
import { parseAnyModel, type AnyModel } from './any-model';
import { assignRows, membershipColumns, scaledRows } from './clusters/assign';
import type { Field } from './field';
import { matchInputs } from './match-inputs';
import { predictRows } from './predict-rows';
import { blankRows, emptiedAt, extrapolationColumn, noveltyTest, predictionColumns } from './prediction-columns';
import { applyRecogniser } from './recognition/apply';
import { isRecogniser } from './recognition/recogniser';
import { prognosisColumns } from './survival/prognosis';

const SURVIVAL_ANSWERS = ['predicted', 'risk_score'];

interface Applied {
  columns: Column[];
  warnings: Message[];
}

function inputWarnings(model: AnyModel, fields: Field[]): Message[] {
  const { inputs, task } = model;
  const blank = new Set(blankRows(fields));
  const namesWhere = (test: (index: number) => boolean): string[] =>
    inputs.filter((_, index) => test(index)).map(({ name }) => name);
  const unseen = inputs.flatMap((input, index) => {
    if (input.kind !== 'category') return [];
    const isNovel = noveltyTest(input, fields[index]);
    const present = new Set(fields[index].values);
    const values = fields[index].categories?.filter((_, position) => present.has(position) && isNovel(position)) ?? [];
    return values.length > 0
      ? [message('apply.unseenCategories', { name: input.name, values, typical: input.typical })]
      : [];
  });
  const incomplete = namesWhere((index) =>
    fields[index].values.some((value, row) => Number.isNaN(value) && !blank.has(row)),
  );
  const outside = namesWhere(
    (index) => inputs[index].kind === 'number' && fields[index].values.some(noveltyTest(inputs[index], fields[index])),
  );
  const hasFixedLimits = task === 'regression' && model.targets.some(({ margin95, leverage }) => margin95 && !leverage);
  return [
    ...sentenceIf(blank.size > 0, 'apply.blankRows', { count: blank.size }),
    ...unseen,
    ...(incomplete.length > 0
      ? [message(task === 'clustering' ? 'apply.partlyPlaced' : 'apply.filledIn', { names: incomplete })]
      : []),
    ...(outside.length > 0 ? [message('apply.outsideRange', { names: outside })] : []),
    ...sentenceIf(hasFixedLimits && outside.length + unseen.length > 0, 'apply.limitsWithinRange'),
  ];
}

/** Arithmetic can overflow far outside the training range. Inside it, the weights are not ones that training gave. */
function withoutOverflows({ columns, warnings }: Applied, overflows: (row: number) => boolean): Applied {
  const outside = columns.at(-1)!;
  const lost = indices(outside.values.length).filter((row) => overflows(row) && !Number.isNaN(outside.values[row]));
  if (lost.length === 0) return { columns, warnings };
  if (lost.some((row) => !outside.values[row])) throw new UserError('model.overflows');
  return {
    columns: [...emptiedAt(columns.slice(0, -1), lost), outside],
    warnings: [...warnings, message('apply.overflows', { count: lost.length })],
  };
}

/** Predicts every stored row. The columns' names may clash with the table's own. */
export function applyModel(content: unknown, table: Table): Applied {
  if (isRecogniser(content)) return applyRecogniser(content, table);
  const model = parseAnyModel(content);
  const fields = matchInputs(model.inputs, table);
  if (model.task === 'clustering' || model.task === 'survival') {
    const columns =
      model.task === 'survival'
        ? prognosisColumns(model, fields)
        : membershipColumns(model, assignRows(model, scaledRows(model, fields)), 'predicted');
    const telling = columns.filter(({ name }) =>
      (model.task === 'survival' ? SURVIVAL_ANSWERS : ['distance']).includes(name),
    );
    return withoutOverflows(
      {
        columns: emptiedAt([...columns, extrapolationColumn(model.inputs, fields)], blankRows(fields)),
        warnings: inputWarnings(model, fields),
      },
      (row) => telling.some(({ values }) => !Number.isFinite(values[row])),
    );
  }
  const predictions = predictRows(model, fields, indices(table.rowCount));
  const lacksIntervals = model.task === 'regression' && model.targets.some(({ margin95 }) => margin95 === undefined);
  const columns = predictionColumns(model, fields, predictions);
  const unknown = fields[0].documents ? [...columns.at(-1)!.values].filter(Boolean).length : 0;
  const warnings = [
    ...inputWarnings(model, fields),
    ...sentenceIf(unknown > 0, 'documents.unknownTexts', { count: unknown }),
    ...sentenceIf(lacksIntervals, 'apply.noIntervals'),
  ];
  const outputs = columnsOf(predictions);
  return withoutOverflows({ columns, warnings }, (row) => outputs.some((values) => !Number.isFinite(values[row])));
}
