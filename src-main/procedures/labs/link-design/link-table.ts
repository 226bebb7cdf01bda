import { byPreference, Growth, type Link, type LinkProblem } from '@main/core/links/problem';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import { LINK_LIMITS, type linkDesign } from '@shared/procedures/labs/link-design/declaration';
import { cellAt, columnNamed, type Column, type Table } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import { shownValue } from '../../transforms/groups';

type Options = OptionsOf<typeof linkDesign>;

const USUAL_NAMES = {
  from: /^(from|source|起点|起始节点)$/i,
  to: /^(to|终点|终止节点)$/i,
  cost: /^(cost|成本|费用|造价)/i,
  revenue: /^(revenue|收益|收入)/i,
  existing: /^(existing|exists|status|现有|已有|已建|状态)$/i,
};
const SAYS_EXISTING = /^(1|y|yes|true|existing|是|现有|已有|已建)$/i;
const SAYS_CANDIDATE = /^(|0|n|no|false|candidate|new|否|候选|备选|待建|拟建)$/i;

export interface Links extends Pick<LinkProblem, 'existing' | 'candidates'> {
  names: string[];
  /** The titles of the columns that were read. */
  columns?: Record<'from' | 'to' | 'cost' | 'revenue', string>;
}

/** A role that is left empty takes the column with its usual name. */
export function readLinks(table: Table, options: Options, sourceRows: Int32Array): Links {
  if (table.rowCount > LINK_LIMITS.links) throw new UserError('links.tooMany', LINK_LIMITS);
  const find = (role: keyof typeof USUAL_NAMES): Column | undefined =>
    options[role].length > 0
      ? columnNamed(table, options[role][0])
      : table.columns.find(({ name }) => USUAL_NAMES[role].test(name));
  const [from, to, cost, revenue] = (['from', 'to', 'cost', 'revenue'] as const).map((role) => {
    const column = find(role);
    if (!column) throw new UserError('option.needsVariables', { option: message(`links.${role}`), min: 1 });
    return column;
  });
  const status = find('existing');
  const nodes = new Map<string, number>();
  const links: Links = {
    names: [],
    existing: [],
    candidates: [],
    columns: { from: titleOf(from), to: titleOf(to), cost: titleOf(cost), revenue: titleOf(revenue) },
  };
  for (let row = 0; row < table.rowCount; row++) {
    const refuse = ({ name }: Column): never => {
      throw new UserError('links.badCell', { row: String(sourceRows[row] + 1), name });
    };
    const said = status ? shownValue(status, row) : '';
    const exists = SAYS_EXISTING.test(said) || (!SAYS_CANDIDATE.test(said) && refuse(status!));
    const [a, b] = [from, to].map((column) => {
      const name = shownValue(column, row) || refuse(column);
      if (!nodes.has(name)) nodes.set(name, links.names.push(name) - 1);
      return nodes.get(name)!;
    });
    const amount = (column: Column): number => {
      const value = exists ? 0 : cellAt(column, row);
      return typeof value === 'number' && value >= 0 ? value : refuse(column);
    };
    if (a === b) refuse(to);
    links[exists ? 'existing' : 'candidates'].push({ from: a, to: b, cost: amount(cost), revenue: amount(revenue) });
  }
  if (links.candidates.length === 0) throw new UserError('links.noCandidates');
  return links;
}

/** The cheapest way to join every node, whatever their degrees. */
export function cheapestJoining(problem: LinkProblem): Growth {
  const candidates = problem.candidates.map((link): Link => ({ ...link, revenue: 0 }));
  return byPreference(
    { ...problem, candidates, budget: Infinity, maxDegree: Infinity },
    candidates.map(({ cost }) => -cost),
  ).growth;
}

/** Names the constraint that no link set can meet, where that can be shown outright. */
export function checkFeasible(problem: LinkProblem, names: string[]): void {
  const { maxDegree, budget, connected } = problem;
  const { degrees, parts } = new Growth(problem);
  const crowded = names.filter((_, node) => degrees[node] > maxDegree);
  if (crowded.length > 0) throw new UserError('links.crowded', { names: crowded, maxDegree });
  if (!connected) return;
  const joined = cheapestJoining(problem);
  const cutOff = names.filter((_, node) => joined.partOf(node) !== joined.partOf(0));
  if (cutOff.length > 0) throw new UserError('links.cutOff', { names: cutOff, first: names[0] });
  const freeEnds = degrees.reduce((sum, degree) => sum + maxDegree - degree, 0);
  if (freeEnds < 2 * (parts - 1)) throw new UserError('links.tooFewEnds', { maxDegree });
  if (joined.spent > budget * (1 + 1e-12)) throw new UserError('links.overBudget', { budget, least: joined.spent });
}
