// The lists that the user types: of grades, of groups of indicators, and of limits.
import { UserError } from '@shared/errors';
import type { Variable } from '@shared/table/variable';

export const listIn = (text: string): string[] =>
  text
    .split(/[,，、;；\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

export const linesIn = (text: string): string[] => text.split(/[\n;；]/).filter((line) => line.trim());

/** Lines such as "name: a, b". */
export function namedLists(text: string): [name: string, items: string[]][] {
  return linesIn(text).map((line) => {
    const [, name, items] = /^([^:：]+)[:：](.+)$/.exec(line.trim()) ?? [];
    if (!name) throw new UserError('composite.badLine', { line });
    return [name.trim(), listIn(items)];
  });
}

export function indicatorNamed(indicators: Variable[], name: string): Variable {
  const found = indicators.find((own) => own.name === name) ?? indicators.find(({ label }) => label === name);
  if (!found) throw new UserError('table.noSuchColumn', { name, columns: indicators.map((own) => own.name) });
  return found;
}

export interface Group {
  name: string;
  members: string[];
}

export const groupsIn = (text: string, indicators: Variable[]): Group[] =>
  namedLists(text).map(([name, members]) => ({
    name,
    members: [...new Set(members.map((member) => indicatorNamed(indicators, member).name))],
  }));
