import { textsOf } from '@shared/formula/vector';
import { message, type Message } from '@shared/locales/text';
import { parseHierarchy } from '@shared/procedures/transforms/hierarchy-rules';
import type { hierarchy } from '@shared/procedures/transforms/hierarchy/declaration';
import { captionOf } from '@shared/table/captions';
import { withoutMissingCodes } from '@shared/table/rows';
import { columnNamed, textColumn, type Column } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import type { Procedure } from '../../procedure';
import { matchRules } from '../match-rules';
import { placerFor } from '../new-columns';
import { linesOf, newColumnsSentence, RecordTable } from '../record';

const MOST_NAMED = 20;

/** Each row's concept at each level, from the broadest down. Values outside the tree add a warning. */
export function conceptLevels(
  source: Column,
  concepts: string,
  warnings: Message[],
  rowFlags?: Uint8Array,
): (string | null)[][] {
  const { match, paths } = parseHierarchy(concepts, source);
  const ruleOfRow = matchRules(source, match);
  const texts = textsOf(withoutMissingCodes(source));
  const strays = new Set(texts.filter((text, row) => text && ruleOfRow[row] < 0 && !rowFlags?.[row]));
  if (strays.size > 0) {
    const values = [...strays].slice(0, MOST_NAMED) as string[];
    warnings.push(message('hierarchy.strays', { name: source.name, count: strays.size, values }));
  }
  const depth = paths.reduce((most, path) => Math.max(most, path.length), 0);
  // On a short branch a name stands for itself at the finer levels; a number stays in its last concept.
  return Array.from({ length: depth }, (_, level) =>
    Array.from(ruleOfRow, (rule, row) =>
      rule < 0 ? null : (paths[rule][level] ?? (source.type === 'text' ? texts[row] : paths[rule].at(-1)) ?? null),
    ),
  );
}

export const run: Procedure<typeof hierarchy> = (table, options) => {
  const place = placerFor(table, false);
  const record = new RecordTable('levels', 'hierarchy.table', {
    variable: 'variable',
    result: message('transform.result'),
    count: message('hierarchy.conceptCount'),
  });
  const warnings: Message[] = [];
  const columns = options.variables.flatMap((name) => {
    const source = columnNamed(table, name);
    return conceptLevels(source, options.concepts, warnings, table.rowFlags).map((values, level) => {
      const caption = captionOf('level', { name: titleOf(source), number: level + 1 });
      const column = { ...place(source, `level${level + 1}`, textColumn('', values)), caption };
      record.add(() => ({
        variable: titleOf(source),
        result: column.name,
        count: new Set(values.filter(Boolean)).size,
      }));
      return column;
    });
  });
  return {
    blocks: record.blocks(),
    methods: [message('hierarchy.methods.concepts', { lines: linesOf(options.concepts) })],
    reading: [newColumnsSentence(columns)],
    warnings,
    change: { columns },
  };
};
