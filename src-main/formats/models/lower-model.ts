import { categoryLabels, type ClassTarget, type Model, type NumberTarget } from '@main/modelling/model';
import { summariseModel } from '@main/modelling/model-file';
import { layersOf } from '@main/modelling/preprocessing/encode';
import { rawInputs } from '@main/modelling/term-columns';
import { message } from '@shared/locales/text';
import { describeInput, lowerInputs, scaledFeatures } from './lower-inputs';
import { lowerPredictor } from './lower-predictor';
import { withTerms } from './lower-terms';
import { elementsOf, operate, plus, times, type Output, type Program, type Step, type Term } from './program';
import { Steps } from './steps';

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

/** With `inCells`, all its steps are plain. */
export function lowerModel(model: Model, inCells = false): Program {
  const raw = rawInputs(model);
  const flagged = model.features.flatMap(({ kind, input }) => (kind === 'missing' ? model.inputs[input].name : []));
  const inputs = raw.map((input) => ({ ...describeInput(input), flagsBlanks: flagged.includes(input.name) }));
  const given = lowerInputs(raw, inputs);
  const lowered = model.terms ? withTerms(model, raw, given) : given;
  const { present, novel } = lowered;
  const guard: Guard = (term, instead = operate('nothing')) =>
    operate('if', operate('equal', { kind: 'largest', step: present }, 0), instead, term);
  const steps: Step[] = [...lowered.steps, scaledFeatures(model, lowered)];
  const last = (): Step => steps[steps.length - 1];
  (model.projection ? layersOf(model.projection) : []).forEach(({ weights, ...layer }, depth, all) => {
    const name = depth === all.length - 1 ? 'pc' : `encoder${depth + 1}`;
    const about = message(model.projection?.method ? 'reduction.exportStep' : 'modelExport.step.components');
    steps.push({ kind: 'layer', name, about, links: [{ source: last(), weights }], ...layer });
  });
  const features = last();
  const leverages =
    model.task === 'regression' ? model.targets.map((target, index) => leverageSteps(target, features, index)) : [];
  const outputs = lowerPredictor(new Steps(inCells, steps), model.predictor, features);
  const answers =
    model.task === 'regression'
      ? numberOutputs(
          model.targets,
          outputs,
          leverages.map((own) => own.at(-1)),
          guard,
        )
      : classOutputs(model.targets[0], outputs, guard);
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
