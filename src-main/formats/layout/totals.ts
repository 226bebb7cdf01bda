import { isAggregate, regionsAmong } from '@shared/regions/gazetteer';
import type { Column, TextColumn } from '@shared/table/table';
import { squeeze } from '@shared/table/variable';

/** Words that mean nothing but a total. */
const TOTAL =
  /^.{0,10}(?:合计|总计|小计|共计|合計|總計|総計|小計)(?:[a-z]*|\(.*\))$|^(?:grandtotal|subtotal|sub-total|insgesamt|総数)$/;
/** Words that usually head a total, but can also be an ordinary category, as in a competition's level. */
const WHOLE =
  /^(?:全[国國省市区县州镇乡盟旗球体部社会行业]{1,2}|世界|.{0,6}(?:总量|总额|总数|总和|平均值?)|.{0,20}totals?|total(?:,|all|of).*|sum|all|overall|average|mean|world|nationwide|gesamt|zusammen|eu-?2[78].*|europeanunion.*|euroarea.*)$/;
const PART_OF_CHINA = /^(?:东部|中部|西部|东北|华北|华东|华中|华南|中南|西南|西北)(?:地区)?$/;
const YEAR = /^(?:19|20)\d\d年?$/;
const PROVINCE = /^(?:北京|上海|广东|江苏|浙江|山东|河南|河北|四川|湖北|湖南|辽宁|陕西|新疆)/;
const COMMON_AGGREGATES = ['World', 'WLD', '世界', 'High income', 'Euro area', 'OECD members', 'National Total'];
const LONGEST_LABEL = 40;
const ROUNDING = 0.005;

export function namesTotal(text: string): boolean {
  const label = squeeze(text);
  return TOTAL.test(label) || WHOLE.test(label);
}

/** In how many columns the given rows add up to the same as the rest, bar those to be ignored. */
function columnsThatAddUp(columns: Column[], rows: number[], ignored: number[]): number {
  const [inRows, skipped] = [new Set(rows), new Set(ignored)];
  return columns.filter((column) => {
    if (column.type !== 'number') return false;
    let [total, rest, terms] = [0, 0, 0];
    for (const [row, value] of column.values.entries()) {
      if (!value) continue;
      if (inRows.has(row)) total += value;
      else if (!skipped.has(row)) [rest, terms] = [rest + value, terms + 1];
    }
    return terms >= 2 * rows.length && total !== 0 && Math.abs(total - rest) <= ROUNDING * Math.abs(total);
  }).length;
}

function totalsByLabel(labels: TextColumn, columns: Column[], plain: boolean, periods: number): number[] {
  const groups = new Map<string, number[]>();
  const verdicts = new Map<string, string>();
  const provinces = new Set<string>();
  for (const [row, text] of labels.values.entries()) {
    if (text === null || text.length > LONGEST_LABEL) continue;
    let label = verdicts.get(text);
    if (label === undefined) {
      label = squeeze(text);
      if (PROVINCE.test(label)) provinces.add(label);
      if (!namesTotal(label) && !PART_OF_CHINA.test(label) && !YEAR.test(label)) label = '';
      verdicts.set(text, label);
    }
    if (label && !groups.has(label)) groups.set(label, []);
    groups.get(label)?.push(row);
  }

  const candidates = [...groups].flatMap(([label, rows]) => (YEAR.test(label) ? [] : rows));
  const lastRow = labels.values.length - 1;
  const amongProvinces = provinces.size >= 3;
  const isTotal = ([label, rows]: [string, number[]]): boolean => {
    if (TOTAL.test(label)) return true;
    // A yearbook gives the nation's figures by year, and then the last year's by province.
    if (PART_OF_CHINA.test(label) || YEAR.test(label)) return amongProvinces;
    if (/^全[国國]$/.test(label) && provinces.size > 0) return true;
    const standsAlone = rows.length === periods && lastRow + 1 >= 3 * periods;
    // An indicator such as 进出口总额 is one series among others unless the figures say otherwise.
    const isSeries = /总[量额数]$|.平均|^(?!national|world).+total/.test(label);
    if (standsAlone && !isSeries && (!plain || (label.startsWith('全') && verdicts.size > lastRow))) return true;
    if (standsAlone && isSeries && !plain && rows[0] === 0 && label.endsWith('总量')) return true;
    return columnsThatAddUp(columns, rows, candidates) > 0;
  };
  return [...groups].filter(isTotal).flatMap(([, rows]) => rows);
}

/** Groups of countries that are listed among countries, as the World Bank lists them. */
function aggregatesIn({ values }: TextColumn): number[] {
  // Spares other tables the gazetteer.
  if (!COMMON_AGGREGATES.some((name) => values.includes(name))) return [];
  const regions = regionsAmong([...new Set(values)].filter((label) => label !== null));
  const groups = new Set<string | null>([...regions.keys()].filter((label) => isAggregate(regions.get(label)!)));
  return regions.size - groups.size < 3 ? [] : values.flatMap((label, row) => (groups.has(label) ? row : []));
}

/** The rows that sum or average others. A label is believed only where its place or its figures bear it out. In a panel each row comes once for each of the `periods`. */
export function findTotals(columns: Column[], labels: TextColumn[], plain: boolean, periods = 1): number[] {
  const measures = columns.filter(({ type }) => type === 'number');
  if (measures.length === 0) return [];
  const totals = labels.flatMap((column) => [
    ...totalsByLabel(column, columns, plain, periods),
    ...aggregatesIn(column),
  ]);
  if (totals.length > 0 || plain || labels.length === 0 || labels[0].values.length < 5) return totals;
  // A province's own name may head or end the list of its cities, with figures from a slightly different count.
  return [0, labels[0].values.length - 1].filter(
    (row) => columnsThatAddUp(measures, [row], []) >= Math.max(2, measures.length / 3),
  );
}
