import { blockSizes, findRules, partitionBy } from '@main/core/statistics/rough-sets';
import { categoryField, numberField } from '@main/modelling/field';
import { banded } from '@main/modelling/preprocessing/bands';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { conceptTree } from '@shared/procedures/reduction/concept-tree/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { keyedTable, labelled, percentText, titleOf } from '../../common/tables';
import { columnsNamed } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { conceptLevels } from '../../transforms/hierarchy/run';
import { namerAvoiding } from '../../transforms/new-columns';
import { clause, MOST_RULES, reportRules, type Attribute } from '../rules';

const MOST = { listed: 200, drawn: 15, concepts: 12 };

/** Each variable's tree follows a line with its name in square brackets. One variable needs no such line. */
function treesOf(text: string, columns: Column[]): Map<string, string> {
  const [untitled, ...sections] = text.split(/(?:^|[\n;；])\s*[[【]([^\]】\n]+)[\]】]/);
  const trees = new Map<string, string>();
  if (untitled.trim() && columns.length > 1) throw new UserError('concepts.needsNames');
  if (untitled.trim()) trees.set(columns[0].name, untitled);
  for (let at = 0; at < sections.length; at += 2) {
    const name = sections[at].trim();
    const column = columns.find((own) => own.name === name || own.label === name);
    if (!column) throw new UserError('table.noSuchColumn', { name, columns: columns.map((own) => own.name) });
    trees.set(column.name, sections[at + 1]);
  }
  return trees;
}

interface Generalised extends Attribute {
  column: Column;
  how: 'kept' | 'climbed' | 'banded' | 'removed';
}

/** Han's attribute-oriented induction: climb the tree until few enough concepts are left, or give the attribute up. */
function generalise(
  column: Column,
  tree: string | undefined,
  threshold: number,
  table: Table,
  warnings: Message[],
): Generalised {
  const rows = indices(table.rowCount);
  const asIs = (own: Column): Attribute => ({ ...banded(categoryField(own), rows, threshold), title: titleOf(column) });
  const isFew = ({ count }: Attribute): boolean => count - 1 <= threshold;
  if (tree) {
    const levels = conceptLevels(column, tree, warnings).map((values) => asIs(textColumn('', values)));
    return { ...(levels.findLast(isFew) ?? levels[0]), column, how: 'climbed' };
  }
  if (column.type === 'number' && !isCategorical(column) && !column.valueLabels?.length) {
    const bands = banded(numberField(column, column.values), rows, threshold);
    return { ...bands, title: titleOf(column), column, how: bands.labels[0].startsWith('<') ? 'banded' : 'kept' };
  }
  const plain = asIs(column);
  return { ...plain, column, how: isFew(plain) ? 'kept' : 'removed' };
}

const conceptsIn = ({ labels }: Attribute): string[] => labels.slice(0, -1).slice(0, MOST.concepts);

export const run: Procedure<typeof conceptTree> = (table, { variables, target, concepts, threshold, minCount }) => {
  const columns = columnsNamed(table, [...variables, ...target]);
  const trees = treesOf(concepts, columns);
  const warnings: Message[] = [];
  const all = columns.map((column): Generalised => {
    const own = generalise(column, trees.get(column.name), threshold, table, warnings);
    // Rules need their conclusion, however many values it has.
    return own.how === 'removed' && target.includes(column.name) ? { ...own, how: 'kept' } : own;
  });
  const outcome = target.length > 0 ? all.at(-1) : undefined;
  const attributes = all.filter((own) => own !== outcome && own.how !== 'removed');
  const removed = all.filter((own) => own.how === 'removed').map(({ title }) => title);
  if (attributes.length === 0) throw new UserError('concepts.removed', { names: removed, threshold });
  const used = outcome ? [...attributes, outcome] : attributes;

  const blocks = partitionBy(used, table.rowCount);
  const sizes = blockSizes(blocks);
  const leaders = new Int32Array(blocks.count);
  blocks.blockOf.forEach((block, row) => (leaders[block] = row));
  const merged = [...leaders.keys()]
    .filter((block) => sizes[block] >= minCount)
    .sort((a, b) => sizes[b] - sizes[a] || a - b);
  if (merged.length === 0) throw new UserError('concepts.allRare', { min: minCount });
  const conceptsOf = (block: number): string[] => used.map(({ labels, blockOf }) => labels[blockOf[leaders[block]]]);
  const rules = outcome && findRules(attributes, outcome, MOST_RULES);
  const reported = rules && reportRules(rules, attributes, outcome);
  const drawn = merged.slice(0, MOST.drawn);
  return {
    blocks: [
      keyedTable(
        'generalisation',
        'concepts.table',
        { title: 'variable', how: message('concepts.how'), concepts: message('concepts.concepts') },
        all.map((own) => ({
          title: own.title,
          how: message(`concepts.how.${own.how}`),
          concepts: used.includes(own) ? conceptsIn(own).join('; ') : '',
        })),
      ),
      keyedTable(
        'condensed',
        'concepts.condensed',
        { number: labelled('#'), concepts: used.map(({ title }) => labelled(title)), count: 'count', share: 'percent' },
        merged.slice(0, MOST.listed).map((block, place) => ({
          number: place + 1,
          concepts: conceptsOf(block),
          count: sizes[block],
          share: sizes[block] / table.rowCount,
        })),
        { notes: [message('concepts.condensedNote', { count: merged.length })] },
      ),
      {
        type: 'chart',
        id: 'counts',
        title: message('concepts.chart'),
        x: { title: message('concepts.mergedRow'), scale: 'category' },
        y: { title: message('stat.count') },
        series: [{ mark: 'bars', x: drawn.map((_, place) => `#${place + 1}`), y: drawn.map((block) => sizes[block]) }],
      },
      ...(reported ? [reported.table] : []),
    ],
    measures: {
      rows: table.rowCount,
      condensedRows: merged.length,
      attributes: attributes.length,
      ...(rules && { rules: rules.length }),
    },
    warnings: [...warnings, ...sentenceIf(removed.length > 0, 'concepts.removed', { names: removed, threshold })],
    methods: [
      ...[...Map.groupBy(all, ({ how }) => how)].map(([how, own]) =>
        message(`concepts.methods.${how}`, {
          names: own.map((one) =>
            how === 'climbed'
              ? message('concepts.withConcepts', { name: one.title, concepts: conceptsIn(one) })
              : one.title,
          ),
        }),
      ),
      ...sentenceIf(minCount > 1, 'concepts.rareDropped', { min: minCount, count: blocks.count - merged.length }),
      ...(outcome ? [message('concepts.methods.rules', { name: outcome.title })] : []),
    ],
    reading: [
      message('concepts.reading', {
        rows: table.rowCount,
        count: merged.length,
        first: used.map((own) => clause(own, own.blockOf[leaders[merged[0]]])),
        share: percentText(sizes[merged[0]] / table.rowCount),
      }),
      ...(reported ? [reported.sentence] : []),
    ],
    table: tableOf([
      ...used.map(({ column: { name, label, role }, labels, blockOf, count }) =>
        textColumn(
          name,
          merged.map((block) => (blockOf[leaders[block]] === count - 1 ? null : labels[blockOf[leaders[block]]])),
          { label, role },
        ),
      ),
      numberColumn(
        namerAvoiding(columns)('count'),
        merged.map((block) => sizes[block]),
        { role: 'none', caption: captionOf('rows') },
      ),
    ]),
  };
};
