import type { Declaration, Option, RawOptions } from '@shared/procedures/declaration';
import { flagOf, helpOf, toNumber, toNumbers } from '@shared/procedures/option-text';
import type { Command, OptionValues } from 'commander';
import type { Terminal } from './terminal';

const LIST_SEPARATOR = /[,，]/;

function placeholder(spec: Option): string {
  if (spec.kind === 'choice') return `<${spec.values.join('|')}>`;
  if (spec.kind === 'choices') return `<${spec.values.join(',')}>`;
  const byKind = {
    variables: '<names>',
    number: '<n>',
    numbers: '<n,...>',
    text: '<text>',
    terms: '<terms>',
    dataset: '<file>',
    model: '<file>',
    results: '<names or numbers>',
  };
  return spec.kind === 'boolean' ? '[true|false]' : byKind[spec.kind];
}

function explain(spec: Option, terminal: Terminal): string {
  const value = 'default' in spec ? String(spec.default ?? '') : '';
  const help = terminal.text(helpOf(spec.label));
  return value ? `${help} (${terminal.word('cli.default', { value })})` : help;
}

export function addProcedureFlags(command: Command, declaration: Declaration, terminal: Terminal): void {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  for (const [name, spec] of Object.entries(declaration.options)) {
    const flags = `${flagOf(name)} ${placeholder(spec)}`;
    if (['variables', 'terms', 'results'].includes(spec.kind)) command.option(flags, explain(spec, terminal), collect);
    else command.option(flags, explain(spec, terminal));
  }
}

/** Splits at commas, except those inside the name of a column. */
export function splitNames(list: string, columns: Set<string>): string[] {
  const pieces = list.split(/([,，])/);
  const longest = Math.max(0, ...[...columns].map((name) => name.split(LIST_SEPARATOR).length - 1));
  const names: string[] = [];
  for (let start = 0; start < pieces.length;) {
    const upTo = (end: number): string =>
      pieces
        .slice(start, end + 1)
        .join('')
        .trim();
    let end = Math.min(start + 2 * longest, pieces.length - 1);
    while (end > start && !columns.has(upTo(end))) end -= 2;
    names.push(upTo(end));
    start = end + 2;
  }
  return names.filter(Boolean);
}

function flagValue(given: unknown, spec: Option, columns: Set<string>): unknown {
  if (spec.kind === 'variables') return (given as string[]).flatMap((list) => splitNames(list, columns));
  if (spec.kind === 'terms') return given;
  const text = String(given);
  if ('default' in spec && spec.default === null && text === 'auto') return null;
  switch (spec.kind) {
    case 'number':
      return toNumber(text, spec);
    case 'numbers':
      // Here commas make lists, so 100,200 is two numbers. Beside spaces, as in 1,500 2,500, they group thousands.
      return toNumbers(text, spec, /\s/.test(text.trim()) ? spec.max : -Infinity);
    case 'choices':
      return text.split(LIST_SEPARATOR).flatMap((item) => item.trim() || []);
    case 'boolean':
      return text === 'true' || (text === 'false' ? false : text);
    default:
      return text;
  }
}

export function optionsFromFlags(declaration: Declaration, flags: OptionValues, columnNames: string[]): RawOptions {
  const columns = new Set(columnNames);
  const given = Object.entries(declaration.options).filter(([name]) => flags[name] !== undefined);
  return Object.fromEntries([
    // `--ridge auto` leaves no value, and must still make its choice.
    ...given.flatMap(([name, { implies }]) => (implies && flags[name] === 'auto' ? [implies] : [])),
    ...given.map(([name, spec]) => [name, flagValue(flags[name], spec, columns)] as const),
  ]);
}
