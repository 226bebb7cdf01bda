import { leafCount, type TreeNode } from '@main/core/trees/tree';
import { categoryOf, featureNames, originalValue, outputNames } from '@main/modelling/feature-names';
import { categoryLabels, type Model } from '@main/modelling/model';
import { transforms } from '@main/modelling/preprocessing/targets';
import { indexOfGreatest } from '@shared/arrays/numbers';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import { cellText } from '@shared/table/cell-text';
import { percentText, tableBlock, titleOf } from '../../common/tables';

const MOST_RULES = 300;
const DRAWN = { leaves: 8, levels: 4 };
const MOST_TARGETS_DRAWN = 2;

/** What the branches so far demand of each column: more than `above` and no more than `atMost`. */
type Bounds = Map<number, { above?: number; atMost?: number }>;

function boundsOf({ tests }: TreeNode, child: number, earlier: Bounds = new Map()): Bounds {
  const bounds = new Map(earlier);
  tests.slice(0, child + 1).forEach(({ column, threshold }, index) => {
    const { above = -Infinity, atMost = Infinity } = bounds.get(column) ?? {};
    bounds.set(column, {
      ...bounds.get(column),
      ...(index === child ? { above: Math.max(above, threshold) } : { atMost: Math.min(atMost, threshold) }),
    });
  });
  return bounds;
}

/** The bounds in the inputs' own names and units, with one condition for all the indicators of a category. */
function conditions(model: Model, bounds: Bounds): Text[] {
  const names = featureNames(model);
  const featureAt = (column: number): Model['features'][number] | undefined =>
    model.projection ? undefined : model.features[column];
  const groups = Map.groupBy(bounds, ([column]) =>
    featureAt(column)?.kind === 'indicator' ? -1 - featureAt(column)!.input : column,
  );
  return [...groups.values()].map((group): Text => {
    const [[column, { above, atMost }]] = group;
    const feature = featureAt(column);
    const input = feature && model.inputs[feature.input];
    if (feature?.kind === 'missing')
      return message(above === undefined ? 'tree.present' : 'tree.missing', { name: titleOf(input!) });
    if (input?.kind === 'category') {
      const demanded = group.find(([, own]) => own.above !== undefined);
      const refused = group.map(([own]) => categoryOf(model, own));
      const left = demanded
        ? [categoryOf(model, demanded[0])]
        : categoryLabels(input).filter((label) => !refused.includes(label));
      return left.length === 1
        ? `${titleOf(input)} = ${left[0]}`
        : message('tree.isNot', { name: titleOf(input), values: refused });
    }
    const spell = (value: number): string => {
      const original = originalValue(model, column, value);
      return input?.kind === 'number' && input.dateUnit
        ? cellText({ type: 'date', dateUnit: input.dateUnit }, original)
        : String(Math.abs(original) >= 1e4 ? Math.round(10 * original) / 10 : Number(original.toPrecision(6)));
    };
    const values = {
      name: names[column],
      low: above === undefined ? '' : spell(above),
      high: atMost === undefined ? '' : spell(atMost),
    };
    return message(above === undefined ? 'tree.atMost' : atMost === undefined ? 'tree.above' : 'tree.between', values);
  });
}

/** The likeliest class and its share, or each target's mean. */
function answerOf(model: Model, { totals, weight }: TreeNode): { label: string; value: number }[] {
  const names = outputNames(model);
  if (model.task === 'regression')
    return model.targets.map(({ centre, scale, transform }, i) => ({
      label: names[i],
      value: transforms[transform].back(centre + (scale * totals[i]) / weight),
    }));
  const best = indexOfGreatest(totals);
  return [{ label: names[best], value: totals[best] / weight }];
}

function leavesOf(node: TreeNode, bounds: Bounds = new Map()): { node: TreeNode; bounds: Bounds }[] {
  return node.children.length === 0
    ? [{ node, bounds }]
    : node.children.flatMap((child, index) => leavesOf(child, boundsOf(node, index, bounds)));
}

