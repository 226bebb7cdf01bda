import { indices } from '@main/core/algebra/matrix';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Column, Table } from '@shared/table/table';
import { parseAnyModel, type AnyModel } from './any-model';
import { assignRows, membershipColumns, scaledRows } from './clusters/assign';
import type { Field } from './field';
import { matchInputs } from './match-inputs';
import { predictRows } from './predict-rows';
import { extrapolationColumn, noveltyTest, predictionColumns } from './prediction-columns';
import { applyRecogniser } from './recognition/apply';
import { isRecogniser } from './recognition/recogniser';
import { prognosisColumns } from './survival/prognosis';

function inputWarnings({ inputs, task }: AnyModel, fields: Field[]): Message[] {
  const namesWhere = (test: (index: number) => boolean): string[] =>
    inputs.filter((_, index) => test(index)).map(({ name }) => name);
  const unseen = inputs.flatMap((input, index) => {
    if (input.kind !== 'category') return [];
    const isNovel = noveltyTest(input, fields[index]);
    const values = fields[index].categories?.filter((_, position) => isNovel(position)) ?? [];
    return values.length > 0
      ? [message('apply.unseenCategories', { name: input.name, values, typical: input.typical })]
      : [];
  });
  const incomplete = namesWhere((index) => fields[index].values.some(Number.isNaN));
  const outside = namesWhere(
    (index) => inputs[index].kind === 'number' && fields[index].values.some(noveltyTest(inputs[index], fields[index])),
  );
  return [
    ...unseen,
    ...(incomplete.length > 0
      ? [message(task === 'clustering' ? 'apply.partlyPlaced' : 'apply.filledIn', { names: incomplete })]
      : []),
    ...(outside.length > 0 ? [message('apply.outsideRange', { names: outside })] : []),
  ];
}

/** Predicts every stored row. The columns' names may clash with the table's own. */
export function applyModel(content: unknown, table: Table): { columns: Column[]; warnings: Message[] } {
  if (isRecogniser(content)) return applyRecogniser(content, table);
  const model = parseAnyModel(content);
  const fields = matchInputs(model.inputs, table);
  if (model.task === 'clustering' || model.task === 'survival') {
    const columns =
      model.task === 'survival'
        ? prognosisColumns(model, fields)
        : membershipColumns(model, assignRows(model, scaledRows(model, fields)), 'predicted');
    return { columns: [...columns, extrapolationColumn(model.inputs, fields)], warnings: inputWarnings(model, fields) };
  }
  const predictions = predictRows(model, fields, indices(table.rowCount));
  const lacksIntervals = model.task === 'regression' && model.targets.some(({ margin95 }) => margin95 === undefined);
  const columns = predictionColumns(model, fields, predictions);
  const unknown = fields[0].documents ? [...columns.at(-1)!.values].filter(Boolean).length : 0;
  return {
    columns,
    warnings: [
      ...inputWarnings(model, fields),
      ...sentenceIf(unknown > 0, 'documents.unknownTexts', { count: unknown }),
      ...(lacksIntervals ? [message('apply.noIntervals')] : []),
    ],
  };
}
