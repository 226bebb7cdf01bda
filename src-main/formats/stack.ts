import { beyondTheUnit, magnitudeOf, type Restated } from '@shared/table/unit-reach';
import { UserError } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import type { LinedUp } from '@shared/import/preview';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { matchSentences, withOneName } from '@shared/regions/match-regions';
import type { Structure } from '@shared/structure/structure';
import { cellText } from '@shared/table/cell-text';
import { convertColumn } from '@shared/table/convert-column';
import { lostCodesSentence, withCodesOf } from '@shared/table/missing-codes';
import type { WrittenDate } from '@shared/table/parse-date';
import { withoutMissingCodes } from '@shared/table/rows';
import {
  cellAt,
  checkTableSize,
  dateColumn,
  isMissing,
  tableOf,
  textColumn,
  type Column,
  type Table,
} from '@shared/table/table';
import { inOneUnit, nameIn, unitOf } from '@shared/table/units';
import { freeName, squeeze } from '@shared/table/variable';
import { splitUnit } from '@shared/table/unit-text';
import { labelledRows, MOST_LABELS_COMPARED, seriesBreaks } from './editions/continuity';
import { lineUp, shownIndicators, underOneName } from './editions/line-up';
import { matchNames, present, type Matched } from './editions/match-names';
import { withTranslations } from './editions/translations';
import { periodOf } from './layout/headings';
import { addedNames } from './layout/wording';
import type { Part } from './read-parts';

const PERIOD_IN_TEXT = /(?<![\d.])(?:19|20)\d\d(?:年\d\d?月|年第?[1-4一二三四]季度|[- ]?Q[1-4]|-[01]\d(?!\d))?(?!\d)/gi;

const hasValues = ({ values }: Column): boolean => !values.every(isMissing);

function onlyPeriodIn(text: string): WrittenDate | undefined {
  const found = new Set(text.normalize('NFKC').match(PERIOD_IN_TEXT));
  return found.size === 1 ? periodOf([...found][0]) : undefined;
}

/** Each part's period, from its sheet or file name or else its title, provided that they all have their own. */
function periodsOf(parts: Part[]): WrittenDate[] | undefined {
  const titles = ({ layout, table }: Part): string =>
    layout?.blocks[0].titles.flatMap((row) => layout.blocks[0].panel.texts(row)).join(' ') || (table.notes?.[0] ?? '');
  // A file is often named for its edition, a year after its figures, so a title outranks a file name.
  const clues = [({ sheetName }: Part) => sheetName, titles, ({ label }: Part) => label];
  return clues
    .map((clue) => parts.flatMap((part) => onlyPeriodIn(clue(part)) ?? []))
    .find((periods) => new Set(periods.map(({ value }) => value)).size === parts.length);
}

function absentColumns(matched: Matched[], parts: Part[]): Message[] {
  const uneven = matched.filter((columns) => columns.includes(undefined));
  return [...Map.groupBy(uneven, (columns) => columns.map(Boolean).join()).values()].map((alike) => {
    const names = alike.map((columns) => present(columns)[0].name);
    const [having, lacking] = [true, false].map((has) =>
      parts.filter((_, index) => Boolean(alike[0][index]) === has).map(({ label }) => label),
    );
    return having.length < lacking.length
      ? message('stack.columnsOnlyIn', { names, parts: having })
      : message('stack.columnsAbsent', { names, parts: lacking });
  });
}

/** A column that a table's new unit does not reach stays under the unit of the earliest part. */
function sparingOtherMeasures(found: Matched[], parts: Part[]): Matched[] {
  const earliest = found.map((matched) => present(matched).find((column) => unitOf(column) && hasValues(column)));
  const restated = (part: number): Restated[] =>
    earliest.flatMap((first, at) => {
      const column = found[at][part];
      const differs = first && column && unitOf(column) !== unitOf(first);
      return differs ? [{ column, unit: unitOf(first), magnitude: magnitudeOf(first) }] : [];
    });
  const spared = parts.map((_, part) => beyondTheUnit(restated(part)));
  return found.map((matched, at) =>
    matched.map((column, part) =>
      column && spared[part].has(column) ? { ...column, unit: unitOf(earliest[at]!) } : column,
    ),
  );
}

