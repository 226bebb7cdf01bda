import { createRandom, deriveSeed } from '@main/core/random';
import { indices, joinIndices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { chosenScheme, type ValidationOptions } from '@shared/procedures/modelling-options';
import { dependenceOf, type Dependence } from '@shared/structure/dependence';
import { cellText } from '@shared/table/cell-text';
import { cellAt, columnNamed, type Column, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { categoryField } from '../field';
import { deal, dealFolds, type Structure } from './deal';
import { rollingFolds, stretchesOf } from './later-periods';
import type { Splittable } from './structure';

export const SUBSETS = ['train', 'validation', 'test'] as const;
export type Subset = (typeof SUBSETS)[number];
/** A model is fitted on `train`, tuned or stopped on `validation`, and scored on `test`. */
export type Split = Record<Subset, Int32Array>;

/** `refit` scores on a held-out fifth and then fits the final model on every row. */
type Scheme = Exclude<ValidationOptions['validation'], 'auto'>;

export interface Plan {
  scheme: Scheme;
  /** The first gives the model that is kept. Those with test rows give the scores. */
  splits: Split[];
  structure: Structure;
  /** For each row, the first row that it is a copy of, or itself. */
  originals: Int32Array;
  dependence: Dependence;
  /** Whether the dataset's units are kept `whole`, or lie on both sides of a split, perhaps as the thing to predict. */
  unitUse: 'whole' | 'parted' | 'target';
  /** How many validation rows joined the training rows. */
  pooledCount?: number;
  /** For Methods: the variables whose groups were kept whole, that ordered the rows, or that named the subsets. */
  titles: Record<'whole' | 'time' | 'partition', string[]>;
}

const ROW_LIMITS = {
  crossValidation: 1500,
  refit: 20_000,
  leaveOneOut: 500,
  fewestForHoldout: 7,
  fewestToStopEarly: 10,
};
/** With fewer, a panel is tested on its later periods. */
const FEWEST_UNITS = { ofPanel: 5, untimed: 3 };
/** With this many test stretches, a score's standard error is clustered by stretch. With fewer, by a panel's units. */
const ENOUGH_STRETCHES = 6;
const REFIT_TEST_SHARE = 0.2;
const NO_ROWS = new Int32Array();

export const SUBSET_NAMES: Record<Subset, RegExp> = {
  train: /^(train(ing)?|训练集?)$/i,
  validation: /^(val|valid|validate|validation|(验证|检验)集?)$/i,
  test: /^(test(ing)?|holdout|(测试|坚持)集?)$/i,
};

function schemeOf(options: ValidationOptions, rowCount: number, isGrouped: boolean, canRoll: boolean): Scheme {
  const chosen = chosenScheme(options);
  if (chosen === 'auto' && canRoll && !isGrouped) return 'rolling';
  const bySize = rowCount <= ROW_LIMITS.crossValidation ? 'kfold' : rowCount <= ROW_LIMITS.refit ? 'refit' : 'holdout';
  const scheme = chosen === 'auto' ? bySize : chosen;
  return scheme === 'kfold' && isGrouped ? 'grouped' : scheme;
}

function unitUseOf(dependence: Dependence, cases: Splittable, options: ValidationOptions): Plan['unitUse'] {
  if (dependence.kind !== 'units') return 'parted';
  const role = cases.roleOfUnit(dependence);
  if (role === 'target') return role;
  const isChosen = options.group.length > 0 || ['rolling', 'time', 'partition'].includes(chosenScheme(options));
  const fewest = dependence.periods ? FEWEST_UNITS.ofPanel : FEWEST_UNITS.untimed;
  return role || isChosen || dependence.count < fewest ? 'parted' : 'whole';
}

function presentValues(column: Column, rows: Int32Array): Float64Array {
  const values = column.type === 'text' ? categoryField(column).values : column.values;
  if (rows.some((row) => Number.isNaN(values[row]))) throw new UserError('split.missingValues', { name: column.name });
  return values;
}

function groupsFrom(column: Column, rows: Int32Array): Int32Array {
  const field = categoryField(column);
  presentValues({ ...column, type: 'number', values: field.values }, rows);
  if (new Set(Array.from(rows, (row) => field.values[row])).size < 3)
    throw new UserError('split.tooFewGroups', { name: column.name });
  return Int32Array.from(field.values);
}

/** Numbers follow SPSS: positive trains, 0 stops training, negative is held out. */
function splitByPartition(column: Column, rows: Int32Array): Split {
  presentValues(column, rows);
  const subsets = Array.from(rows, (row) => {
    const value = cellAt(column, row)!;
    if (typeof value === 'number') return SUBSETS[1 - Math.sign(value)];
    const subset = SUBSETS.find((candidate) => SUBSET_NAMES[candidate].test(value.trim()));
    if (!subset) throw new UserError('split.unknownSubset', { name: column.name, value: cellText(column, value) });
    return subset;
  });
  const [train, validation, test] = SUBSETS.map((subset) => rows.filter((_, i) => subsets[i] === subset));
  if (train.length < 3 || train.length === rows.length)
    throw new UserError('split.badPartition', { name: column.name });
  // A column of ones and zeros means that the zeros are for scoring.
  return test.length > 0 ? { train, validation, test } : { train, validation: NO_ROWS, test: validation };
}

/** Rows of one moment stay together. */
function splitByTime(rows: Int32Array, times: ArrayLike<number>, [trainShare, validationShare]: number[]): Split {
  const ordered = rows.toSorted((a, b) => times[a] - times[b] || a - b);
  const timeAt = (share: number): number => times[ordered[Math.min(rows.length - 1, Math.round(share * rows.length))]];
  const [validationStart, testStart] = [timeAt(trainShare), timeAt(trainShare + validationShare)];
  const within = (from: number, to: number): Int32Array => rows.filter((row) => times[row] >= from && times[row] < to);
  const train = within(-Infinity, validationStart);
  if (train.length < 3) throw new UserError('split.tooFewTimes');
  return { train, validation: within(validationStart, testStart), test: within(testStart, Infinity) };
}

/** With `stopsEarly`, every split that can spare them has validation rows, unless the scheme is `none`. */
export function planValidation(table: Table, cases: Splittable, options: ValidationOptions, stopsEarly: boolean): Plan {
  const { rows, strata, originals } = cases;
  const dependence = dependenceOf(table, rows);
  const unitUse = unitUseOf(dependence, cases, options);
  const periods = dependence.kind === 'independent' ? undefined : dependence.periods;
  const times = (): Float64Array =>
    periods ??
    (options.time.length > 0
      ? presentValues(columnNamed(table, options.time[0]), rows)
      : Float64Array.from(indices(table.rowCount)));
  const stretches = periods || chosenScheme(options) === 'rolling' ? stretchesOf(rows, times()) : undefined;
  const mostFolds = rows.length <= ROW_LIMITS.crossValidation ? 4 : 2;
  // A class that had not yet occurred cannot be learnt.
  const laterFolds = (stretches ? rollingFolds(rows, stretches, mostFolds) : []).filter(({ train }) =>
    cases.canLearnFrom(train),
  );
  const scheme = schemeOf(options, rows.length, options.group.length > 0 || unitUse === 'whole', laterFolds.length > 0);
  const random = createRandom(deriveSeed(options.seed, -1));
  const groupsOf = (): Int32Array => {
    if (options.group.length > 0) return groupsFrom(columnNamed(table, options.group[0]), rows);
    if (dependence.kind === 'units' && unitUse === 'whole') return dependence.units;
    if (scheme !== 'rolling') return originals;
    const isShort = stretches!.count - stretches!.firstTested < ENOUGH_STRETCHES;
    const hasManyUnits = dependence.kind === 'units' && dependence.count >= ENOUGH_STRETCHES && unitUse !== 'target';
    return isShort && hasManyUnits
      ? dependence.units
      : isShort && dependence.kind === 'units'
        ? originals
        : stretches!.ofRow;
  };
  const groups = groupsOf();
  const structure = { strata, groups };
  const shares = [100 - options.validationShare - options.testShare, options.validationShare, options.testShare].map(
    (percent) => percent / 100,
  );

  const withValidation = (train: Int32Array, test: Int32Array): Split => {
    if (!stopsEarly || shares[1] === 0 || train.length < ROW_LIMITS.fewestToStopEarly)
      return { train, validation: NO_ROWS, test };
    const [kept, validation] = deal(train, [1 - shares[1], shares[1]], structure, random);
    return { train: kept, validation, test };
  };
  const crossValidate = (folds: number, repeats: number): Split[] => [
    withValidation(rows, NO_ROWS),
    ...Array.from({ length: repeats }, () => dealFolds(rows, folds, structure, random))
      .flat()
      .map(({ train, validation }) => withValidation(train, validation)),
  ];
  const splitters: Record<Scheme, () => Split[]> = {
    none: () => [{ train: rows, validation: NO_ROWS, test: NO_ROWS }],
    kfold: () => crossValidate(options.folds, options.repeats),
    grouped: () => crossValidate(options.folds, options.repeats),
    loo() {
      const units = [...new Set(rows.map((row) => groups[row]))];
      if (units.length > ROW_LIMITS.leaveOneOut)
        throw new UserError('split.tooManyForLoo', { max: ROW_LIMITS.leaveOneOut });
      const side = (unit: number, inside: boolean): Int32Array =>
        rows.filter((row) => (groups[row] === unit) === inside);
      return [
        withValidation(rows, NO_ROWS),
        ...units.map((unit) => withValidation(side(unit, false), side(unit, true))),
      ];
    },
    refit() {
      const [train, test] = deal(rows, [1 - REFIT_TEST_SHARE, REFIT_TEST_SHARE], structure, random);
      return [withValidation(rows, NO_ROWS), withValidation(train, test)];
    },
    holdout() {
      if (rows.length < ROW_LIMITS.fewestForHoldout)
        throw new UserError('split.tooFewForHoldout', { count: rows.length, min: ROW_LIMITS.fewestForHoldout });
      const [train, test, validation = NO_ROWS] = deal(
        rows,
        [shares[0], shares[2], shares[1]].filter(Boolean),
        structure,
        random,
      );
      if (train.length < 3) throw new UserError('split.tooFewToTrain');
      return [{ train, validation, test }];
    },
    rolling() {
      if (laterFolds.length === 0) throw new UserError('split.tooFewTimes');
      return [withValidation(rows, NO_ROWS), ...laterFolds.map(({ train, test }) => withValidation(train, test))];
    },
    time: () => [
      splitByTime(
        rows,
        times().map((time) => (Number.isNaN(time) ? -Infinity : time)),
        shares,
      ),
    ],
    partition() {
      const split = splitByPartition(columnNamed(table, options.partition[0]), rows);
      return [split.validation.length > 0 ? split : withValidation(split.train, split.test)];
    },
  };
  const titlesOf = (names: string[]): string[] => names.map((name) => titleOf(columnNamed(table, name)));
  const titles = {
    whole: titlesOf(dependence.kind === 'units' && unitUse === 'whole' ? dependence.unit : options.group),
    time: titlesOf(periods ? table.structure!.time : options.time),
    partition: titlesOf(options.partition),
  };
  return { scheme, splits: splitters[scheme](), structure, originals, dependence, unitUse, titles };
}

/** For a model with nothing to tune or stop, which learns from the validation rows as from any others. */
export function withoutValidation(plan: Plan): Plan {
  return {
    ...plan,
    pooledCount: plan.splits[0].validation.length,
    splits: plan.splits.map((split) => ({ ...split, train: learningRows(split), validation: NO_ROWS })),
  };
}

/** The rows that a split's model may learn from, in the order in which its learner gets them. */
export function learningRows({ train, validation }: Split): Int32Array {
  return joinIndices([train, validation]);
}
