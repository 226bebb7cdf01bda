// What the families share whose inputs are named columns.
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { parseCell } from '@shared/table/parse-value';
import { dateColumn, numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import type { Field } from '../field';
import type { ModelInput } from '../model';
import { blankRows, emptiedAt, extrapolationColumn, noveltyTest } from '../prediction-columns';
import type { Applied } from './family';

interface Caveats {
  /** What the model does about a missing input. */
  gaps?: 'apply.filledIn' | 'apply.partlyPlaced';
  /** Its intervals do not widen outside the training range. */
  hasFixedLimits?: boolean;
}

export function inputWarnings(
  inputs: ModelInput[],
  fields: Field[],
  { gaps = 'apply.filledIn', hasFixedLimits = false }: Caveats = {},
): Message[] {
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
  return [
    ...sentenceIf(blank.size > 0, 'apply.blankRows', { count: blank.size }),
    ...unseen,
    ...sentenceIf(incomplete.length > 0, gaps, { names: incomplete }),
    ...(outside.length > 0 ? [message('apply.outsideRange', { names: outside })] : []),
    ...sentenceIf(hasFixedLimits && outside.length + unseen.length > 0, 'apply.limitsWithinRange'),
  ];
}

/** Arithmetic can overflow far outside the training range. Inside it, the weights are not ones that training gave. */
export function withoutOverflows({ columns, warnings }: Applied, overflows: (row: number) => boolean): Applied {
  const outside = columns.at(-1)!;
  const lost = indices(outside.values.length).filter((row) => overflows(row) && !Number.isNaN(outside.values[row]));
  if (lost.length === 0) return { columns, warnings };
  if (lost.some((row) => !outside.values[row])) throw new UserError('model.overflows');
  return {
    columns: [...emptiedAt(columns.slice(0, -1), lost), outside],
    warnings: [...warnings, message('apply.overflows', { count: lost.length })],
  };
}

/** Adds the extrapolation flag and the warnings. A row has overflowed unless the columns named in `finite` are. */
export function withChecks(
  inputs: ModelInput[],
  fields: Field[],
  columns: Column[],
  finite: string[],
  caveats?: Caveats,
): Applied {
  const checked = columns.filter(({ name }) => finite.includes(name));
  return withoutOverflows(
    {
      columns: emptiedAt([...columns, extrapolationColumn(inputs, fields)], blankRows(fields)),
      warnings: inputWarnings(inputs, fields, caveats),
    },
    (row) => checked.some(({ values }) => !Number.isFinite(values[row])),
  );
}

function typedColumn(input: ModelInput, text: string): Column {
  const { name } = input;
  if (input.kind !== 'number') return textColumn(name, [text || null]);
  const empty = input.dateUnit ? dateColumn(name, [], input.dateUnit) : numberColumn(name, []);
  const value = parseCell(empty, text);
  if (value === undefined)
    throw new UserError(input.dateUnit ? 'apply.notDate' : 'apply.notNumber', { name, value: text });
  return { ...empty, values: Float64Array.of(Number(value ?? NaN)) };
}

export const typedCase = (inputs: ModelInput[], texts: string[]): Table =>
  tableOf(inputs.map((input, index) => typedColumn(input, texts[index] ?? '')));

/** One case's answer, then its warnings and any further blocks, unless every input is blank. */
export function caseBlocks(
  { columns, warnings }: Applied,
  answer: (columns: Column[]) => Block[],
  further = (): Block[] => [],
): Block[] {
  if (Number.isNaN(columns.at(-1)!.values[0]))
    return [
      {
        type: 'note',
        id: 'answer',
        tone: 'warning',
        text: warnings.find(({ key }) => key === 'modelTerms.unpredicted') ?? message('whatIf.allBlank'),
      },
    ];
  return [
    ...answer(columns),
    ...warnings.map((text, index): Block => ({ type: 'note', id: `warning-${index}`, tone: 'warning', text })),
    ...further(),
  ];
}
