// The lists that the user types: of grades, of groups of indicators, and of limits.
import { UserError } from '@shared/errors';
import type { Variable } from '@shared/table/variable';

export const listIn = (text: string): string[] =>
  text
    .split(/[,，、;；\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

export const linesIn = (text: string): string[] => text.split(/[\n;；]/).filter((line) => line.trim());

/** A known name stays whole, though it holds commas as 农、林、牧、渔业 does. */
function namesIn(text: string, known: string[]): string[] {
  const longestFirst = known.filter(Boolean).toSorted((a, b) => b.length - a.length);
  const names: string[] = [];
  for (let rest = text; (rest = rest.replace(/^[\s,，、]+/, ''));) {
    const left = rest;
    const name =
      longestFirst.find((own) => left.startsWith(own) && /^\s*([,，、]|$)/.test(left.slice(own.length))) ??
      listIn(left)[0];
    names.push(name);
    rest = left.slice(name.length);
  }
  return names;
}

/** Lines such as "name: a, b". */
export function namedLists(text: string, known: string[] = []): [name: string, items: string[]][] {
  return linesIn(text).map((line) => {
    const [, name, items] = /^([^:：]+)[:：](.+)$/.exec(line.trim()) ?? [];
    if (!name) throw new UserError('composite.badLine', { line });
    return [name.trim(), namesIn(items, known)];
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
  namedLists(
    text,
    indicators.flatMap(({ name, label }) => [name, label ?? '']),
  ).map(([name, members]) => ({
    name,
    members: [...new Set(members.map((member) => indicatorNamed(indicators, member).name))],
  }));

export const groupsText = (groups: Group[]): string =>
  groups.map(({ name, members }) => `${name}: ${members.join(', ')}`).join('\n');
