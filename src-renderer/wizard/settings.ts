import {
  withImplied,
  type DataOutline,
  type Declaration,
  type RawOptions,
  type VariablesOption,
} from '@shared/procedures/declaration';
import { fallbackVariables } from '@shared/procedures/fallback-variables';
import { rolesOf } from '@shared/procedures/resolve-options';

/** What each part of a wizard works from. */
export interface Form {
  declaration: Declaration;
  data: DataOutline;
  datasetId: number;
  /** Only what the user has set. */
  given: RawOptions;
  /** The same with every default filled in, valid or not. */
  settings: RawOptions;
  change: (changes: RawOptions) => void;
}

export const NO_DATA: DataOutline = { variables: [], rowCount: 0 };

/** A role that the user has taken every variable out of. Any other empty list stands for the role's default. */
export const EMPTIED: string[] = [];

/** The dataset's own unit or time holds whether or not a wizard shows it. */
export const isStructural = ({ fallback }: VariablesOption): boolean => fallback === 'unit' || fallback === 'time';

/** Variables that the dataset does not have are dropped, so a wizard can be pointed at another dataset. */
export function settingsOf(declaration: Declaration, given: RawOptions, data: DataOutline): RawOptions {
  const settled = { ...given, ...withImplied(declaration, given) };
  const settings: RawOptions = {};
  for (const [name, spec] of Object.entries(declaration.options)) {
    settings[name] = settled[name] ?? ('default' in spec ? spec.default : '');
  }
  const present = new Set(data.variables.map(({ name }) => name));
  const taken = new Set<string>();
  const assign = (name: string, shared: boolean | undefined, names: string[]): void => {
    settings[name] = names;
    if (!shared) for (const variable of names) taken.add(variable);
  };
  for (const [name, { shared }] of rolesOf(declaration)) {
    const names = Array.isArray(given[name]) ? (given[name] as string[]) : [];
    assign(
      name,
      shared,
      names.filter((variable) => present.has(variable)),
    );
  }
  for (const [name, spec] of rolesOf(declaration)) {
    if (given[name] === EMPTIED && !isStructural(spec)) settings[name] = EMPTIED;
    else if ((settings[name] as string[]).length === 0 && (spec.fallsBack?.(settings) ?? true))
      assign(name, spec.shared, fallbackVariables(spec, data, taken, settings));
  }
  return settings;
}

/** What is sent to be run: a value left behind in a field that is now hidden must neither count nor block. */
export function applicableOptions(declaration: Declaration, given: RawOptions, settings: RawOptions): RawOptions {
  return Object.fromEntries(
    Object.entries(declaration.options)
      .filter(([name, spec]) => name in given && (spec.when?.(settings) ?? true))
      .map(([name]) => [name, settings[name]]),
  );
}

/** Whether the user filled this role, rather than leaving it to its default. */
export function isChosen({ given, settings }: Form, role: string): boolean {
  const names = given[role];
  return Array.isArray(names) && (settings[role] as string[]).some((name) => names.includes(name));
}

/** The changes that give a role these variables, the latest if there are too many, and take them from any other. */
export function assignment(form: Form, role: string, names: string[]): RawOptions {
  const roles = new Map(rolesOf(form.declaration));
  const { shared, max = Infinity } = roles.get(role) ?? {};
  const rivals = [...roles].filter(([other, spec]) => !shared && !spec.shared && isChosen(form, other));
  const remaining = (other: string): string[] =>
    (form.settings[other] as string[]).filter((name) => !names.includes(name));
  return { ...Object.fromEntries(rivals.map(([other]) => [other, remaining(other)])), [role]: names.slice(-max) };
}
