import { z } from '../validation';

export const COLUMN_TYPES = ['number', 'text', 'date'] as const;
export const LEVELS = ['scale', 'ordinal', 'nominal'] as const;
export const ROLES = ['input', 'target', 'id', 'none'] as const;
export const DATE_UNITS = ['year', 'quarter', 'month', 'day', 'second'] as const;

export type ColumnType = (typeof COLUMN_TYPES)[number];
export type Level = (typeof LEVELS)[number];
export type Role = (typeof ROLES)[number];
export type DateUnit = (typeof DATE_UNITS)[number];

const code = z.union([z.number(), z.string()]);

export const variableSchema = z.object({
  name: z.string().min(1),
  label: z.string(),
  /** The label that Almanac gave a column that it added. While `label` is the same, it is not the user's. */
  givenLabel: z.string().optional(),
  /** The question that it answers together with other columns, as one row of a matrix or one box to tick. */
  question: z.string().optional(),
  unit: z.string(),
  type: z.enum(COLUMN_TYPES),
  level: z.enum(LEVELS),
  /** What wizards and the command line start from: only `input` variables are default inputs. */
  role: z.enum(ROLES),
  /** Decimals shown; absent shows as many as the value has. */
  decimals: z.int().min(0).max(15).optional(),
  dateUnit: z.enum(DATE_UNITS).optional(),
  valueLabels: z.array(z.object({ value: code, label: z.string() })).optional(),
  /** Codes such as 99 stay in the data but count as missing in every analysis. */
  missingCodes: z.array(code).optional(),
  /** Inclusive; null leaves that end open. */
  missingRange: z.object({ low: z.number().nullable(), high: z.number().nullable() }).optional(),
  /** The values are recomputed from this formula whenever the data changes. */
  formula: z.string().optional(),
  /** The columns that it was made from. */
  sources: z.array(z.string()).optional(),
  /** It says what its first source says, rescaled or with the gaps filled. */
  isCopy: z.boolean().optional(),
});

export type Variable = z.infer<typeof variableSchema>;

/** Whether a variable's values name groups rather than measure something. */
export function isCategorical({ type, level }: Variable): boolean {
  return type === 'text' || level === 'nominal';
}

type Named = Pick<Variable, 'name' | 'label' | 'question'>;

/** What a variable is called in a result. An item keeps its code, since two questions may word their items alike. */
export const titleOf = ({ name, label, question }: Named): string =>
  question && label ? `${name} ${label}` : label || name;

/** For a list within a sentence, which the items' wording would swamp. */
export const shortTitleOf = (variable: Named): string => (variable.question ? variable.name : titleOf(variable));

/** The name for headings and axes, with its unit. */
export function variableTitle({ name, label, question, unit }: Named & Pick<Variable, 'unit'>): string {
  const title = titleOf({ name, label, question });
  // The m in Diameter is no unit.
  const pieces = title.split(unit);
  const namesUnit = pieces.slice(1).some((after, i) => !/[a-z]$/i.test(pieces[i]) && !/^[a-z]/i.test(after));
  return unit && !namesUnit ? `${title} (${unit})` : title;
}

/** `name`, or the first of `name_2`, `name_3`… that is free. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  let candidate = name;
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${name}_${suffix}`;
  return candidate;
}

/** For comparing labels whatever their spacing, width and case. */
export const squeeze = (text: string): string => text.normalize('NFKC').replace(/\s+/g, '').toLowerCase();
