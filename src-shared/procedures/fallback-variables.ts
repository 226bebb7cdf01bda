import { withoutRelatives } from '../structure/lineage';
import { isNamedAsLabel } from '../structure/names';
import { NO_STRUCTURE, structureColumns } from '../structure/structure';
import type { Variable } from '../table/variable';
import { isFilled, type DataOutline, type RawOptions, type VariablesOption } from './declaration';
import { isListing } from './tables/common';

/** What a model is to predict. In survival that is the event and how long it took. */
const ANSWER_ROLES = ['target', 'event', 'time'];

/** The variables that an empty role stands for. `chosen` are the other roles so far, of which `taken` are not shared. */
export function fallbackVariables(
  { fallback, accepts, fallsBackOn = accepts, shared, max = Infinity }: VariablesOption,
  { variables, structure = NO_STRUCTURE }: DataOutline,
  taken: Set<string>,
  chosen: RawOptions,
): string[] {
  const targets = ANSWER_ROLES.flatMap((role) =>
    Array.isArray(chosen[role]) ? (chosen[role] as string[]) : [],
  ).filter((name) => !structure.time.includes(name));
  const free = variables.filter(({ name, type }) => fallsBackOn.includes(type) && (shared || !taken.has(name)));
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
    case 'keys':
      return whole([...structure.unit, ...structure.time]);
    case 'targets':
      return those(({ role }) => role === 'target');
    case 'inputs': {
      const marked = free.filter(({ name, role }) => role === 'input' && name !== structure.weight);
      const inputs = withoutRelatives(
        marked.map(({ name }) => name),
        targets,
        variables,
      ).slice(0, max);
      // With nothing else to go by, a model of a series is its trend.
      return inputs.length > 0 || !isFilled(chosen.target) ? inputs : whole(structure.time);
    }
    case 'texts':
      return those((variable) => variable.role === 'input' || (variable.role === 'id' && !isNamedAsLabel(variable)));
    case 'measures': {
      const measures = those(({ name, role }) => role !== 'id' && name !== structure.weight);
      return measures.length > 0 ? measures : those(() => true);
    }
    case 'tabulated': {
      const keys = structureColumns(structure);
      return those(
        ({ name, type, level, role }) =>
          isListing(chosen) ||
          (type === 'number' && level === 'scale' && role !== 'id' && role !== 'none' && !keys.includes(name)),
      );
    }
    case 'allButWeight':
      return those(({ name }) => name !== structure.weight);
    case 'counted': {
      const crossed = variables.filter(({ name }) => name !== structure.weight);
      return structure.weight !== undefined && crossed.length === 2 ? those((own) => crossed.includes(own)) : [];
    }
    default:
      return those(() => fallback === 'all');
  }
}
