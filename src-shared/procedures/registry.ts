import { UserError } from '../errors';
import { ANALYSIS_GROUPS, type Declaration } from './declaration';
import { declarationsById } from './generated/declarations';

export type Declared = typeof declarationsById;
export type ProcedureId = keyof Declared;

const MENUS = [...ANALYSIS_GROUPS, 'data', 'transform'];

/** In menu order. */
export const declarations: Declaration[] = Object.values<Declaration>(declarationsById).toSorted(
  (a, b) => MENUS.indexOf(a.menu) - MENUS.indexOf(b.menu) || a.place - b.place,
);

export function declarationOf(id: string): Declaration {
  const declaration = declarations.find((candidate) => candidate.id === id);
  if (declaration) return declaration;
  throw new UserError('procedure.unknown', { id, ids: declarations.map((other) => other.id) });
}

/** The entries of a list that is keyed by procedure. */
export function inMenuOrder<T>(byId: Partial<Record<string, T>>): [id: string, entry: T][] {
  return declarations.flatMap(({ id }): [string, T][] => (byId[id] ? [[id, byId[id]]] : []));
}
