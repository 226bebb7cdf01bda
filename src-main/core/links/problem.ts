import { between, type Random } from '../random';

export interface Link {
  from: number;
  to: number;
  cost: number;
  revenue: number;
}

/** Which candidates to add, for the most revenue less cost. Existing links are paid for, but count in degrees. */
export interface LinkProblem {
  nodeCount: number;
  existing: Link[];
  candidates: Link[];
  budget: number;
  maxDegree: number;
  connected: boolean;
}

export const profitOf = ({ revenue, cost }: Link): number => revenue - cost;

/** The network as links are added to it. */
export class Growth {
  readonly degrees: Int32Array;
  parts: number;
  spent = 0;
  profit = 0;
  private readonly leaders: Int32Array;

  constructor(private readonly problem: LinkProblem) {
    this.parts = problem.nodeCount;
    this.degrees = new Int32Array(problem.nodeCount);
    this.leaders = this.degrees.map((_, node) => node);
    for (const link of problem.existing) this.join(link);
  }

  partOf(node: number): number {
    const { leaders } = this;
    while (leaders[node] !== node) node = leaders[node] = leaders[leaders[node]];
    return node;
  }

  bridges({ from, to }: Link): boolean {
    return this.partOf(from) !== this.partOf(to);
  }

  /** Sums of decimals may pass a budget that they equal, by a rounding error. */
  overspent(more = 0): number {
    return Math.max(0, this.spent + more - this.problem.budget * (1 + 1e-12));
  }

  allows({ from, to, cost }: Link): boolean {
    return this.overspent(cost) === 0 && Math.max(this.degrees[from], this.degrees[to]) < this.problem.maxDegree;
  }

  add(link: Link): void {
    this.spent += link.cost;
    this.profit += profitOf(link);
    this.join(link);
  }

  /** Links too many at nodes, and parts not joined. */
  get faults(): number {
    const { maxDegree, connected } = this.problem;
    return this.degrees.reduce((sum, degree) => sum + Math.max(0, degree - maxDegree), connected ? this.parts - 1 : 0);
  }

  get isFeasible(): boolean {
    return this.faults === 0 && this.overspent() === 0;
  }

  private join(link: Link): void {
    this.degrees[link.from]++;
    this.degrees[link.to]++;
    if (!this.bridges(link)) return;
    this.leaders[this.partOf(link.from)] = this.partOf(link.to);
    this.parts--;
  }
}

export function grown(problem: LinkProblem, chosen: ArrayLike<number>): Growth {
  const growth = new Growth(problem);
  for (let i = 0; i < chosen.length; i++) if (chosen[i] > 0.5) growth.add(problem.candidates[i]);
  return growth;
}

/**
 * Turns preferences into a link set: first those that connect the network, then any profitable ones within the
 * limits.
 */
export function byPreference(
  problem: LinkProblem,
  preferences: ArrayLike<number>,
): { chosen: Uint8Array; growth: Growth } {
  const { candidates, connected } = problem;
  const order = [...candidates.keys()].sort((a, b) => preferences[b] - preferences[a]);
  const [growth, chosen] = [new Growth(problem), new Uint8Array(candidates.length)];
  for (const isWanted of [(link: Link) => connected && growth.bridges(link), (link: Link) => profitOf(link) > 0]) {
    for (const index of order) {
      if (chosen[index] || !isWanted(candidates[index]) || !growth.allows(candidates[index])) continue;
      chosen[index] = 1;
      growth.add(candidates[index]);
    }
  }
  return { chosen, growth };
}

/** Nodes around a ring, which is the first of the candidates or already exists, so that they can always be joined. */
export function randomLinks(
  nodeCount: number,
  count: number,
  random: Random,
): Pick<LinkProblem, 'existing' | 'candidates'> {
  const link = (from: number, to: number): Link => {
    const cost = Math.round(between(random, 15, 25) * (1 + 3 * Math.sin((Math.PI * Math.abs(to - from)) / nodeCount)));
    return { from, to, cost, revenue: Math.round(cost * between(random, 0.7, 2.2)) };
  };
  const ring = Array.from({ length: nodeCount - 1 }, (_, node) => link(node, node + 1));
  const chords = ring.flatMap(({ from }) =>
    Array.from({ length: nodeCount - from - 2 }, (_, far) => ({ chord: link(from, from + far + 2), turn: random() })),
  );
  const others = chords.sort((a, b) => a.turn - b.turn).map(({ chord }) => chord);
  const open = ring.filter((_, index) => index % 2 === 1);
  return {
    existing: ring.filter((_, index) => index % 2 === 0),
    candidates: [...open, ...others].slice(0, Math.max(count, open.length)),
  };
}
