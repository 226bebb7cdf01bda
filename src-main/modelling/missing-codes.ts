import { isMissingCode } from '@shared/table/rows';
import type { CellValue, Column, Table } from '@shared/table/table';
import type { Field } from './field';
import type { ModelInput } from './model';

/** An export finds a category by its spelling, so the codes that were met within a range are listed too. */
function codesOf(column: Column, { kind }: ModelInput): Column['missingCodes'] {
  if (kind !== 'category' || !column.missingRange) return column.missingCodes;
  const met = [...new Set<CellValue>(column.values)].filter((value) => isMissingCode(column, value));
  return [...new Set([...(column.missingCodes ?? []), ...(met as number[])])];
}

/** A model of any kind, told which values of its inputs meant "missing" in the data that it learnt from. */
export function withMissingCodes(content: unknown, { columns }: Table): unknown {
  const { inputs } = content as { inputs?: ModelInput[] };
  const coded = new Map(
    columns.filter((own) => own.missingCodes?.length || own.missingRange).map((own) => [own.name, own]),
  );
  if (!inputs || coded.size === 0) return content;
  const told = inputs.map((input) => {
    const column = coded.get(input.name);
    return column ? { ...input, missingCodes: codesOf(column, input), missingRange: column.missingRange } : input;
  });
  return { ...(content as object), inputs: told };
}

/** The field with the input's missing codes blanked, whether its file holds them as numbers or as text. */
export function blankMissingCodes(field: Field, input: ModelInput): Field {
  if (!input.missingCodes && !input.missingRange) return field;
  const isCode = field.categories?.map((text) => isMissingCode(input, text) || isMissingCode(input, Number(text)));
  return {
    ...field,
    values: field.values.map((value) => ((isCode ? isCode[value] : isMissingCode(input, value)) ? NaN : value)),
  };
}
