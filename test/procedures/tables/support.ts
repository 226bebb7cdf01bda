import { showTable } from '@shared/output/table-text';
import { resultSchema } from '@shared/output/result';
import { tableOf } from '@shared/table/table';
import { analyse } from '../support';

/** A finished table in words, with bars between the cells of a line. */
export async function shown(procedure: string, table, options, results?) {
  const run = await analyse(procedure, table, options, results);
  const { rows, columns, groups, notes } = showTable(run.blocks[0], 'en');
  const upper = groups.flatMap(({ text, span }) => Array(span).fill(text));
  return {
    ...run,
    head: columns.map(({ text }, at) => [upper[at], text].filter(Boolean).join(' > ')),
    lines: rows.map((row) => row.map(({ text }) => text).join('|')),
    notes: notes.join(' '),
  };
}

/** The sources come as a project would store them. */
export function sideBySide(procedure: string, sources, options = {}) {
  const results = sources.map(({ model: _model, table: _table, ...own }) =>
    resultSchema.parse(JSON.parse(JSON.stringify(own))),
  );
  return shown(procedure, tableOf([]), { results: sources.map((_, at) => `result${at}`), ...options }, results);
}

/** Small enough to type into R: `i <- 0:39`, and so on. */
export const COHORT = Object.fromEntries(
  Object.entries({
    arm: (i) => (i % 2 ? 'drug' : 'control'),
    x: (i) => (i * 7) % 11,
    y: (i) => 3 + ((i * 7) % 11) / 2 + (i % 2) + Math.sin(i * i),
    height: (i) => 170 + 3 * (i % 2) + 4 * (Math.sin(i * i) + Math.sin(5 * i)),
    skewed: (i) => Math.exp(((i * 13) % 17) / 2) + 30 * (i % 2),
    sick: (i) => Number(((i * 7) % 11) + ((i * 5) % 7) > 8),
    rare: (i) => Number(i % 12 === 1),
    months: (i) => 1 + ((i * 17) % 41),
  }).map(([name, value]) => [name, Array.from({ length: 40 }, (_, i) => value(i))]),
);
