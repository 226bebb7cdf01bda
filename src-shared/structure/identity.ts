import type { DataOutline } from '../procedures/declaration';
import type { Variable } from '../table/variable';
import { isNamed, isNamedAsLabel, REMARK_NAME, ROW_NUMBER_NAME } from './names';
import { NO_STRUCTURE } from './structure';

/**
 * The columns that say which case a row is in any edition of the data: its unit and time, or else its name or code.
 * A row number does not, since it shifts, and nor does a remark. Empty if nothing does.
 */
export function identityColumns({ variables, structure = NO_STRUCTURE }: Omit<DataOutline, 'rowCount'>): string[] {
  const keys = [...structure.unit, ...structure.time];
  if (structure.unit.length > 0 && structure.time.length > 0) return keys;
  const others = variables.filter(
    (own) => !keys.includes(own.name) && !own.formula && !isNamed(own, ROW_NUMBER_NAME) && !isNamed(own, REMARK_NAME),
  );
  const isLeadingText = (own: Variable): boolean => own === others[0] && own.type === 'text' && own.role === 'id';
  const name = others.find((own) => own.role === 'id' && isNamedAsLabel(own)) ?? others.find(isLeadingText);
  return name ? [name.name, ...keys] : keys;
}
