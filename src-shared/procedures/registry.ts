import { UserError } from '../errors';
import type { Declaration } from './declaration';
import { describe } from './describe';
import { network } from './network';
import { transforms } from './transforms/transforms';

/** In menu order. */
export const declarations: Declaration[] = [describe, network, ...transforms];

export function declarationOf(id: string): Declaration {
  const declaration = declarations.find((candidate) => candidate.id === id);
  if (declaration) return declaration;
  throw new UserError('procedure.unknown', { id, ids: declarations.map((other) => other.id) });
}
