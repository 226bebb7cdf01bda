import type { ProcessDetails, ProcessSettings } from '@main/modelling/learners/process';
import { asKind } from '@main/modelling/predictors';
import { errorColumn } from '@main/modelling/report/findings';
import { runStudy, type Study } from '@main/modelling/study';
import { dot } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import type { processNetwork } from '@shared/procedures/learners/process/declaration';
import { NO_REDUCTION } from '@shared/procedures/modelling-options';
import { columnNamed, type Table } from '@shared/table/table';
import { runLearner, type OwnParts } from '../../common/run-learner';
import { keyedTable, labelled, pText, titleOf, under } from '../../common/tables';
import type { Procedure, ProcedureContext } from '../../procedure';
import { contestant, rank } from '../leaderboard';
import { modelTable } from '../parts';

const MOST_DRAWN = { units: 3, processes: 6 };

function weightFunctions(study: Study<ProcessDetails>, nameOf: (column: number) => Text): ChartBlock {
  const { model, details } = study.final.chosen;
  const [{ weights }] = asKind('network', model.predictor).members[0].layers;
  const units = [...weights.keys()]
    .sort((a, b) => dot(weights[b], weights[b]) - dot(weights[a], weights[a]))
    .slice(0, MOST_DRAWN.units);
  const processes = details.processes.slice(0, MOST_DRAWN.processes);
  return {
    type: 'chart',
    id: 'weight-functions',
    title: message('process.weightFunctions'),
    x: { title: message('process.position') },
    y: { title: message('stat.weight') },
    facets: {
      columns: Math.min(processes.length, processes.length === 4 ? 2 : 3),
      titles: processes.map(([first]) => nameOf(first)),
    },
    series: processes.flatMap((columns, facet) =>
      units.map((unit, colour) => ({
        mark: 'steps' as const,
        facet,
        colour,
        name: message('process.unit', { number: unit + 1 }),
        x: columns.map((_, sample) => sample + 1),
        y: columns.map((column) => weights[unit][column]),
      })),
    ),
    notes: [message('process.weightsNote')],
  };
}

/** The weight functions, and the same network without the expansion on the same splits. `nameOf` names a column's process. */
export async function processParts(
  table: Table,
  study: Study<ProcessDetails>,
  nameOf: (column: number) => Text,
  context: ProcedureContext,
): Promise<OwnParts> {
  const { frame, options, final } = study;
  const { hidden, basis } = final.order.settings as ProcessSettings;
  const { processes, weights } = final.chosen.details;
  const own = {
    explanations: [weightFunctions(study, nameOf)],
    methods: [message('process.expanded', { count: processes.length, basis, hidden })],
  };
  if (study.scored.length === 0 || context.shouldStop()) return own;
  const request = {
    table,
    frame,
    options,
    candidates: [{ hidden, basis: 0 }],
    skipsBaseline: true,
    label: message('process.trainingPlain'),
  };
  const plain = await runStudy({ ...request, learner: 'process' }, context);
  if (plain.stopped) return own;
  const places = rank([
    contestant('process', message('learner.process'), study),
    contestant('bp', message('process.plain'), plain),
  ]);
  const plainWeights = plain.final.chosen.details.weights;
  const [ours, theirs] = ['process', 'bp'].map((id) => places.find((place) => place.id === id)!);
  const error = errorColumn(study);
  const p = places[1].p ?? 1;
  const comparison = keyedTable(
    'plain-bp',
    'process.comparison',
    {
      name: labelled(''),
      error,
      limits: under(
        'stat.interval',
        ...(['lower', 'upper'] as const).map((end) => ({ ...error, label: message(`stat.${end}`) })),
      ),
      weights: 'parameters',
    },
    [ours, theirs].map((place) => ({
      ...place,
      limits: [place.low, place.high],
      weights: place === ours ? weights : plainWeights,
    })),
    { notes: [message('process.comparisonNote', { p: pText(p) })] },
  );
  const [ourError, theirError] = [ours, theirs].map((place) => formatNumber(place.error, error.format));
  return {
    ...own,
    leading: [comparison],
    methods: [...own.methods, message('process.compared')],
    reading: [
      message('process.errors', { measure: error.label, own: ourError, plain: theirError, weights, plainWeights }),
      message(p >= 0.05 ? 'process.alike' : 'process.unlike', { p: pText(p) }),
    ],
    measures: {
      processError: ours.error,
      bpError: theirs.error,
      ...(frame.task === 'classification' && { bpAccuracy: 1 - theirs.error }),
      weights,
      bpWeights: plainWeights,
    },
  };
}

export const run: Procedure<typeof processNetwork> = (table, options, context) => {
  const { inputs, curves, hidden, basis } = options;
  const length = inputs.length / curves;
  const processOfName = new Map(inputs.map((name, at) => [name, Math.floor(at / length)]));
  return runLearner('process', table, { ...NO_REDUCTION, ...options, mapInputs: [], case: null }, context, (frame) => {
    const coded = frame.inputs.find(({ categories }) => categories);
    if (coded) throw new UserError('process.notSamples', { name: coded.name });
    const processOf = frame.inputs.map(({ name }) => processOfName.get(name)!);
    return {
      candidates: [{ hidden, basis, processOf }],
      async present({ study, model }) {
        const nameOf = (column: number): string => {
          const first = processOf[model.features[column].input] * length;
          return [first, first + length - 1].map((at) => titleOf(columnNamed(table, inputs[at]))).join(' – ');
        };
        return { ...(await processParts(table, study, nameOf, context)), blocks: [modelTable(study)] };
      },
    };
  });
};
