import { isNamedAsLabel } from '../structure/names';
import { NO_STRUCTURE } from '../structure/structure';
import type { Variable } from '../table/variable';
import type { DataOutline, VariablesOption } from './declaration';

/** The variables that an empty role stands for. `taken` have other roles, among them the `targets`. */
export function fallbackVariables(
  { fallback, accepts, max = Infinity }: VariablesOption,
  { variables, structure = NO_STRUCTURE }: DataOutline,
  taken: Set<string>,
  targets: string[] = [],
): string[] {
  const free = variables.filter(({ name, type }) => accepts.includes(type) && !taken.has(name));
  const those = (test: (variable: Variable) => boolean): string[] =>
    free
      .filter(test)
      .map(({ name }) => name)
      .slice(0, max);
  // Half of a unit or a time is none.
  const whole = (names: string[]): string[] =>
    names.length <= max && names.every((name) => free.some((variable) => variable.name === name)) ? names : [];
  switch (fallback) {
    case 'time':
      return whole(structure.time);
    case 'unit':
      return whole(structure.unit);
    case 'targets':
      return those(({ role }) => role === 'target');
    case 'inputs': {
      const inputs = those(({ name, role }) => role === 'input' && name !== structure.weight);
      // With nothing else to go by, a model of a series is its trend.
      return inputs.length > 0 || targets.length === 0 ? inputs : whole(structure.time);
    }
    case 'texts':
      return those((variable) => variable.role === 'input' || (variable.role === 'id' && !isNamedAsLabel(variable)));
    case 'measures': {
      const measures = those(({ name, role }) => role !== 'id' && name !== structure.weight);
      return measures.length > 0 ? measures : those(() => true);
    }
    default:
      return those(() => fallback === 'all');
  }
}