/** Each part's column in the unit of the earliest, and what was converted. */
function withOneUnit(
  matched: Matched,
  parts: Part[],
): { matched: Matched; changes: { name: string; from: string; to: string; part: string }[] } {
  const given = present(matched);
  const labels = parts.filter((_, index) => matched[index]).map(({ label }) => label);
  const { columns, unit, converted, clash } = inOneUnit(given);
  const name = nameIn(unit, given[0].name);
  if (clash) {
    const units = clash.map((own) =>
      message('stack.unitIn', { unit: own, parts: labels.filter((_, at) => unitOf(given[at]) === own) }),
    );
    throw new UserError('units.clash', { name: splitUnit(name)[0], units });
  }
  return {
    matched: matched.map((column) => column && { ...columns[given.indexOf(column)], name }),
    changes: converted.map((at) => ({ name, from: unitOf(given[at]), to: unit, part: labels[at] })),
  };
}

function conversions(changes: ReturnType<typeof withOneUnit>['changes']): Message[] {
  return [...Map.groupBy(changes, ({ part, from, to }) => [part, from, to].join('\t')).values()].map((alike) => {
    const [{ part, from, to }] = alike;
    const text = message('units.converted', { names: alike.map(({ name }) => name), from, to });
    return message('stack.inPart', { part, text });
  });
}

function typeMismatches(matched: Matched): Message[] {
  const types = new Set(
    present(matched)
      .filter(hasValues)
      .map(({ type }) => type),
  );
  return sentenceIf(types.size > 1, 'stack.typesDiffer', { name: present(matched)[0].name });
}

/** What .sav files say of their rows. Those of a file without the weight would drop out of every analysis. */
function statedStructure(parts: Part[], columns: Column[]): Structure | undefined {
  const weights = parts.map(({ table }) => table.structure?.weight);
  const weight = weights.find(Boolean);
  if (weight === undefined) return undefined;
  const name = columns.find((column) => squeeze(column.name) === squeeze(weight))?.name;
  if (!name || weights.some((own) => squeeze(own ?? '') !== squeeze(weight)))
    throw new UserError('stack.weightsDiffer', { name: weight });
  return { unit: [], time: [], weight: name };
}

/** Regions that some parts lack, as when a county is renamed. Only where the parts mostly list the same ones. */
function labelMismatches(labels: Matched, parts: Part[]): Message[] {
  if (!labels.every((column) => column?.type === 'text' && column.values.length <= MOST_LABELS_COMPARED)) return [];
  const sets = present(labels).map(({ values }) => new Set(values as (string | null)[]));
  const all = [...new Set(sets.flatMap((set) => [...set]))].filter((label) => label !== null);
  const absences = all.map((label) => ({
    label,
    parts: parts.filter((_, index) => !sets[index].has(label)).map((part) => part.label),
  }));
  const uneven = absences.filter((absence) => absence.parts.length > 0);
  if (uneven.length === all.length) return [];
  return [...Map.groupBy(uneven, (absence) => absence.parts.join('\t')).values()].map((alike) =>
    message('stack.rowsAbsent', { labels: alike.map(({ label }) => label), parts: alike[0].parts }),
  );
}

/** Where each part's rows go. Parts with their own periods overlap, and share the rows of one label and period. */
function placeRows(parts: Part[], keys: Matched[]): { places: number[][]; rowCount: number } {
  const keyOf = (part: number, row: number): string =>
    keys.map((matched) => (matched[part] ? cellText(matched[part], cellAt(matched[part], row)) : '')).join('\t');
  const known = new Map<string, number>();
  let rowCount = 0;
  const places = parts.map(({ table }, part) => {
    const repeats = new Map<string, number>();
    return Array.from({ length: table.rowCount }, (_, row) => {
      if (keys.length === 0) return rowCount++;
      const label = keyOf(part, row);
      repeats.set(label, (repeats.get(label) ?? 0) + 1);
      const key = `${label}\t${repeats.get(label)}`;
      if (!known.has(key)) known.set(key, rowCount++);
      return known.get(key) as number;
    });
  });
  return { places, rowCount };
}

function stackColumn(matched: Matched, places: number[][], rowCount: number, onRevision: () => void): Column {
  const filled = present(matched).filter(hasValues);
  const like = filled[0] ?? present(matched)[0];
  const type = filled.every((column) => column.type === like.type) ? like.type : 'text';
  const values = type === 'text' ? new Array<string | null>(rowCount).fill(null) : new Float64Array(rowCount).fill(NaN);
  for (const [part, column] of matched.entries()) {
    if (!column || !filled.includes(column)) continue;
    const converted = convertColumn(withoutMissingCodes(column), type);
    for (const [row, place] of places[part].entries()) {
      const value = cellAt(converted, row);
      if (value === null) continue;
      if (!isMissing(values[place]) && values[place] !== value) onRevision();
      values[place] = value;
    }
  }
  const { name } = present(matched)[0];
  const unit = filled.find((column) => column.unit)?.unit ?? '';
  const stacked = { ...convertColumn(withoutMissingCodes(like), type), name, unit, values } as Column;
  const placesOfPresent = places.filter((_, part) => matched[part]);
  return withCodesOf(stacked, present(matched), (part, row) => placesOfPresent[part][row]);
}

