import { withDesign } from '@main/core/algebra/design';
import { Elimination, productsOf } from '@main/core/algebra/elimination';
import { evolve } from '@main/core/optimisers/genetic';
import { between, createRandom } from '@main/core/random';
import { sum } from '@shared/arrays/numbers';
import type { Found, Search } from './candidates';

const POPULATION = 40;
const GENERATIONS = { most: 80, stalled: 20 };
const MOST_INPUTS_WITH_PRODUCTS = 20;
const TOLERANCE = 1e-6;
/** No fit is taken for better than this, so that rounding cannot choose among exact ones. */
const LEAST_UNEXPLAINED = 1e-10;

/** The extended BIC of a regression on the chosen inputs, with those of their squares and products that earn a place. */
function criterionFor({ candidates, responses, inputCount }: Search): (chosen: number[]) => number {
  const rowCount = responses[0].length;
  const straight = candidates.flatMap(({ columns }, owner) => columns.map((values) => ({ owners: [owner], values })));
  const curved = candidates.flatMap(({ columns: [first] }, a) =>
    candidates
      .slice(a, candidates.length <= MOST_INPUTS_WITH_PRODUCTS ? undefined : a + 1)
      .map(({ columns: [second] }, offset) => ({
        owners: [a, a + offset],
        values: first.map((value, row) => value * second[row]),
      })),
  );
  const terms = [...straight, ...curved];
  const gram = withDesign([...terms.map(({ values }) => values), ...responses], (design) => design.gram());
  const targets = responses.map((_, index) => terms.length + index);
  const total = sum(targets.map((target) => gram[target][target]));
  const products = productsOf(gram);
  const prices = {
    term: Math.log(rowCount),
    input: Math.log(Math.max(inputCount, inputCount ** 2 / rowCount)),
    curve: 2 * Math.log(curved.length),
  };
  return (chosen) => {
    const factor = new Elimination(products);
    const left = (): number => Math.max(LEAST_UNEXPLAINED * total, sum(targets.map((target) => factor.left[target])));
    let price = prices.input * chosen.length;
    for (const [index, { owners }] of terms.entries()) {
      if (!owners.every((owner) => chosen.includes(owner))) continue;
      const isCurved = index >= straight.length;
      if (!isCurved) price += prices.term;
      if (factor.tolerance(index) < TOLERANCE) continue;
      if (isCurved) {
        const gain =
          sum(targets.map((target) => (gram[index][target] - factor.explained(index, target)) ** 2)) /
          factor.left[index];
        if (
          -rowCount * Math.log(Math.max(LEAST_UNEXPLAINED, 1 - gain / left())) < prices.term + prices.curve ||
          factor.members.length >= rowCount / 3
        )
          continue;
        price += prices.term + prices.curve;
      }
      factor.add(index);
    }
    // Near one term per row any set fits, so the price climbs as AICc's does.
    return (
      rowCount * Math.log(left() / total) + (price * rowCount) / Math.max(1e-3, rowCount - factor.members.length - 2)
    );
  };
}

/** An input is in a set if its gene is positive or, for a set of fixed size, among the largest. */
export function geneticSelection(search: Search): Found {
  const { candidates, count } = search;
  const random = createRandom(search.seed);
  const criterion = criterionFor(search);
  const known = new Map<string, number>();
  const costOf = (chosen: number[]): number => {
    const key = chosen.join();
    if (!known.has(key)) known.set(key, criterion(chosen));
    return known.get(key)!;
  };
  const chosenBy = (genes: Float64Array): number[] =>
    [...genes.keys()]
      .sort((a, b) => genes[b] - genes[a])
      .filter((index, place) => (count ? place < count : place === 0 || genes[index] > 0))
      .sort((a, b) => a - b);
  const founders = Array.from({ length: POPULATION }, (_, member) =>
    Float64Array.from(candidates, () => between(random, -1, 0) + ((member + 1) / POPULATION) ** 2),
  );
  const path: Found['path'] = [];
  let best: number[] = [];
  for (const { genes, cost } of evolve(founders, (own) => costOf(chosenBy(own)), 2, random)) {
    best = chosenBy(genes);
    path.push({ at: path.length + 1, value: cost });
    if (path.length === GENERATIONS.most || path.at(-GENERATIONS.stalled)?.value === cost) break;
  }
  const toggled = (index: number): number[] =>
    best.includes(index) ? best.filter((other) => other !== index) : [...best, index].sort((a, b) => a - b);
  // A local search, which adds or drops one input at a time, refines the genetic search's result.
  for (let improved = !count; improved;) {
    const better = [...candidates.keys()]
      .map(toggled)
      .find((trial) => trial.length > 0 && costOf(trial) < costOf(best));
    improved = better !== undefined;
    best = better ?? best;
  }
  const scores = candidates.map(
    ({ input }, index) => [input, (best.includes(index) ? 1 : -1) * (costOf(toggled(index)) - costOf(best))] as const,
  );
  return { kept: best.map((index) => candidates[index].input), scores: new Map(scores), path };
}
