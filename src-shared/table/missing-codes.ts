// Carrying missing codes into a column that was made from others.
import { indices } from '../arrays/indices';
import { sentenceIf, type Message } from '../locales/text';
import { cellText } from './cell-text';
import { isMissingCode, takeValues, withoutMissingCodes } from './rows';
import { cellAt, type Column } from './table';

type Code = number | string;

const hasCodes = ({ missingCodes, missingRange }: Column): boolean => Boolean(missingCodes?.length || missingRange);

/** A source's code as `column` would hold it, if it can. */
function codeIn(column: Column, source: Column, code: Code): Code | undefined {
  if (column.type === source.type) return code;
  return column.type === 'text' ? cellText(source, code) : undefined;
}

function forEachCoded(column: Column, source: Column, visit: (code: Code, row: number) => void): void {
  if (!hasCodes(source)) return;
  for (let row = 0; row < source.values.length; row++) {
    const value = cellAt(source, row);
    const code = isMissingCode(source, value) ? codeIn(column, source, value!) : undefined;
    if (code !== undefined) visit(code, row);
  }
}

/**
 * `made` holds real values only, with gaps where its sources had missing codes. This puts the codes back, with their
 * labels. A code that is also a real value of `made` is given up and its cells stay empty, and a range that would cover
 * one gives way to a list: either way no real value becomes missing, and no missing one real.
 */
export function withCodesOf(
  made: Column,
  sources: Column[],
  placeOf = (_source: number, row: number): number => row,
): Column {
  if (!sources.some(hasCodes)) return made;
  const found = new Set(
    sources.flatMap((source) => source.missingCodes?.flatMap((code) => codeIn(made, source, code) ?? []) ?? []),
  );
  const listed = new Set(found);
  for (const source of sources) forEachCoded(made, source, (code) => found.add(code));
  const clashing = new Set<unknown>();
  for (const value of made.values) if (value !== null && found.has(value)) clashing.add(value);
  const range = sources.find(({ type, missingRange }) => missingRange && type === made.type)?.missingRange;
  const ranged = { ...made, missingCodes: undefined, missingRange: range };
  const missingRange = range && !made.values.some((value) => isMissingCode(ranged, value)) ? range : undefined;
  const codes = [...found].filter(
    (code) => !clashing.has(code) && (listed.has(code) || !missingRange || !isMissingCode(ranged, code)),
  );
  const column = {
    ...made,
    missingCodes: codes.length > 0 ? codes : undefined,
    missingRange,
    values: made.values.slice(),
  } as Column;
  const labels = new Map(made.valueLabels?.map(({ value, label }) => [value, label]));
  sources.forEach((source, index) => {
    forEachCoded(made, source, (code, row) => {
      const place = placeOf(index, row);
      if (!clashing.has(code) && cellAt(column, place) === null) column.values[place] = code;
    });
    for (const { value, label } of source.valueLabels ?? []) {
      const code = isMissingCode(source, value) ? codeIn(made, source, value) : undefined;
      if (code === undefined) continue;
      if (isMissingCode(column, code) && !labels.has(code)) labels.set(code, label);
      else if (!isMissingCode(column, code) && labels.get(code) === label) labels.delete(code);
    }
  });
  return {
    ...column,
    valueLabels: labels.size > 0 ? Array.from(labels, ([value, label]) => ({ value, label })) : undefined,
  };
}

/**
 * As `withCodesOf`, for a column that the user's rules or formula made from `source`. One of its codes among the
 * `written` values is meant as that code if it goes only to missing cells, or if marking values is all that was done.
 * `isUntouched` says which of the source's own codes are to come back.
 */
export function withCodesAsMeant(
  made: Column,
  source: Column,
  written: Code[],
  isUntouched = (_row: number): boolean => true,
): Column {
  if (!hasCodes(source)) return made;
  const codes = new Set(made.type === source.type ? written.filter((code) => isMissingCode(source, code)) : []);
  const real = withoutMissingCodes(source);
  const changes = new Set<Code>();
  for (let row = 0; codes.size > 0 && row < made.values.length; row++) {
    const [before, after] = [cellAt(real, row), cellAt(made, row)];
    if (before !== null && after !== null && after !== before) changes.add(after);
  }
  const onlyMarks = [...changes].every((value) => codes.has(value));
  const coded = {
    ...made,
    missingCodes: [...codes].filter((code) => onlyMarks || !changes.has(code)),
    missingRange: undefined,
  };
  const rest = takeValues(
    source,
    indices(source.values.length).map((row) => (isUntouched(row) ? row : -1)),
  );
  return withCodesOf(withoutMissingCodes(coded), [coded, rest]);
}

/** Names the codes that `withCodesOf` had to give up. */
export function lostCodesSentence(column: Column, sources: Column[]): Message[] {
  const used = new Set<Code>();
  for (const source of sources) {
    for (const code of source.missingCodes ?? []) used.add(codeIn(column, source, code) ?? NaN);
    forEachCoded(column, source, (code) => used.add(code));
  }
  const lost = [...used].filter(
    (code) => !Number.isNaN(code) && !isMissingCode(column, code) && (column.values as Code[]).includes(code),
  );
  const codes = lost.map((code) => cellText(column, code));
  return sentenceIf(lost.length > 0, 'codes.givenUp', { name: column.name, codes });
}
