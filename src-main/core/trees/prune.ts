import { wilsonLimit } from '../statistics/wilson';
import type { TreeNode } from './tree';

/** The subtree whose leaves cost least in all. */
function cheapest(node: TreeNode, costAsLeaf: (node: TreeNode) => number): { tree: TreeNode; cost: number } {
  const parts = node.children.map((child) => cheapest(child, costAsLeaf));
  const cost = parts.reduce((sum, part) => sum + part.cost, 0);
  const own = costAsLeaf(node);
  return parts.length > 0 && cost < own
    ? { tree: { ...node, children: parts.map(({ tree }) => tree) }, cost }
    : { tree: { ...node, tests: [], children: [] }, cost: own };
}

/** CART's cost-complexity pruning: each leaf must remove this share of the root's risk. */
export function pruneByComplexity(root: TreeNode, complexity: number): TreeNode {
  return cheapest(root, ({ risk }) => risk + complexity * root.risk).tree;
}

/** C4.5's pruning: a leaf is charged the upper limit of its error rate, `z` standard errors out by Wilson's formula. */
export function prunePessimistically(root: TreeNode, z: number): TreeNode {
  return cheapest(root, ({ totals, weight }) => {
    const rate = Math.min(1, (weight - Math.max(...totals) + 0.5) / weight);
    return weight * wilsonLimit(rate, weight, z);
  }).tree;
}
