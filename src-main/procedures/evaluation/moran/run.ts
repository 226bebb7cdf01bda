import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { moran } from '@shared/procedures/evaluation/moran/declaration';
import { captionOf } from '@shared/table/captions';
import { compareText } from '@shared/table/row-order';
import { numberColumn, type Column } from '@shared/table/table';
import { measuresOf, titleOf } from '../../common/tables';
import { numericColumns, onRows } from '../../common/variables';
import { firstFew } from '../../maps/region-map';
import type { Procedure } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { layoutOf } from '../by-period';
import { neighbourhoodOf, sourceOf, type Neighbourhood } from './neighbours';
import { CLUSTERS, FEWEST_REGIONS, patternOf } from './patterns';
import { clusterName, moranBlocks, moranReading, type Subject } from './present';

/** Links times permutations, over all periods and variables: about a minute's work. */
const MOST_WORK = 1e10;

function savedColumns({ column, patterns }: Subject, suffix: string, rowCount: number, language: Language): Column[] {
  const locals = patterns.flatMap((pattern) => pattern.locals);
  const rows = Int32Array.from(locals, ({ row }) => row);
  const saved = (name: string, kind: string, values: number[], more = {}): Column =>
    numberColumn(name + suffix, onRows(values, rows, rowCount), {
      role: 'none',
      caption: captionOf(kind, { name: titleOf(column) }),
      ...more,
    });
  const valueLabels = CLUSTERS.map((_, cluster) => ({
    value: cluster + 1,
    label: translate(clusterName(cluster), language),
  }));
  return [
    saved(
      'local_i',
      'localI',
      locals.map(({ i }) => i),
    ),
    saved(
      'local_p',
      'localP',
      locals.map(({ permutationP }) => permutationP),
    ),
    saved(
      'cluster',
      'localCluster',
      locals.map(({ cluster }) => cluster + 1),
      { level: 'nominal', valueLabels },
    ),
  ];
}

export const run: Procedure<typeof moran> = (table, options, context) => {
  const { tables, language } = context;
  const { region, time, periods, leftOut } = layoutOf(table, options, indices(table.rowCount));
  if (!region) throw new UserError('composite.needsRegions');
  const labels = Array.from({ length: table.rowCount }, (_, row) => shownValue(region, row));
  const distinct = [...new Set(labels)].filter(Boolean);
  const source = sourceOf(distinct, options, tables);
  const lost = distinct.filter((label) => !source.placeOf.has(label));
  if (lost.length === distinct.length) throw new UserError('moran.noneMatched', { names: lost.slice(0, 3) });
  // The permutations must not depend on how the rows happen to be sorted.
  const placed = periods.map(({ label, rows }) => {
    const own = rows.filter((row) => source.placeOf.has(labels[row])).sort((a, b) => compareText(labels[a], labels[b]));
    const again = [...Map.groupBy(own, (row) => source.placeOf.get(labels[row])).values()].find(
      ({ length }) => length > 1,
    );
    if (again)
      throw new UserError(time ? 'regional.repeatedIn' : 'regional.repeated', {
        name: labels[again[1]],
        period: label,
      });
    return { label, rows: own };
  });

  const known = new Map<string, Neighbourhood>();
  const [joined, alone, untested, gappy] = Array.from({ length: 4 }, () => new Set<string>());
  const columns = numericColumns(table, options.variables);
  const subjects = columns.map((column, place) => {
    const patterns = placed.flatMap(({ label, rows: all }, at) => {
      context.stage(message('moran.permuting'), (place + at / placed.length) / columns.length);
      const rows = all.filter((row) => !Number.isNaN(column.values[row]));
      if (rows.length === 0) return [];
      if (rows.length < all.length) gappy.add(titleOf(column));
      const names = Array.from(rows, (row) => labels[row]);
      const key = JSON.stringify(names);
      const near = known.get(key) ?? known.set(key, neighbourhoodOf(names, source)).get(key)!;
      if (
        sum(near.links.map(({ to }) => to.length)) * options.permutations * placed.length * columns.length >
        MOST_WORK
      )
        throw new UserError('moran.tooMuch');
      const pattern = patternOf(column, { label, rows }, near, options);
      if (!pattern) untested.add(label);
      const kept = new Set(near.kept);
      for (const name of pattern ? names.filter((_, own) => !kept.has(own)) : []) alone.add(name);
      for (const pair of pattern ? near.joined : []) joined.add(pair.join('–'));
      return pattern ?? [];
    });
    if (patterns.length === 0) throw new UserError('moran.tooFew', { name: column.name, min: FEWEST_REGIONS });
    return { column, region, time, patterns };
  });

  const presented = subjects.map((subject) => moranBlocks(subject, options, tables.boundaries));
  const listed = (
    names: Iterable<string>,
    key: 'lost' | 'joined' | 'alone' | 'gaps' | 'untested',
  ): ReturnType<typeof sentenceIf> =>
    sentenceIf([...names].length > 0, `moran.methods.${key}`, {
      names: firstFew([...names]),
      count: [...names].length,
    });
  const unnamed = sum(periods.map(({ rows }) => rows.filter((row) => !labels[row]).length));
  const notes = [
    ...leftOut,
    ...sentenceIf(unnamed > 0, 'regional.unnamed', { count: unnamed }),
    ...listed(lost, 'lost'),
    ...listed(gappy, 'gaps'),
    ...listed(joined, 'joined'),
    ...listed(alone, 'alone'),
    ...listed(untested, 'untested'),
  ];
  return {
    blocks: presented.flatMap(({ blocks }) => blocks),
    measures: measuresOf(
      subjects.map(({ column, patterns }) => [
        column.name,
        { n: patterns.at(-1)!.rows.length, ...patterns.at(-1)!.global },
      ]),
    ),
    methods: [
      ...sentenceIf(!!time, 'regional.byPeriod', { time: time ? titleOf(time) : '' }),
      source.methods,
      ...notes,
      message('moran.methods.tests', { count: options.permutations, seed: String(options.seed) }),
      message(options.adjust ? 'moran.note.adjusted' : 'moran.note.unadjusted', { alpha: String(options.alpha) }),
    ],
    reading: subjects.flatMap((subject) => moranReading(subject, options)),
    warnings: [...notes, ...presented[0].warnings],
    savedColumns: subjects.flatMap((subject) =>
      savedColumns(subject, subjects.length > 1 ? `_${subject.column.name}` : '', table.rowCount, language),
    ),
  };
};
