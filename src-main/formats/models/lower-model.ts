import { categoryLabels, type ClassTarget, type NumberTarget } from '@main/modelling/model';
import { summariseAnyModel, type AnyModel } from '@main/modelling/any-model';
import type { NetworkPredictor } from '@main/modelling/predictors/network';
import { layersOf } from '@main/modelling/preprocessing/encode';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { describeInput, filledInputs, novelInputs, scaledFeatures } from './lower-inputs';
import { elementsOf, operate, plus, times, type Output, type Program, type Step, type Term } from './program';

/** The last of the steps holds the predictor's outputs. */
function predictorSteps({ members }: NetworkPredictor, features: Step): Step[] {
  const networks = members.map(({ layers, direct }, member) => {
    const prefix = members.length > 1 ? `net${member + 1}_` : '';
    const steps: Step[] = [];
    layers.forEach(({ weights, biases, activation }, depth) => {
      const isLast = depth === layers.length - 1;
      const links = [{ source: steps.at(-1) ?? features, weights }];
      if (isLast && direct) links.push({ source: features, weights: direct });
      const layer = isLast
        ? message('modelExport.step.output')
        : message('modelExport.step.hidden', { layer: depth + 1 });
      const about = prefix ? message('modelExport.step.member', { member: member + 1, layer }) : layer;
      steps.push({
        kind: 'layer',
        name: prefix + (isLast ? 'out' : `h${depth + 1}`),
        about,
        links,
        biases,
        activation,
      });
    });
    return steps;
  });
  if (members.length === 1) return networks[0];
  const shared = networks.map((steps, member) =>
    elementsOf(steps[steps.length - 1]).map((term) => times(members[member].share, term)),
  );
  const terms = shared.reduce((sums, next) => sums.map((sum, index) => operate('add', sum, next[index])));
  return [...networks.flat(), { kind: 'formulas', name: 'average', about: message('modelExport.step.average'), terms }];
}

function outputOf(kind: Exclude<Output['kind'], 'probabilities'>, columns: string[], terms: Term[]): Output {
  return { kind, columns, step: { kind: 'formulas', name: kind, about: message(`modelExport.step.${kind}`), terms } };
}

function numberOutputs(targets: NumberTarget[], last: Step): Output[] {
  const scaled = elementsOf(last);
  const valueOf = ({ transform, centre, scale }: NumberTarget, index: number, shift: number): Term => {
    const value = plus(times(scale, scaled[index]), centre);
    if (transform !== 'sqrt') return transform === 'log' ? operate('exp', plus(value, shift)) : plus(value, shift);
    const root = operate('atLeastZero', value);
    return operate('square', shift < 0 ? operate('atLeastZero', plus(root, shift)) : plus(root, shift));
  };
  const hasIntervals = targets.every(({ margin95 }) => margin95 !== undefined);
  const sides = [
    ['predicted', 0],
    ['lower95', -1],
    ['upper95', 1],
  ] as const;
  return sides.slice(0, hasIntervals ? 3 : 1).map(([kind, sign]) =>
    outputOf(
      kind,
      targets.map(({ name }) => (targets.length > 1 ? `${kind}_${name}` : kind)),
      targets.map((target, index) => valueOf(target, index, sign * (target.margin95 ?? 0))),
    ),
  );
}

function classOutputs(target: ClassTarget, probabilities: Step): Output[] {
  const { categories, coded, cutoff, rejectBelow } = target;
  let place: Term = { kind: 'placeOfLargest', step: probabilities };
  if (cutoff) {
    const index = categories.indexOf(cutoff.category);
    place = operate('if', operate('less', elementsOf(probabilities)[index], cutoff.probability), 2 - index, index + 1);
  }
  if (rejectBelow)
    place = operate('if', operate('less', { kind: 'largest', step: probabilities }, rejectBelow), 0, place);
  return [
    { ...outputOf('predicted', ['predicted'], [place]), classes: coded ? categories.map(Number) : categories },
    {
      kind: 'probabilities',
      step: probabilities,
      columns: categoryLabels(target).map((label) => `probability_${label}`),
    },
  ];
}

export function lowerModel(model: AnyModel): Program {
  if (!('targets' in model) || model.predictor.kind !== 'network')
    throw new UserError('modelExport.onlyJson', { model: summariseAnyModel(model).description });
  const inputs = model.inputs.map(describeInput);
  const filled = filledInputs(model, inputs);
  const steps: Step[] = [filled, scaledFeatures(model, inputs, filled)];
  const last = (): Step => steps[steps.length - 1];
  (model.projection ? layersOf(model.projection) : []).forEach(({ weights, ...layer }, depth, all) => {
    const name = depth === all.length - 1 ? 'pc' : `encoder${depth + 1}`;
    const about = message(model.projection?.method ? 'reduction.exportStep' : 'modelExport.step.components');
    steps.push({ kind: 'layer', name, about, links: [{ source: last(), weights }], ...layer });
  });
  steps.push(...predictorSteps(model.predictor, last()));
  const answers =
    model.task === 'regression' ? numberOutputs(model.targets, last()) : classOutputs(model.targets[0], last());
  const novel = novelInputs(inputs);
  const flag = outputOf('extrapolation', ['extrapolation'], [{ kind: 'largest', step: novel }]);
  return {
    title: message('modelExport.title', {
      targets: model.targets.map(({ name }) => name),
      model: summariseAnyModel(model).description,
    }),
    inputs,
    steps: [...new Set([...steps, ...answers.map(({ step }) => step), novel, flag.step])],
    outputs: [...answers, flag],
  };
}