/** One table from several, with their columns lined up, a column that says which part a row is from, and what differs. */
export function stackParts(
  given: Part[],
  options: ImportOptions = {},
): { table: Table; mismatches: Message[]; lineUp: LinedUp } {
  const arePanels = given.every(({ layout }) => layout?.shape === 'panel');
  const timeOf = ({ table }: Part): Column | undefined => table.columns.find(({ type }) => type === 'date');
  const ownPeriods = arePanels ? undefined : periodsOf(given);
  const ages = given.map(
    (part, index) => ownPeriods?.[index].value ?? (arePanels ? Number(timeOf(part)?.values.at(-1)) : 0),
  );
  const order = [...given.keys()].sort((a, b) => ages[a] - ages[b]);
  const parts = order.map((index) => given[index]);

  const named = matchNames(parts).map((each) => withOneName(each));
  const wordings = named.map(({ columns }) => columns);
  const rows = arePanels ? undefined : labelledRows(wordings);
  const files = parts.map(({ source }) => given.findIndex((part) => part.source === source));
  const { indicators, warnings } = lineUp(wordings, parts, { groups: options.lineUp ?? [], rows, files });
  const found = indicators.map((each) => withTranslations(underOneName(each), wordings[0]));
  const time = found.findIndex(([column]) => column === timeOf(parts[0]));
  const unified = sparingOtherMeasures(found, parts).map((each) => withOneUnit(each, parts));
  const matched = unified.map((each) => each.matched);
  const { places, rowCount } = placeRows(
    parts,
    arePanels ? matched.slice(0, time + 1).filter((columns) => columns.every(Boolean)) : [],
  );
  checkTableSize(rowCount, matched.length + 1);
  const revised = new Set<string>();
  const columns = matched.map((each) => stackColumn(each, places, rowCount, () => revised.add(present(each)[0].name)));
  const lostCodes = columns.flatMap((column, index) => lostCodesSentence(column, present(found[index])));

  if (!arePanels) {
    const names = addedNames(columns.map(({ name }) => name).join(''));
    const perRow = <T>(valueOf: (part: number) => T): T[] =>
      places.flatMap((own, part) => own.map(() => valueOf(part)));
    const unit = ownPeriods?.[0].unit;
    const name = freeName(
      !unit ? names.source : unit === 'year' ? names.year : names.period,
      new Set(columns.map((column) => column.name)),
    );
    const origin = ownPeriods
      ? dateColumn(
          name,
          perRow((part) => ownPeriods[order[part]].value),
          ownPeriods[0].unit,
        )
      : textColumn(
          name,
          perRow((part) => parts[part].label),
          { role: 'id' },
        );
    columns.splice(
      Math.max(
        0,
        columns.findIndex(({ type }) => type !== 'text'),
      ),
      0,
      origin,
    );
  }

  const rowFlags = new Uint8Array(rowCount);
  for (const [part, { table }] of parts.entries())
    table.rowFlags?.forEach((flags, row) => (rowFlags[places[part][row]] |= flags));
  const notes = [...new Set(parts.flatMap(({ table }) => table.notes ?? []))];
  const structure = statedStructure(parts, columns);
  // Panels of different indicators are meant to have different columns.
  const complementary = (each: Matched): boolean => arePanels && present(each).length === 1;
  return {
    table: {
      ...tableOf(columns),
      ...(structure && { structure }),
      ...(rowFlags.some(Boolean) && { rowFlags }),
      ...(notes.length > 0 && { notes }),
    },
    lineUp: { editions: parts.map(({ label }) => label), indicators: shownIndicators(indicators) },
    mismatches: [
      ...(rows && ownPeriods ? seriesBreaks(matched, rows, parts) : []),
      ...warnings,
      ...matchSentences(named.flatMap(({ matches }) => matches)),
      ...conversions(unified.flatMap(({ changes }) => changes)),
      ...matched.flatMap(typeMismatches),
      ...lostCodes,
      ...absentColumns(
        matched.filter((each) => !complementary(each)),
        parts,
      ),
      ...labelMismatches(matched[0], parts),
      ...(revised.size > 0 ? [message('stack.revised', { names: [...revised] })] : []),
    ],
  };
}
