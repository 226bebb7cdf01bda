import type { NetworkModel } from '@main/modelling/families/family';
import { categoryLabels, type ClassTarget, type NumberTarget } from '@main/modelling/model';
import { summariseModel } from '@main/modelling/model-file';
import type { NetworkPredictor } from '@main/modelling/predictors/network';
import { layersOf } from '@main/modelling/preprocessing/encode';
import { message } from '@shared/locales/text';
import { describeInput, filledInputs, novelInputs, presentInputs, scaledFeatures } from './lower-inputs';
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

/** Gives the term if any input is present, and otherwise `instead`. */
type Guard = (term: Term, instead?: Term) => Term;

function outputOf(kind: Output['kind'], columns: string[], terms: Term[]): Output {
  return { kind, columns, step: { kind: 'formulas', name: kind, about: message(`modelExport.step.${kind}`), terms } };
}

/** The last of the steps holds 1 + h. */
function leverageSteps({ leverage }: NumberTarget, features: Step, index: number): Step[] {
  if (!leverage) return [];
  const named = (name: 'distance' | 'squares' | 'widening'): Pick<Step, 'name' | 'about'> => ({
    name: `${name}${index + 1}`,
    about: message(`modelExport.step.${name}`),
  });
  const sums = (name: 'distance' | 'widening', source: Step, weights: number[][], biases: number[]): Step => ({
    kind: 'layer',
    ...named(name),
    links: [{ source, weights }],
    biases,
    activation: 'purelin',
  });
  const distances = sums('distance', features, leverage.weights, leverage.biases);
  const terms = elementsOf(distances).map((term) => operate('square', term));
  const squares: Step = { kind: 'formulas', ...named('squares'), terms };
  return [distances, squares, sums('widening', squares, [terms.map(() => 1)], [1])];
}

function numberOutputs(targets: NumberTarget[], last: Step, widenings: (Step | undefined)[], guard: Guard): Output[] {
  const scaled = elementsOf(last);
  const valueOf = ({ transform, centre, scale, margin95 = 0 }: NumberTarget, index: number, sign: number): Term => {
    const value = plus(times(scale, scaled[index]), centre);
    const widening = widenings[index];
    const shifted = (term: Term): Term =>
      widening && sign !== 0
        ? operate(sign < 0 ? 'subtract' : 'add', term, times(margin95, operate('root', ...elementsOf(widening))))
        : plus(term, sign * margin95);
    if (transform !== 'sqrt') return transform === 'log' ? operate('exp', shifted(value)) : shifted(value);
    const root = shifted(operate('atLeastZero', value));
    return operate('square', sign < 0 ? operate('atLeastZero', root) : root);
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
      targets.map((target, index) => guard(valueOf(target, index, sign))),
    ),
  );
}

function classOutputs(target: ClassTarget, probabilities: Step, guard: Guard): Output[] {
  const { categories, coded, cutoff, rejectBelow } = target;
  let place: Term = { kind: 'placeOfLargest', step: probabilities };
  if (cutoff) {
    const index = categories.indexOf(cutoff.category);
    place = operate('if', operate('less', elementsOf(probabilities)[index], cutoff.probability), 2 - index, index + 1);
  }
  if (rejectBelow)
    place = operate('if', operate('less', { kind: 'largest', step: probabilities }, rejectBelow), 0, place);
  return [
    {
      ...outputOf('predicted', ['predicted'], [guard(place, 0)]),
      classes: coded ? categories.map(Number) : categories,
    },
    outputOf(
      'probabilities',
      categoryLabels(target).map((label) => `probability_${label}`),
      elementsOf(probabilities).map((term) => guard(term)),
    ),
  ];
}

export function lowerModel(model: NetworkModel): Program {
  const inputs = model.inputs.map(describeInput);
  const present = presentInputs(inputs);
  const guard: Guard = (term, instead = operate('nothing')) =>
    operate('if', operate('equal', { kind: 'largest', step: present }, 0), instead, term);
  const filled = filledInputs(model, inputs, present);
  const steps: Step[] = [present, filled, scaledFeatures(model, inputs, present, filled)];
  const last = (): Step => steps[steps.length - 1];
  (model.projection ? layersOf(model.projection) : []).forEach(({ weights, ...layer }, depth, all) => {
    const name = depth === all.length - 1 ? 'pc' : `encoder${depth + 1}`;
    const about = message(model.projection?.method ? 'reduction.exportStep' : 'modelExport.step.components');
    steps.push({ kind: 'layer', name, about, links: [{ source: last(), weights }], ...layer });
  });
  const features = last();
  const leverages =
    model.task === 'regression' ? model.targets.map((target, index) => leverageSteps(target, features, index)) : [];
  steps.push(...predictorSteps(model.predictor, features));
  const answers =
    model.task === 'regression'
      ? numberOutputs(
          model.targets,
          last(),
          leverages.map((own) => own.at(-1)),
          guard,
        )
      : classOutputs(model.targets[0], last(), guard);
  const novel = novelInputs(inputs, present);
  const flag = outputOf('extrapolation', ['extrapolation'], [guard({ kind: 'largest', step: novel })]);
  return {
    title: message('modelExport.title', {
      targets: model.targets.map(({ name }) => name),
      model: summariseModel(model).description,
    }),
    inputs,
    steps: [...steps, ...leverages.flat(), ...answers.map(({ step }) => step), novel, flag.step],
    outputs: [...answers, flag],
  };
}
