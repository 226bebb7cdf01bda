import { readModelFrame, type ModelFrame } from '@main/modelling/model-frame';
import { categoryField, distinctCount } from '@main/modelling/field';
import { MOST_TERMS } from '@main/modelling/learners/classical/terms';
import type { LearnerId } from '@main/modelling/learners/registry';
import { MODEL_LIMITS } from '@main/modelling/model';
import { MOST_INDICATORS, type Levels } from '@main/modelling/preprocessing/fit-encoding';
import { roleOfUnit } from '@main/modelling/validation/structure';
import { indexOfLeast, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { sentenceIf } from '@shared/locales/text';
import { chosenScheme, type ModellingOptions } from '@shared/procedures/modelling-options';
import type { ClassicalOptions } from '@shared/procedures/regression/common';
import { dependenceOf } from '@shared/structure/dependence';
import { weightsOf } from '@shared/structure/weights';
import { rowsWhere, takeValues } from '@shared/table/rows';
import { columnNamed, hasGaps, isMissing, type Table } from '@shared/table/table';
import { runLearner, type LearnerRun } from '../common/run-learner';
import type { Outcome, ProcedureContext } from '../procedure';
import { partedIntoCases, type Parted } from '../common/counted-cases';

const MOST_CROSS_VALIDATED = 1500;
const FEWEST_COMPLETE = 4;

/** Blanks the target of each row that lacks an input, so that it is predicted but not fitted. */
function listwise(table: Table, options: ModellingOptions): { table: Table; dropped: number } {
  const named = new Set(options.inputs);
  if (!table.columns.some((column) => named.has(column.name) && hasGaps(column))) return { table, dropped: 0 };
  const { inputs, rows } = readModelFrame(table, options).frame;
  const complete = new Int32Array(table.rowCount).fill(-1);
  for (const row of rows) complete[row] = row;
  for (const { values } of inputs) for (const row of rows) if (Number.isNaN(values[row])) complete[row] = -1;
  const count = rowsWhere(table.rowCount, (row) => complete[row] >= 0).length;
  if (count < FEWEST_COMPLETE && count < rows.length) {
    const present = inputs.map(({ values }) => rows.filter((row) => !Number.isNaN(values[row])).length);
    throw new UserError('classical.tooFewComplete', { count, name: inputs[indexOfLeast(present)].name });
  }
  const columns = table.columns.map((column) =>
    column.name === options.target[0] ? takeValues(column, complete) : column,
  );
  return { table: { ...table, columns }, dropped: rows.length - count };
}

/** Rows that share a unit or make a series stay whole, because validation keeps them together anyway. */
function asCases(table: Table, { target, group }: ClassicalOptions): Parted | undefined {
  const weights = weightsOf(table);
  if (!weights) return undefined;
  const { values } = columnNamed(table, target[0]);
  const fitted = rowsWhere(table.rowCount, (row) => !isMissing(values[row]));
  const isIndependent = group.length === 0 && dependenceOf(table, fitted).kind === 'independent';
  return isIndependent ? partedIntoCases(table, weights, fitted) : undefined;
}

/** Each row's cluster: its group if the user named one, and otherwise its unit. */
function clustersOf(table: Table, frame: ModelFrame, { errors, group }: ClassicalOptions): Float64Array | undefined {
  if (errors === 'classical' || errors === 'robust') return undefined;
  if (group.length > 0) return categoryField(columnNamed(table, group[0])).values;
  const dependence = dependenceOf(table, frame.rows);
  if (dependence.kind !== 'units') {
    if (errors === 'clustered') throw new UserError('inference.noClusters');
    return undefined;
  }
  // Where the question is how the units themselves differ, their rows are all the evidence there is.
  const role = roleOfUnit(frame, dependence);
  const comparesUnits = role === 'target' || (role === 'input' && frame.inputs.length === 1);
  return comparesUnits && errors === 'auto' ? undefined : Float64Array.from(dependence.units);
}

/** Least squares absorbs the input with the most levels, if they are many. No level of any input is pooled. */
function levelsOf({ inputs, targets, rows }: ModelFrame, learner: LearnerId, isReduced: boolean): Levels {
  const factors = inputs
    .filter(({ categories }) => categories)
    .map((input) => ({ name: input.name, count: distinctCount(input, rows) }))
    .sort((a, b) => b.count - a.count);
  const isMany = ({ count } = { count: 0 }): boolean => count > MOST_INDICATORS;
  const absorbs =
    learner === 'least-squares' && !isReduced && isMany(factors[0]) && factors[0].count <= MODEL_LIMITS.levels;
  const marked = factors.slice(Number(absorbs));
  const equations = learner === 'logistic' ? targets[0].categories!.length - 1 : 1;
  if (isMany(marked[0]) && equations * (inputs.length + sum(marked.map(({ count }) => count - 2))) >= MOST_TERMS)
    throw new UserError('classical.tooManyLevels', { ...marked[0], max: MOST_TERMS });
  return absorbs ? { absorbed: factors[0].name } : {};
}

/** The shared path as a textbook model needs it: variables in their own units, and the final fit on every row. */
export async function runClassical<Id extends LearnerId>(
  learner: Id,
  given: Table,
  own: ClassicalOptions & Pick<ModellingOptions, 'task'>,
  context: ProcedureContext,
  plan: (frame: ModelFrame, sourceRows: Int32Array) => LearnerRun<Id>,
): Promise<Outcome> {
  const isProjected = own.pca > 0 || own.reduce !== 'none';
  const options: ModellingOptions = {
    ...own,
    scaling: isProjected ? 'zscore' : 'none',
    targetTransform: 'none',
    classWeights: 'none',
  };
  const complete = own.missing === 'listwise' ? listwise(given, options) : { table: given, dropped: 0 };
  const { dropped } = complete;
  const parted = asCases(complete.table, own);
  const { table } = parted ?? complete;
  const sourceRows = parted ? parted.origins.map((row) => context.sourceRows[row]) : context.sourceRows;
  const validation = chosenScheme(own) === 'auto' && table.rowCount > MOST_CROSS_VALIDATED ? 'refit' : own.validation;
  let unlabelled = 0;
  const outcome = await runLearner(learner, table, { ...options, validation }, { ...context, sourceRows }, (frame) => {
    unlabelled = frame.rowCount - frame.rows.length - dropped;
    const { present, ...request } = plan(frame, sourceRows);
    return {
      ...request,
      present: async (findings) => ({ ...(await present(findings)), purpose: 'effects' }),
      frame: { ...frame, incomplete: dropped, clusters: clustersOf(table, frame, own) },
      levels: levelsOf(frame, learner, isProjected || own.select !== 'none'),
      targetScaling: 'none',
      tunesNothing: true,
      isLinear: true,
    };
  });
  return {
    ...outcome,
    savedColumns: parted
      ? outcome.savedColumns?.map((column) => takeValues(column, parted.firsts))
      : outcome.savedColumns,
    methods: [
      ...sentenceIf(table.rowCount > given.rowCount, 'classical.parted', {
        rows: given.rowCount,
        count: table.rowCount,
      }),
      ...outcome.methods,
    ],
    warnings: [
      ...sentenceIf(dropped > 0, 'classical.listwise', { count: dropped }),
      ...sentenceIf(unlabelled > 0, 'fit.rowsWithoutTarget', { count: unlabelled }),
      // The cases of one row are alike by definition.
      ...outcome.warnings!.filter(
        ({ key }) => key !== 'fit.rowsWithoutTarget' && !(parted && key === 'check.duplicatesTogether'),
      ),
    ],
  };
}
