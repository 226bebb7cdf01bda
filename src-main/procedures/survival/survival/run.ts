import { createRandom, deriveSeed } from '@main/core/random';
import { eventTimes, pickCases } from '@main/core/survival/follow-up';
import { comparePairs, concordanceOf } from '@main/core/survival/scores';
import { DECAYS } from '@main/core/survival/train-network';
import { measuredField, withoutFlaws } from '@main/modelling/model-frame';
import { categoryField, type Field } from '@main/modelling/field';
import { encode } from '@main/modelling/preprocessing/encode';
import { poolingSentences } from '@main/modelling/preprocessing/fit-encoding';
import { encodingOf, survivalTask, type Cohort, type SurvivalFit } from '@main/modelling/survival/fit-survival';
import {
  curveSeries,
  prognosisColumns,
  prognosisOf,
  survivalAxes,
  type Prognosis,
} from '@main/modelling/survival/prognosis';
import { summariseSurvival, type SurvivalModel } from '@main/modelling/survival/survival-model';
import { dealFolds } from '@main/modelling/validation/deal';
import { originalsOf, roleOfUnit } from '@main/modelling/validation/structure';
import { ascendingOrder } from '@shared/arrays/ascending';
import { indices, pick } from '@shared/arrays/indices';
import { extent, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import {
  chosenMethod,
  isNetwork,
  SURVIVAL_LIMITS,
  type survival,
} from '@shared/procedures/survival/survival/declaration';
import { dependenceOf } from '@shared/structure/dependence';
import { weightsOf } from '@shared/structure/weights';
import { takeRows, takeValues } from '@shared/table/rows';
import type { Table } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { structureNames } from '../../common/arrangement';
import { titleOf } from '../../common/tables';
import { columnsNamed } from '../../common/variables';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { coefficientPart, proportionalityPart, type Part } from './coefficients';
import { describeSurvival } from './curves';
import { heldOutPart, scoreFolds } from './held-out';
import { readFollowUp, type Followed, type Options } from './read-cohort';

const FEWEST_EVENTS = 5;
/** The cases whose curves are drawn unless others are named, by their place in the order of risk. */
const SHOWN_CASES = [0.1, 0.5, 0.9];

/** By default the median event time. Some cases must have had the event by then, and some must be followed beyond it. */
function chooseHorizon(followed: Followed, given: number | null, last: number): number {
  const times = eventTimes(pickCases(followed, followed.rows)).filter((time) => time < last);
  if (times.length === 0) throw new UserError('survival.oneTime');
  const horizon = given ?? times[times.length >> 1];
  if (horizon < times[0] || horizon >= last) throw new UserError('survival.badHorizon', { first: times[0], last });
  return horizon;
}

/** For each row, a number that it shares with the rows that must be in its fold: its unit's, or else its copies. */
function keptTogether(table: Table, inputs: Field[], { rows, timeField, event }: Followed): Int32Array {
  const dependence = dependenceOf(table, rows);
  if (dependence.kind === 'units' && !roleOfUnit({ inputs, targets: [timeField], rows }, dependence))
    return dependence.units;
  return originalsOf([...inputs.map(({ values }) => values), timeField.values, event], rows);
}

function readCohort(table: Table, options: Options): { cohort: Cohort; followed: Followed; leftOut: Message[] } {
  const fields = columnsNamed(table, [...options.group, ...options.inputs]).map((column, at) =>
    at < options.group.length || isCategorical(column) ? categoryField(column) : measuredField(column),
  );
  const usable = withoutFlaws(fields, indices(table.rowCount));
  const followed = readFollowUp(table, options, options.missing === 'listwise' ? usable.inputs : []);
  const { rows, time, event, unit: units, events, timeField } = followed;
  const { inputs, leftOut } = withoutFlaws(usable.inputs, rows);
  const terms = encodingOf(inputs, rows).features.length;
  if (terms > SURVIVAL_LIMITS.terms)
    throw new UserError('survival.tooManyTerms', { terms, max: SURVIVAL_LIMITS.terms });
  const needed = Math.max(FEWEST_EVENTS, terms + 1);
  if (events < needed) throw new UserError('survival.tooFewEvents', { events, terms, needed });
  const { name, label, unit } = timeField;
  const last = extent(pick(time, rows)).max;
  const { hidden, intervals, riskGroups } = options;
  const cohort = {
    time,
    event,
    unit: units,
    inputs,
    structure: {
      strata: Int32Array.from(event),
      groups: keptTogether(table, inputs, followed),
    },
    timeVariable: { name, label, unit, last },
    settings: { horizon: chooseHorizon(followed, options.horizon, last), hidden, intervals, riskGroups },
  };
  return { cohort, followed, leftOut: [...usable.leftOut, ...leftOut] };
}

function individualCurves(fits: SurvivalFit[], fields: Field[], rows: Int32Array, sourceRows: Int32Array): ChartBlock {
  const [{ model }] = fits;
  const series = fits.flatMap(({ model: own }, rival) => {
    const prognosis = prognosisOf(own, encode(own, fields, rows));
    return Array.from(rows, (row, place) => ({
      ...curveSeries(prognosis, place, model.time.last),
      colour: place,
      ...(rival
        ? { dashed: true, attached: true }
        : { name: message('survival.row', { row: String(sourceRows[row] + 1) }) }),
    }));
  });
  const notes = sentenceIf(fits.length > 1, 'survival.dashedCox');
  return {
    type: 'chart',
    id: 'individual-curves',
    title: message('survival.individualCurves'),
    ...survivalAxes(model.time),
    series,
    notes,
  };
}

function typicalRows({ risks }: Prognosis, rows: Int32Array): Int32Array {
  const order = ascendingOrder(risks);
  return Int32Array.from(SHOWN_CASES, (share) => rows[order[Math.floor(share * rows.length)]]);
}

async function modelSurvival(
  table: Table,
  options: Options,
  method: SurvivalModel['method'],
  context: ProcedureContext,
): Promise<Outcome> {
  const { cohort, followed, leftOut } = readCohort(table, options);
  const { rows, events } = followed;
  const named = options.cases?.map((number) => {
    const row = context.sourceRows.indexOf(number - 1);
    if (row < 0) throw new UserError('explain.noSuchRow', { row: String(number) });
    return row;
  });
  const folds = dealFolds(
    rows,
    Math.min(options.folds, events),
    cohort.structure,
    createRandom(deriveSeed(options.seed, -1)),
  );
  const methods = [...new Set([method, 'cox' as const])];
  const trainings = [rows, ...folds.map(({ train }) => train)];
  if (trainings.some((own) => !own.some((row) => cohort.event[row]))) throw new UserError('survival.oneTime');
  const orders = methods.flatMap((own) =>
    trainings.map((train, at) => ({ method: own, rows: train, seed: deriveSeed(options.seed, at) })),
  );
  const started = performance.now();
  const fitted = await context.map(survivalTask, cohort, orders, message('stage.training'));
  const fitMs = performance.now() - started;
  const byMethod = methods.map((_, at) => fitted.slice(at * trainings.length, (at + 1) * trainings.length));
  const finals = byMethod.map(([final]) => final);
  const [{ model, regression, decay }] = finals;
  const cox = finals.at(-1)!;

  // A fold that was cut short says nothing about a model that was not.
  const stopped = fitted.some((fit) => fit.stopped);
  const scored = stopped ? [] : byMethod.map((fits) => scoreFolds(cohort, folds, fits.slice(1), options.cutoff));
  const heldOut = stopped ? undefined : heldOutPart(cohort, followed.timeField, folds, scored, options);
  const prognosis = prognosisOf(model, encode(model, cohort.inputs, rows));
  const { cIndex: concordance } = concordanceOf(comparePairs(pickCases(cohort, rows), prognosis.risks));
  const terms = coefficientPart(cohort, rows, regression ? finals[0] : cox, structureNames(table).unit);
  const check = proportionalityPart(cohort, rows, cox);
  const curves = individualCurves(
    finals,
    cohort.inputs,
    named?.length ? Int32Array.from(named) : typicalRows(prognosis, rows),
    context.sourceRows,
  );
  const tables = [...terms.blocks, ...check.blocks];
  const prediction = heldOut ? [heldOut] : [];
  // A regression is read for its effects first. Beside a network, Cox's coefficients are for reference only.
  const told: Part[] = regression ? [terms, check, ...prediction] : prediction;
  const { horizon, hidden } = cohort.settings;
  const filled = cohort.inputs.filter(({ values }) => rows.some((row) => Number.isNaN(values[row]))).map(titleOf);
  const unused = columnsNamed(table, [...options.group, ...options.inputs]).filter(
    ({ name }) => !cohort.inputs.some((input) => input.name === name),
  );
  return {
    blocks: regression
      ? [
          terms.note,
          ...tables,
          followed.caseSummary,
          ...prediction.flatMap(({ note, blocks }) => [{ ...note, id: 'prediction-verdict' }, ...blocks]),
          curves,
        ]
      : [...prediction.flatMap(({ note, blocks }) => [note, ...blocks]), curves, ...tables, followed.caseSummary],
    verdict: heldOut?.verdict,
    estimates: regression && terms.estimates,
    measures: Object.assign(
      { n: rows.length, events, horizon, concordance, trainCIndex: concordance, ...(decay && { decay }) },
      ...told.map(({ measures }) => measures),
    ) as Outcome['measures'],
    methods: [
      ...followed.methods,
      message(`survival.methods.${method}`, {
        inputs: cohort.inputs.map(titleOf),
        intervals: 'ends' in model.curve ? model.curve.ends.length : 0,
      }),
      ...sentenceIf(unused.length > 0, 'survival.methods.unused', { names: unused.map(titleOf) }),
      ...poolingSentences(model),
      ...sentenceIf(filled.length > 0, 'survival.methods.filled', { names: filled }),
      ...(decay
        ? [message('survival.methods.network', { hidden, decay: String(decay), decays: DECAYS.map(String) })]
        : []),
      ...(regression ? terms.methods : [message('survival.methods.besideCox')]),
      ...sentenceIf(check.blocks.length > 0, 'survival.methods.ph'),
      ...(heldOut?.methods ?? [message('survival.stopped')]),
    ],
    reading: [...told.flatMap(({ reading }) => reading), ...sentenceIf(stopped, 'survival.stopped')],
    warnings: [
      ...leftOut,
      ...followed.warnings,
      ...told.flatMap(({ warnings }) => warnings),
      ...sentenceIf(stopped, 'survival.stopped'),
    ],
    model: { summary: summariseSurvival(model), content: model },
    savedColumns: prognosisColumns(model, cohort.inputs),
    fitMs,
  };
}

/** A row is repeated for each case that it stands for, so that ties, folds and scores are those of the cases. */
async function modelCounts(
  table: Table,
  counts: Float64Array,
  options: Options,
  context: ProcedureContext,
  method: SurvivalModel['method'],
): Promise<Outcome> {
  const { weight: name = '', ...structure } = table.structure!;
  if (isNetwork(options))
    throw new UserError('structure.cannotWeight', { title: message(`survival.method.${method}`), name });
  const total = sum(counts);
  if (!counts.every(Number.isInteger) || total > SURVIVAL_LIMITS.weightedCases)
    throw new UserError('survival.badWeights', { name, max: SURVIVAL_LIMITS.weightedCases });
  const [rows, firsts] = [new Int32Array(total), new Int32Array(counts.length)];
  for (let row = 0, next = 0; row < counts.length; next += counts[row++])
    rows.fill(row, (firsts[row] = next), next + counts[row]);
  const sourceRows = rows.map((row) => context.sourceRows[row]);
  const outcome = await modelSurvival({ ...takeRows(table, rows), structure }, options, method, {
    ...context,
    sourceRows,
  });
  return { ...outcome, savedColumns: outcome.savedColumns?.map((column) => takeValues(column, firsts)) };
}

export const run: Procedure<typeof survival> = async (table, options, context) => {
  const method = chosenMethod(options);
  if (method === 'km') return describeSurvival(table, options);
  const counts = weightsOf(table);
  return await (counts
    ? modelCounts(table, counts, options, context, method)
    : modelSurvival(table, options, method, context));
};