export function rulesTable(model: Model, root: TreeNode, isSummary: boolean): TableBlock {
  const leaves = leavesOf(root).sort((a, b) => b.node.count - a.node.count);
  const group = message('tree.then');
  const answers: TableBlock['columns'] =
    model.task === 'regression'
      ? outputNames(model).map((label) => ({ label, group }))
      : [
          { label: titleOf(model.targets[0]), group },
          { label: message('tree.share'), format: 'percent', group },
        ];
  return tableBlock(
    'rules',
    'tree.rules',
    [
      { label: message('tree.rule'), format: 'integer' },
      message('tree.if'),
      ...answers,
      { label: message('findings.n'), format: 'integer' },
    ],
    leaves
      .slice(0, MOST_RULES)
      .map(({ node, bounds }, index) => [
        index + 1,
        bounds.size > 0
          ? conditions(model, bounds).reduce((first, second) => message('tree.and', { first, second }))
          : message('tree.always'),
        ...answerOf(model, node).flatMap(({ label, value }): Cell[] =>
          model.task === 'regression' ? [value] : [label, value],
        ),
        node.count,
      ]),
    {
      notes: [
        message(isSummary ? 'tree.summaryNote' : 'tree.rulesNote'),
        ...sentenceIf(leaves.length > MOST_RULES, 'learners.partlyShown'),
      ],
      folded: leaves.length > 30,
    },
  );
}

/** The nodes to open, largest first, while the drawing stays legible. */
function openNodes(root: TreeNode): Set<TreeNode> {
  const open = new Set<TreeNode>();
  let tips = [{ node: root, level: 0 }];
  for (;;) {
    const fits = tips.filter(
      ({ node: { children }, level }) =>
        children.length > 0 &&
        level < DRAWN.levels &&
        (level === 0 || tips.length - 1 + children.length <= DRAWN.leaves),
    );
    if (fits.length === 0) return open;
    const next = fits[indexOfGreatest(fits.map(({ node }) => node.count))];
    open.add(next.node);
    tips = [
      ...tips.filter((tip) => tip !== next),
      ...next.node.children.map((node) => ({ node, level: next.level + 1 })),
    ];
  }
}

export function treeChart(model: Model, root: TreeNode): ChartBlock {
  const open = openNodes(root);
  const boxes: { x: number; y: number; lines: Text[]; colour: number }[] = [];
  const branches: { x: (number | null)[]; y: (number | null)[] } = { x: [], y: [] };
  let tips = 0;
  const place = (node: TreeNode, level: number, heading: Text[]): number => {
    const below = open.has(node)
      ? [...node.children.keys()]
          .reverse()
          .map((index) => place(node.children[index], level + 1, conditions(model, boundsOf(node, index))))
      : [];
    const x = below.length > 0 ? (below[0] + below.at(-1)!) / 2 : tips++;
    for (const own of below) {
      branches.x.push(x, x, own, own, null);
      branches.y.push(-level, -level - 0.5, -level - 0.5, -level - 1, null);
    }
    const answer = answerOf(model, node).slice(0, MOST_TARGETS_DRAWN);
    const lines = answer.map(({ label, value }) =>
      model.task === 'regression' ? formatNumber(value) : `${label} ${percentText(value)}`,
    );
    const isCut = node.children.length > 0 && !open.has(node);
    const colour = model.task === 'regression' ? 0 : outputNames(model).indexOf(answer[0].label);
    boxes.push({ x, y: -level, colour, lines: [...heading, ...lines, `n = ${node.count}${isCut ? ' …' : ''}`] });
    return x;
  };
  place(root, 0, [message('tree.allRows')]);
  return {
    type: 'chart',
    id: 'tree',
    title: message('tree'),
    x: { title: '', hidden: true, range: [-0.6, tips - 0.4] },
    y: { title: '', hidden: true, range: [Math.min(...boxes.map(({ y }) => y)) - 0.5, 0.5] },
    large: true,
    series: [
      { mark: 'line', faint: true, ...branches },
      ...[...Map.groupBy(boxes, ({ colour }) => colour)].map(([colour, own]) => ({
        mark: 'nodes' as const,
        colour,
        x: own.map(({ x }) => x),
        y: own.map(({ y }) => y),
        labels: own.map(({ lines }) => lines),
      })),
    ],
    notes: sentenceIf(tips < leafCount(root), 'tree.partlyDrawn', { count: leafCount(root) }),
  };
}
