import { UserError } from '../errors';
import { formulaInputs } from '../formula/live';
import { checkTerm, splitTerms, termName } from '../formula/terms';
import { message, type Message, type Text } from '../locales/text';
import { identityColumns } from '../structure/identity';
import { structureColumns } from '../structure/structure';
import { unreadTime } from '../structure/unread-time';
import { isTooLong } from '../table/parse-value';
import type { Variable } from '../table/variable';
import {
  isFilled,
  withImplied,
  type DataOutline,
  type Declaration,
  type Limits,
  type Option,
  type RawOptions,
  type VariablesOption,
} from './declaration';
import { fallbackVariables } from './fallback-variables';

/** How messages refer to an option: by its label in the window, by its flag on the command line. */
export type OptionNamer = (name: string, option: Option) => Text;

const MOST_TERMS = 200;
const MOST_RESULTS = 30;

const byLabel: OptionNamer = (_name, option) => message(option.label);
const quote = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export function checkNumber(value: unknown, { min, max, integer }: Limits, option: Text): number {
  if (typeof value === 'string' && isTooLong(value)) throw new UserError('option.tooManyDigits', { option, value });
  if (typeof value !== 'number' || !Number.isFinite(value) || (integer && !Number.isInteger(value))) {
    throw new UserError(integer ? 'option.notWhole' : 'option.notNumber', { option, value: quote(value) });
  }
  if (min !== undefined && value < min) throw new UserError('option.tooSmall', { option, min });
  if (max !== undefined && value > max) throw new UserError('option.tooLarge', { option, max });
  return value;
}

function checkChoice(value: unknown, values: readonly string[], option: Text): string {
  if (typeof value === 'string' && values.includes(value)) return value;
  throw new UserError('option.notAChoice', { option, value: quote(value), values: [...values] });
}

function checkList(value: unknown, maxCount: number, option: Text): unknown[] {
  if (!Array.isArray(value)) throw new UserError('option.invalid', { option, value: quote(value) });
  if (value.length > maxCount) throw new UserError('option.tooMany', { option, max: maxCount });
  return value;
}

function checkSetting(given: unknown, spec: Exclude<Option, VariablesOption>, option: Text): unknown {
  const value = given ?? ('default' in spec ? spec.default : '');
  if (value === null) return null;
  switch (spec.kind) {
    case 'number':
      return checkNumber(value, spec, option);
    case 'numbers':
      if (typeof value === 'string') throw new UserError('option.unclearList', { option, value });
      return checkList(value, spec.maxCount, option).map((item) => checkNumber(item, spec, option));
    case 'choice':
      return checkChoice(new Map(Object.entries(spec.synonyms ?? {})).get(quote(value)) ?? value, spec.values, option);
    case 'choices':
      return checkList(value, spec.values.length, option).map((item) => checkChoice(item, spec.values, option));
    case 'terms':
      return checkList(value, MOST_TERMS, option).map(quote);
    case 'results':
      return [...new Set(checkList(value, MOST_RESULTS, option).map(quote))];
    default:
      if (typeof value === (spec.kind === 'boolean' ? 'boolean' : 'string')) return value;
      throw new UserError('option.invalid', { option, value: quote(value) });
  }
}

function checkRole(given: unknown, spec: VariablesOption, variables: Map<string, Variable>, option: Text): string[] {
  const names = [...new Set(checkList(given ?? [], spec.max ?? Infinity, option).map(quote))];
  for (const name of names) {
    const variable = variables.get(name);
    if (!variable) throw new UserError('table.noSuchColumn', { name, columns: [...variables.keys()] });
    if (!spec.accepts.includes(variable.type)) {
      throw new UserError('option.wrongType', { option, name, type: message(`type.${variable.type}`) });
    }
  }
  return names;
}

function inTerm<T>(term: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UserError('modelTerms.inTerm', { term, problem: error.detail }) : error;
  }
}

/** The terms in the lists, each once. */
export function checkTerms(lists: string[], targets: string[], { variables, structure }: DataOutline): string[] {
  const terms = lists.flatMap((list) => inTerm(list, () => splitTerms(list)));
  for (const term of terms) inTerm(term, () => checkTerm(term, variables, targets, isFilled(structure?.time)));
  return [...Map.groupBy(terms, termName).values()].map(([first]) => first);
}

export function rolesOf(declaration: Declaration): [string, VariablesOption][] {
  return Object.entries(declaration.options).filter(
    (entry): entry is [string, VariablesOption] => entry[1].kind === 'variables',
  );
}

