import { sortedPresent } from '@main/core/statistics/summary';
import { measuredField } from '@main/modelling/model-frame';
import { categoryField, type Field } from '@main/modelling/field';
import { categoryLabels, MODEL_FORMAT, MODEL_LIMITS, MODEL_VERSION, type Model } from '@main/modelling/model';
import { summariseModel } from '@main/modelling/model-file';
import { predictRows } from '@main/modelling/predict-rows';
import { predictionColumns } from '@main/modelling/prediction-columns';
import { holdsProfiles, recallRows, type HopfieldPredictor } from '@main/modelling/predictors/hopfield';
import { encode } from '@main/modelling/preprocessing/encode';
import { fitClassTarget } from '@main/modelling/preprocessing/targets';
import { indices, pick } from '@shared/arrays/indices';
import { extent, indexOfGreatest, mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { hopfield } from '@shared/procedures/learners/hopfield/declaration';
import { captionOf } from '@shared/table/captions';
import { columnNamed, numberColumn } from '@shared/table/table';
import { inPercent, keyedTable, labelled, titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { centresTable } from '../parts';

const SHARPNESS = 20;
const MOST_LISTED = 500;

/** Each input is centred on the middle of its range, so that its sign is its bit and a gap is an unknown one. */
function memoryModel(
  target: Field,
  fields: Field[],
  stored: Int32Array,
  wanted: Pick<HopfieldPredictor, 'storage'> & { coding: 'auto' | HopfieldPredictor['coding'] },
): Model & { predictor: HopfieldPredictor } {
  const known = fields.map(({ values }) => pick(values, stored));
  const empty = fields.find((_, index) => known[index].every(Number.isNaN));
  if (empty) throw new UserError('hopfield.emptyVariable', { name: empty.name });
  const levels = new Set(known.flatMap((values) => [...sortedPresent(values)]));
  const coding = wanted.coding === 'auto' ? (levels.size <= 2 ? 'pattern' : 'grade') : wanted.coding;
  // A pixel that is the same in every pattern has no range of its own.
  const overall = extent(Float64Array.from(levels));
  const ranges = known.map(extent).map((own) => (coding === 'pattern' && own.min === own.max ? overall : own));
  const inputs = fields.map(({ name, label, unit }, index) => ({
    name,
    label,
    unit,
    kind: 'number' as const,
    ...ranges[index],
    typical: (ranges[index].min + ranges[index].max) / 2,
  }));
  const features = inputs.map(({ min, max, typical }, input) => ({
    kind: 'value' as const,
    input,
    centre: typical,
    scale: (max - min) / 2 || 1,
  }));
  const profiles = target.categories!.map((_, position) => {
    const rows = stored.filter((row) => target.values[row] === position);
    return features.map(
      ({ input, centre, scale }) => (mean(sortedPresent(pick(fields[input].values, rows))) - centre) / scale || 0,
    );
  });
  const predictor = { kind: 'hopfield', coding, storage: wanted.storage, profiles, sharpness: SHARPNESS } as const;
  if (!holdsProfiles(predictor)) throw new UserError('hopfield.tooLarge');
  // A state that is about as near to two patterns is given to neither.
  const targets: Extract<Model, { task: 'classification' }>['targets'] = [
    { ...fitClassTarget(target, stored), rejectBelow: 0.501 },
  ];
  return { format: MODEL_FORMAT, version: MODEL_VERSION, task: 'classification', inputs, features, predictor, targets };
}

export const run: Procedure<typeof hopfield> = (table, options, context) => {
  const target = categoryField(columnNamed(table, options.target[0]));
  const fields = options.variables.map((name) => measuredField(columnNamed(table, name)));
  const all = indices(table.rowCount);
  const stored = all.filter((row) => !Number.isNaN(target.values[row]));
  const labels = categoryLabels({ ...target, categories: target.categories! });
  if (labels.length < 2 || labels.length > MODEL_LIMITS.classes)
    throw new UserError('hopfield.badCount', { name: target.name, count: labels.length, max: MODEL_LIMITS.classes });
  const started = performance.now();
  const model = memoryModel(target, fields, stored, options);
  const { predictor } = model;
  const x = encode(model, fields, all);
  const recalls = recallRows(predictor, x).map((recall) => {
    const best = indexOfGreatest(recall.overlaps);
    return {
      ...recall,
      best,
      isTied: recall.overlaps.lastIndexOf(recall.overlaps[best]) !== best,
      isExact: recall.overlaps[best] === 1,
    };
  });
  const fitMs = performance.now() - started;
  const probes = all.filter((row) => Number.isNaN(target.values[row]));
  const exact = probes.filter((row) => recalls[row].isExact && !recalls[row].isTied).length;
  const right = stored.filter(
    (row) => recalls[row].isExact && !recalls[row].isTied && recalls[row].best === target.values[row],
  ).length;
  const listed = [...probes, ...stored].slice(0, MOST_LISTED);
  const recallTable = keyedTable(
    'recall',
    'hopfield.recall',
    {
      row: 'row',
      given: labelled(titleOf(target)),
      recalled: message('hopfield.recalled'),
      match: inPercent(message('hopfield.match')),
      flipped: message('hopfield.flipped'),
      sweeps: message('hopfield.sweeps'),
    },
    listed.map((row) => {
      const { best, isTied, overlaps, state, probe, sweeps } = recalls[row];
      return {
        row: String(context.sourceRows[row] + 1),
        given: labels[target.values[row]] ?? '',
        recalled: isTied ? message('hopfield.undecided') : labels[best],
        match: (overlaps[best] + 1) / 2,
        flipped: state.filter((bit, i) => bit !== probe[i]).length,
        sweeps,
      };
    }),
    { notes: [message('hopfield.recallNote'), ...sentenceIf(listed.length < all.length, 'learners.partlyShown')] },
  );
  const restored = model.features.map(({ centre, scale }, input) =>
    numberColumn(
      `recalled_${fields[input].name}`,
      recalls.map(({ state }) => (state[input] ? centre + scale * state[input] : NaN)),
      { role: 'none', caption: captionOf('recalled', { name: titleOf(model.inputs[input]) }) },
    ),
  );
  return {
    blocks: [recallTable, { ...centresTable(model, predictor.profiles, labels), title: message('hopfield.patterns') }],
    measures: {
      patterns: labels.length,
      neurons: recalls[0].state.length,
      recalled: exact,
      spurious: probes.length - exact,
    },
    methods: [
      message(`hopfield.${predictor.coding}Methods`, { count: labels.length, neurons: recalls[0].state.length }),
    ],
    reading: [
      ...sentenceIf(probes.length > 0, 'hopfield.reading', { count: exact, total: probes.length }),
      message('hopfield.stable', { count: right, total: stored.length }),
    ],
    warnings: [
      ...sentenceIf(probes.length === 0, 'hopfield.noProbes', { name: target.name }),
      ...sentenceIf(right < stored.length && stored.length === labels.length, 'hopfield.unstable'),
    ],
    model: { summary: summariseModel(model), content: model },
    savedColumns: [
      predictionColumns(model, fields, predictRows(model, fields, all))[0],
      ...(predictor.coding === 'pattern' ? restored : []),
    ],
    fitMs,
  };
};
