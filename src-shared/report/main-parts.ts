import type { Block } from '../output/blocks';
import type { Result } from '../output/result';
import { changesData, type Declaration } from '../procedures/declaration';
import { declarations } from '../procedures/registry';

const declarationBehind = ({ procedure }: Result): Declaration | undefined =>
  declarations.find(({ id }) => id === procedure);

/** An id such as `frequencies:age` is one of a set, with one for each variable. */
const stemOf = ({ id }: Block): string => id.split(':')[0];

export function isTransform(result: Result): boolean {
  const declaration = declarationBehind(result);
  return declaration !== undefined && changesData(declaration);
}

/** The ids of what a paper would print: the main table, once for each variable if it comes so, and one figure. */
export function mainParts(result: Result): { tables: string[]; figure?: string } {
  const preferred = (declarationBehind(result)?.main ?? []).map((ids) => [ids].flat());
  const setOf = (type: 'table' | 'chart'): string[] => {
    const blocks = result.blocks.filter((block) => block.type === type);
    const open = blocks.filter((block) => !('folded' in block && block.folded));
    const stems =
      preferred.find((ids) => blocks.some((block) => ids.includes(stemOf(block)))) ?? open.slice(0, 1).map(stemOf);
    const among = (listed: Block[]): string[] =>
      listed.filter((block) => stems.includes(stemOf(block))).map(({ id }) => id);
    return among(open).length > 0 ? among(open) : among(blocks);
  };
  return { tables: setOf('table'), figure: setOf('chart').at(0) };
}

/** A model draws these only when they are ticked under Further output, so the report is meant to have them. */
const ASKED_FOR = ['shapley-swarm', 'dependence', 'response-map', 'learning-curve-chart', 'lift', 'calibration'];

export const askedParts = ({ blocks }: Result): string[] =>
  blocks.filter((block) => ASKED_FOR.includes(stemOf(block))).map(({ id }) => id);

export const mainProse = (result: Result): string[] =>
  declarationBehind(result)?.speaksForItself ? [] : [':reading', ':methods', ':references'];