function resolveRoles(declaration: Declaration, given: RawOptions, data: DataOutline, nameOf: OptionNamer): RawOptions {
  const variables = new Map(data.variables.map((variable) => [variable.name, variable]));
  const roles: Record<string, string[]> = {};
  const taken = new Set<string>();
  const assign = (name: string, spec: VariablesOption, chosen: string[]): void => {
    roles[name] = chosen;
    for (const variable of spec.shared ? [] : chosen) {
      if (taken.has(variable)) throw new UserError('option.twoRoles', { name: variable });
      taken.add(variable);
    }
  };
  for (const [name, spec] of rolesOf(declaration)) {
    assign(name, spec, checkRole(given[name], spec, variables, nameOf(name, spec)));
    if (spec.isSequence?.(given) && roles[name].length < [given[name] ?? []].flat().length)
      throw new UserError('option.repeated', { option: nameOf(name, spec) });
  }
  for (const [name, spec] of rolesOf(declaration)) {
    if (roles[name].length === 0 && (spec.fallsBack?.(given) ?? true))
      assign(name, spec, fallbackVariables(spec, data, taken, { ...given, ...roles }));
  }
  return roles;
}

function checkFilled(value: unknown, spec: Option, option: Text): void {
  if (spec.kind === 'variables' && (value as string[]).length < spec.min) {
    throw new UserError('option.needsVariables', { option, min: spec.min });
  }
  if (spec.kind === 'results' && !isFilled(value)) throw new UserError(`tables.needs.${spec.holds}`);
  const required =
    spec.kind === 'model' || (spec.kind === 'dataset' && !spec.optional) || (spec.kind === 'text' && spec.required);
  if (required && (value as string).trim() === '') throw new UserError('option.required', { option });
}

/** A column that was only recognised as counts is a measurement after all, once it is analysed itself. */
export function weightInForce(declaration: Declaration, options: RawOptions, data: DataOutline): string | undefined {
  const { weight, chosen } = data.structure ?? {};
  const isAnalysed = rolesOf(declaration).some(([role]) => (options[role] as string[]).includes(weight ?? ''));
  return isAnalysed && !chosen ? undefined : weight;
}

function timeProblem(declaration: Declaration, options: RawOptions, data: DataOutline): Message | undefined {
  const roles = rolesOf(declaration);
  const isUntimed = roles.some(
    ([role, spec]) => spec.needsOrder && (spec.when?.(options) ?? true) && !isFilled(options[role]),
  );
  const named = roles.flatMap(([role, { max }]) => (max === 1 || role === 'target' ? (options[role] as string[]) : []));
  const others = data.variables.filter(({ name }) => !named.includes(name));
  return isUntimed ? unreadTime(others, data.structure) : undefined;
}

/** Checks the given settings against the declaration and the data, and fills in every default. */
export function resolveOptions(
  declaration: Declaration,
  given: RawOptions,
  data: DataOutline,
  nameOf: OptionNamer = byLabel,
): RawOptions {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(declaration.options, name));
  if (unknown) throw new UserError('option.unknown', { option: unknown, procedure: declaration.id });
  const settled = withImplied(declaration, given);
  const resolved = resolveRoles(declaration, settled, data, nameOf);
  const specs = Object.entries(declaration.options);
  for (const [name, spec] of specs) {
    if (spec.kind !== 'variables') resolved[name] = checkSetting(settled[name], spec, nameOf(name, spec));
  }
  for (const [name, spec] of specs) {
    if (spec.kind === 'terms')
      resolved[name] = checkTerms(resolved[name] as string[], resolved[spec.explains] as string[], data);
    if (spec.when?.(resolved) ?? true) checkFilled(resolved[name], spec, nameOf(name, spec));
  }
  const weight = weightInForce(declaration, resolved, data);
  if (weight !== undefined && (!declaration.weights || declaration.needsWeights?.(resolved)))
    throw new UserError('structure.cannotWeight', { title: message(declaration.title), name: weight });
  const problem =
    timeProblem(declaration, resolved, data) ??
    declaration.check?.(resolved as Parameters<NonNullable<Declaration['check']>>[0], data);
  if (problem) throw new UserError(problem.key, problem.values);
  return resolved;
}

/** The columns that the settings name, in roles or in terms. */
export function columnsNamed({ options: specs }: Declaration, options: RawOptions): string[] {
  return Object.entries(specs).flatMap(([name, { kind }]) => {
    if (kind !== 'variables' && kind !== 'terms') return [];
    const listed = [options[name] ?? []].flat().map(quote);
    return kind === 'terms' ? listed.flatMap(formulaInputs) : listed;
  });
}

/** The columns that a run with these resolved settings reads. */
export function columnsRead(declaration: Declaration, options: RawOptions, data: DataOutline): string[] {
  const labels = declaration.namesCases ? identityColumns(data) : [];
  const named = new Set([...columnsNamed(declaration, options), ...structureColumns(data.structure), ...labels]);
  return data.variables.map(({ name }) => name).filter((name) => declaration.readsAllColumns || named.has(name));
}
