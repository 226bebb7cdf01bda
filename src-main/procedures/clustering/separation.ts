// Whether clusters are real, judged alike for every method.
import { FEWEST_IN_PEAK, THIN_BY_CHANCE, valleysBetween, type Valley } from '@main/core/clustering/valleys';
import { createRandom, shuffleInPlace } from '@main/core/random';
import { falseDiscoveryRates } from '@main/core/statistics/distributions';
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { NoteBlock, TableBlock } from '@shared/output/blocks';
import { dependenceOf } from '@shared/structure/dependence';
import type { Table } from '@shared/table/table';
import { structureNames } from '../common/arrangement';
import { keyedTable, pText, under } from '../common/tables';

const LEVEL = 0.05;
/** Two equal normal clusters leave a valley this deep when they are about 3.5 standard deviations apart. */
const DEEP = 0.5;
/** Outliers are under this share of the cases, or too few to test, and are dwarfed by the largest cluster. */
const OUTLYING = { share: 0.01, ofLargest: 0.2 };
/** With this share in one cluster and no valley around it, the others are only its tail. */
const NEARLY_ALL = 0.9;
const MOST_TESTED = 50;
/** With fewer units than this, the question is about those very units, and all their rows are evidence. */
const FEWEST_UNITS = 20;

const TONES = {
  clear: 'good',
  partial: 'plain',
  none: 'warning',
  outliers: 'warning',
  untested: 'warning',
  single: 'plain',
} as const;
type Finding = keyof typeof TONES;

interface Separation {
  note: NoteBlock;
  tables: TableBlock[];
  methods: Message[];
  reading: Message[];
  measures: Record<string, number>;
}

type Tested = Valley & { adjustedP: number };

const isSeparated = ({ adjustedP }: Tested): boolean => adjustedP < LEVEL;
const isDeep = (valley: Tested): boolean => isSeparated(valley) && valley.observed <= DEEP * valley.expected;

function findingOf(sizes: number[], mainCount: number, valleys: Tested[]): Finding {
  if (sizes.length === 1) return 'single';
  if (valleys.some(isSeparated)) return valleys.every(isDeep) ? 'clear' : 'partial';
  if (mainCount === 1 || Math.max(...sizes) >= NEARLY_ALL * sum(sizes)) return 'outliers';
  return valleys.length > 0 ? 'none' : 'untested';
}

function valleyTable(valleys: Tested[], nameOf: (place: number) => Text): TableBlock {
  const [observed, expected] = under(
    'separation.cases',
    message('separation.observed'),
    message('separation.expected'),
  );
  return keyedTable(
    'separation',
    'separation.table',
    {
      pair: message('separation.pair'),
      observed: { ...observed, format: 'integer' },
      expected,
      ratio: message('separation.ratio'),
      p: 'p',
      adjustedP: valleys.length > 1 && 'adjustedP',
    },
    valleys.map((valley) => ({
      ...valley,
      pair: message('separation.between', { first: nameOf(valley.between[0]), second: nameOf(valley.between[1]) }),
      ratio: valley.observed / valley.expected,
    })),
    { notes: [message('separation.note')] },
  );
}

/** A unit's rows would form a cluster of their own, so one row stands for each unit. Undefined if every row counts. */
function oneRowPerUnit(table: Table): Set<number> | undefined {
  const dependence = dependenceOf(table);
  if (dependence.kind !== 'units' || dependence.count < FEWEST_UNITS) return undefined;
  const shuffled = shuffleInPlace(indices(table.rowCount), createRandom(1));
  return new Set(new Map(Array.from(shuffled, (row) => [dependence.units[row], row])).values());
}

/** `members` lists each cluster's rows in the table. The `scales` of its `columns` are those of the clustering. */
export function judgeSeparation(
  table: Table,
  { columns, scales }: { columns: Float64Array[]; scales: number[] },
  members: Int32Array[],
  nameOf: (cluster: number) => Text,
): Separation {
  const filled = [...members.keys()].filter((cluster) => members[cluster].length > 0);
  const sizes = filled.map((cluster) => members[cluster].length);
  const [total, largest] = [sum(sizes), Math.max(...sizes)];
  const fewest = Math.min(Math.max(FEWEST_IN_PEAK, OUTLYING.share * total), OUTLYING.ofLargest * largest);
  const outlying = filled.filter((cluster) => members[cluster].length < fewest);
  const main = filled.filter((cluster) => !outlying.includes(cluster));
  const drawn = oneRowPerUnit(table);
  const tested = main.map((cluster) => (drawn ? members[cluster].filter((row) => drawn.has(row)) : members[cluster]));
  const { valleys: found, rowCount } =
    main.length > 1 && main.length <= MOST_TESTED
      ? valleysBetween(columns, scales, tested)
      : { valleys: [], rowCount: 0 };
  const adjusted = falseDiscoveryRates(found.map(({ p }) => p));
  const valleys = found.map((valley, at) => ({ ...valley, adjustedP: adjusted[at] }));
  const finding = findingOf(sizes, main.length, valleys);
  const separated = valleys.filter(isSeparated).length;
  const deciding = finding === 'clear' ? Math.max(...adjusted) : Math.min(...adjusted);
  const figures = { count: main.length, largest, total, separated, pairs: valleys.length };
  const evidence = message(
    valleys.length === 1 ? 'separation.onlyP' : finding === 'clear' ? 'separation.largestP' : 'separation.smallestP',
    { p: pText(deciding) },
  );
  const limits = { fewest: FEWEST_IN_PEAK, most: MOST_TESTED };
  const isShallow = finding === 'partial' && separated === valleys.length;
  return {
    note: {
      type: 'note',
      id: 'structure',
      tone: TONES[finding],
      text: message(`separation.verdict.${finding}`, { count: main.length, ...limits }),
    },
    tables: valleys.length > 0 ? [valleyTable(valleys, (place) => nameOf(main[place]))] : [],
    methods: [
      ...sentenceIf(valleys.length > 0, 'separation.methods', { percent: Math.round(100 * THIN_BY_CHANCE) }),
      ...sentenceIf(drawn !== undefined && main.length > 1, 'separation.byUnit', structureNames(table)),
      ...sentenceIf(valleys.length > 1, 'separation.adjusted'),
      ...sentenceIf(rowCount > 0 && rowCount < sum(tested.map(({ length }) => length)), 'separation.sampled', {
        count: rowCount,
      }),
    ],
    reading: [
      ...(finding === 'single'
        ? []
        : [
            message(`separation.reading.${isShallow ? 'shallow' : finding}`, {
              ...figures,
              ...(valleys.length > 0 && { evidence }),
            }),
          ]),
      ...sentenceIf(outlying.length > 0 && finding !== 'outliers', 'separation.outlying', {
        names: outlying.map(nameOf),
      }),
    ],
    measures: { testedPairs: valleys.length, separatedPairs: separated },
  };
}
