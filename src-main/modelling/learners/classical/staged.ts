import { combineColumns } from '@main/core/algebra/design';
import { columnsOf, pickRows, stackRows } from '@main/core/algebra/matrix';
import type { Layer } from '@main/core/network/architecture';
import { absorb, through } from '@main/core/network/layers';
import { deriveSeed } from '@main/core/random';
import { indices, joinIndices, pick } from '@shared/arrays/indices';
import { indexOfLeast, mean } from '@shared/arrays/numbers';
import type { Learner } from '../learner';
import { evenFolds, fitStage, plainSet, responsesOf, tunedLayers, type Stage, type StageSettings } from './stage';

const WEIGHT_STEPS = 20;

export interface StagedSettings extends StageSettings {
  /** Each stage's inputs, by position. Null makes one stage of them all. */
  stages: number[][] | null;
  hidden: number[];
}

export interface StagedDetails {
  stages: Stage[];
  /** They sum to 1. */
  weights: number[];
  /** Each set of weights that was tried, and the mean squared error of the weighted out-of-fold outputs. */
  search: { weights: number[]; error: number }[];
}

/** Every way to share some steps among some parts. */
function shares(steps: number, parts: number): number[][] {
  if (parts === 1) return [[steps]];
  return Array.from({ length: steps + 1 }, (_, first) =>
    shares(steps - first, parts - 1).map((rest) => [first, ...rest]),
  ).flat();
}

/** The stages side by side, as the layers of one network. */
function abreast(stages: Stage[]): Layer[] {
  return stages[0].layers.map(({ activation }, depth) => {
    const own = stages.map(({ layers }) => layers[depth]);
    const widen = (line: number[], stage: number): number[] =>
      own.flatMap(({ weights: [first] }, other) => (other === stage ? line : first.map(() => 0)));
    return {
      activation,
      weights: own.flatMap(({ weights }, stage) => weights.map((line) => (depth === 0 ? line : widen(line, stage)))),
      biases: own.flatMap(({ biases }) => biases),
    };
  });
}

/** A network on the weighted outputs of first-stage models. It learns from outputs for rows that those had not seen. */
export const staged: Learner<StagedSettings, StagedDetails> = {
  defaults: { stages: null, stageModel: 'regression', screen: 1, factors: 0, hidden: [4] },
  fit(set, settings, seed, monitor) {
    const plain = [...set.columns.keys()].filter((column) => !set.columns[column].isStep);
    const groups = settings.stages?.map((inputs) =>
      plain.filter((column) => inputs.includes(set.columns[column].source)),
    ) ?? [plain];
    const fitOn = (own: number[], rows: Int32Array, index: number): Stage =>
      fitStage(set, own, rows, settings, deriveSeed(seed, index), monitor);
    const folds = set.validation.length > 0 ? evenFolds(set.x.rows) : set.folds();
    const held = joinIndices(folds.map(({ validation }) => validation));
    const outputs = groups.map((own) =>
      columnsOf(
        stackRows(
          folds.map(({ train, validation }, fold) =>
            through(fitOn(own, train, fold).layers, pickRows(set.x, validation)),
          ),
        ),
      ),
    );

    const tried = shares(WEIGHT_STEPS, groups.length).map((parts) => parts.map((part) => part / WEIGHT_STEPS));
    const errors = responsesOf(set).map((response, index) =>
      combineColumns(
        outputs.map((own) => own[index]),
        tried,
      ).map((blend) => mean(blend.map((value, at) => (value - response[held[at]]) ** 2))),
    );
    const search = tried.map((weights, trial) => ({ weights, error: mean(errors.map((own) => own[trial])) }));
    const { weights } = search[indexOfLeast(search.map(({ error }) => error))];

    // Probabilities are centred and stretched to about the unit spread that the weight decay expects.
    const [centre, gain] = set.classCount > 0 ? [0.5, 3] : [0, 1];
    const factors = outputs.flatMap((own, stage) => own.map(() => weights[stage] * groups.length * gain));
    const weighting = factors.map((factor, place) => [
      ...factors.map((_, other) => (other === place ? factor : 0)),
      -centre * factor,
    ]);
    const second = plainSet(
      combineColumns(outputs.flat(), weighting),
      columnsOf(set.y).map((target) => pick(target, held)),
      set.classCount,
    );
    const {
      layers: [first, ...rest],
      error,
    } = tunedLayers(second, { hidden: settings.hidden }, seed, monitor);
    const stages = groups.map((own) => fitOn(own, indices(set.x.rows), -1));
    return {
      predictor: {
        kind: 'network',
        rule: 'staged',
        members: [{ share: 1, layers: [...abreast(stages), absorb(weighting, first), ...rest] }],
      },
      selectionError: error,
      details: { stages, weights, search },
    };
  },
};
