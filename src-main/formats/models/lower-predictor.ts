// Every kind of predictor as steps. Each function returns the step that holds its outputs.
import { sugenoLambda } from '@main/core/fuzzy/integral';
import { MORLET_FREQUENCY } from '@main/core/radial/hidden-layer';
import type { RadialUnits } from '@main/core/radial/units';
import { marks } from '@main/modelling/learners/cases';
import type { Predictor } from '@main/modelling/model';
import { TIE_BREAK } from '@main/modelling/predictors/ensemble';
import { dot } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { classSteps } from '@main/modelling/predictors/ordinal';
import { message } from '@shared/locales/text';
import { lowerBoosted, lowerForest, lowerNeighbours } from './lower-searches';
import { elementsOf, operate, over, plus, productOf, sizeOf, sumOf, times, type Step, type Term } from './program';
import type { Steps } from './steps';

type Of<Kind extends Predictor['kind']> = Extract<Predictor, { kind: Kind }>;

/** Moran's Fourier series gives the normal distribution to 15 decimals within ±`reach`, in every target language. */
const NORMAL_SERIES = { terms: 26, step: 0.35, reach: 8.5 };

const largest = (step: Step): Term => ({ kind: 'largest', step });
const lesser = (a: Term, b: Term): Term => operate('if', operate('less', a, b), a, b);

function sharesOf(steps: Steps, source: Step): Step {
  const [total] = elementsOf(steps.sums('total', source, [[...elementsOf(source).map(() => 1), 0]]));
  return steps.each('shares', source, (own) => operate('divide', own, total));
}

/** A softmax over many units, in steps that take time in proportion to their number. */
function softmaxOf(steps: Steps, exponents: Step): Step {
  const [top] = elementsOf(steps.formulas('top', [largest(exponents)]));
  return sharesOf(
    steps,
    steps.each('units', exponents, (own) => operate('exp', operate('subtract', own, top))),
  );
}

function sharpened(steps: Steps, scores: Step, { sharpness }: { sharpness?: number }): Step {
  if (sharpness === undefined) return scores;
  const rows = elementsOf(scores).map((_, own, all) => marks(all.length + 1, own).map((mark) => mark * sharpness));
  return steps.sums('answers', scores, rows, 'softmax');
}

function averageOf(outputs: Step[], members: { share: number }[]): Term[] {
  const shared = outputs.map((step, member) => elementsOf(step).map((term) => times(members[member].share, term)));
  return shared[0].map((_, output) => sumOf(shared.map((own) => own[output])));
}

const taken = (steps: Steps, x: Step, columns: number[]): Step =>
  steps.formulas(
    'taken',
    columns.map((index) => ({ kind: 'element', step: x, index })),
  );

function lowerNetwork(steps: Steps, { members, radial }: Of<'network'>, features: Step): Step {
  const all = radial ? [...members, radial] : members;
  const outputs = members.map(({ layers, direct }, member) => {
    const own = all.length > 1 ? steps.within('net', member) : steps;
    return layers.reduce((source, { weights, biases, activation }, depth) => {
      const isLast = depth === layers.length - 1;
      const links = [{ source, weights }, ...(isLast && direct ? [{ source: features, weights: direct }] : [])];
      const about = message(isLast ? 'modelExport.step.output' : 'modelExport.step.hidden', { layer: depth + 1 });
      return own.add([isLast ? 'out' : `h${depth + 1}`, about], { kind: 'layer', links, biases, activation });
    }, features);
  });
  if (radial) {
    const own = steps.within('net', members.length);
    outputs.push(lowerSvm(own, radial.predictor, taken(own, features, radial.columns)));
  }
  if (all.length === 1) return outputs[0];
  return steps.add(['average', message('modelExport.step.average')], {
    kind: 'formulas',
    terms: averageOf(outputs, all),
  });
}

function lowerUnits(steps: Steps, { centres, widths, response }: RadialUnits, x: Step): Step {
  if (response === 'bars') {
    const bar = (value: Term, centre: number, width: number): Term =>
      operate('exp', times(-0.5, operate('square', over(plus(value, -centre), width))));
    const bars = centres.flatMap((centre, unit) =>
      elementsOf(x).map((value, axis) => bar(value, centre[axis], widths[unit][axis] ?? widths[unit][0])),
    );
    return steps.formulas('units', bars);
  }
  // With the square multiplied out, the exponent is a weighted sum of the inputs and their squares.
  const squared = steps.each('squared', x, (own) => operate('square', own));
  const isRound = widths.every(({ length }) => length === 1);
  const weights = centres.map((centre, unit) =>
    centre.map((middle, axis) => middle / (widths[unit][axis] ?? widths[unit][0]) ** 2),
  );
  const curvatures = widths.map((own) =>
    (isRound ? own : centres[0].map((_, axis) => own[axis] ?? own[0])).map((width) => -0.5 / width ** 2),
  );
  const source = isRound ? steps.sums('sumOfSquares', squared, [[...centres[0].map(() => 1), 0]]) : squared;
  const biases = centres.map((centre, unit) => -0.5 * dot(centre, weights[unit]));
  if (!biases.every(Number.isFinite)) throw new UserError('modelExport.overflows');
  const exponents = steps.add('exponent', {
    kind: 'layer',
    links: [
      { source: x, weights },
      { source, weights: curvatures },
    ],
    biases,
    activation: 'purelin',
  });
  return response === 'normalised'
    ? softmaxOf(steps, exponents)
    : steps.each('units', exponents, (own) => operate('exp', own));
}

const roundUnits = (centres: number[][], width: number, response: RadialUnits['response']): RadialUnits => ({
  centres,
  widths: centres.map(() => [width]),
  response,
});

const weightsByOutput = (rows: number[][]): number[][] => rows[0].map((_, own) => [...rows.map((row) => row[own]), 0]);

function lowerSvm(steps: Steps, machine: Of<'svm'>, x: Step): Step {
  const { kernel, groups, biases } = machine;
  const kernelsOf = (vectors: number[][]): Step => {
    if (kernel.shape === 'rbf')
      return lowerUnits(steps, roundUnits(vectors, (2 * kernel.gamma) ** -0.5, 'gaussian'), x);
    const products = steps.sums(
      'sums',
      x,
      vectors.map((vector) => [...vector, 0]),
    );
    const power = (own: Term): Term =>
      productOf(new Array<Term>(kernel.degree).fill(plus(times(kernel.gamma, own), 1)));
    return kernel.shape === 'linear' ? products : steps.each('units', products, power);
  };
  const sums = groups.map(({ vectors, coefficients }) =>
    vectors.length > 0 ? elementsOf(steps.sums('sums', kernelsOf(vectors), weightsByOutput(coefficients))) : [],
  );
  const decision = (bias: number, ...terms: (Term | undefined)[]): Term =>
    sumOf([...terms.filter((term) => term !== undefined), bias]);
  if (machine.sharpness === undefined)
    return steps.formulas(
      'answers',
      biases.map((bias, target) => decision(bias, sums[target][0])),
    );
  // A class's score is its worst duel, which is minus its largest defeat.
  const defeats = groups.map((): Term[] => []);
  for (let first = 0, pair = 0; first < groups.length; first++) {
    for (let second = first + 1; second < groups.length; second++) {
      const won = decision(biases[pair++], sums[first][second - 1], sums[second][first]);
      defeats[first].push(typeof won === 'number' ? -won : times(-1, won));
      defeats[second].push(won);
    }
  }
  const scores = defeats.map((own) => times(-1, largest(steps.formulas('duels', own))));
  return sharpened(steps, steps.formulas('scores', scores), machine);
}

function lowerSugeno(steps: Steps, system: Of<'sugeno'>, x: Step): Step {
  const { sets, rules, consequents } = system;
  const [centres, widths] = (['centre', 'width'] as const).map((part) =>
    rules.map((rule) => rule.map((set, input) => sets[input][set][part])),
  );
  const firing = elementsOf(lowerUnits(steps, { centres, widths, response: 'normalised' }, x));
  const scores = consequents[0].map((_, output) => {
    const answers = steps.sums(
      'rules',
      x,
      consequents.map((own) => own[output]),
    );
    return sumOf(elementsOf(answers).map((answer, rule) => operate('multiply', firing[rule], answer)));
  });
  return sharpened(steps, steps.formulas('scores', scores), system);
}

function lowerProbit(steps: Steps, { weights, bias }: Of<'probit'>, x: Step): Step {
  const { terms, step, reach } = NORMAL_SERIES;
  const [score] = elementsOf(steps.sums('scores', x, [[...weights, bias]]));
  const held = operate('if', operate('less', score, -reach), -reach, lesser(score, reach));
  const orders = Array.from({ length: terms }, (_, order) => order + 0.5);
  const waves = steps.formulas(
    'waves',
    orders.map((order) => operate('sine', times(order * step, held))),
  );
  const heights = orders.map((order) => Math.exp(-0.5 * (order * step) ** 2) / (Math.PI * order));
  const sides = steps.sums(
    'sums',
    waves,
    [-1, 1].map((sign) => [...heights.map((height) => sign * height), 0.5]),
  );
  return steps.each('answers', sides, (own) => operate('atLeastZero', own));
}

/** Sugeno's integral of the members' support for one class. */
function fuzzyIntegral(steps: Steps, supports: Term[], densities: number[]): Term {
  const lambda = sugenoLambda(densities);
  const measureAt = (level: Term): Term => {
    const ifBacking = (of: (density: number) => number): Term[] =>
      supports.map((support, member) => operate('if', operate('less', support, level), of(0), of(densities[member])));
    return lambda === 0
      ? sumOf(ifBacking((density) => density))
      : over(plus(productOf(ifBacking((density) => 1 + lambda * density)), -1), lambda);
  };
  const measures = elementsOf(steps.formulas('measures', supports.map(measureAt)));
  return largest(
    steps.formulas(
      'backed',
      supports.map((support, member) => lesser(support, measures[member])),
    ),
  );
}

function lowerEnsemble(steps: Steps, { fusion, members }: Of<'ensemble'>, x: Step): Step {
  const outputs = members.map(({ predictor, columns }, member) => {
    const own = steps.within('model', member);
    return lowerPredictor(own, predictor, columns ? taken(own, x, columns) : x);
  });
  const average = averageOf(outputs, members);
  if (fusion === 'mean') return steps.formulas('combined', average);
  const backing = (index: number): Term => {
    if (fusion === 'integral') {
      const supports = outputs.map((step): Term => ({ kind: 'element', step, index }));
      return fuzzyIntegral(
        steps,
        supports,
        members.map(({ densities }) => densities![index]),
      );
    }
    const isChosen = (step: Step): Term => operate('equal', { kind: 'placeOfLargest', step }, index + 1);
    return sumOf(outputs.map((step, member) => operate('if', isChosen(step), members[member].share, 0)));
  };
  const backed = average.map((mean, index) => operate('add', times(TIE_BREAK, mean), backing(index)));
  return sharesOf(steps, steps.formulas('combined', backed));
}

export function lowerPredictor(steps: Steps, predictor: Predictor, x: Step): Step {
  switch (predictor.kind) {
    case 'network':
      return lowerNetwork(steps, predictor, x);
    case 'ensemble':
      return lowerEnsemble(steps, predictor, x);
    case 'svm':
      return lowerSvm(steps, predictor, x);
    case 'sugeno':
      return lowerSugeno(steps, predictor, x);
    case 'ordinal': {
      const lines = predictor.biases.map((bias) => [...predictor.weights, bias]);
      return steps.sums('answers', steps.sums('scores', x, lines, 'logsig'), classSteps(predictor));
    }
    case 'probit':
      return lowerProbit(steps, predictor, x);
    case 'trees':
      return lowerForest(steps, predictor, x);
    case 'boosted': {
      const scores = lowerBoosted(steps, predictor, x);
      if (!predictor.classifies) return scores;
      const second = [0, 0];
      return sizeOf(scores) > 1
        ? sharpened(steps, scores, { sharpness: 1 })
        : steps.sums('answers', scores, [[1, 0], second], 'softmax');
    }
    case 'radial':
      return sharpened(steps, steps.sums('scores', lowerUnits(steps, predictor, x), predictor.weights), predictor);
    case 'wavelet': {
      const morlet = (own: Term): Term =>
        productOf([
          operate('sine', plus(times(MORLET_FREQUENCY, own), Math.PI / 2)),
          operate('exp', times(-0.5, operate('square', own))),
        ]);
      const units = steps.each('units', steps.sums('sums', x, predictor.units), morlet);
      return sharpened(steps, steps.sums('scores', units, predictor.weights), predictor);
    }
    case 'cases': {
      const { points, outputs, locality, shares } = predictor;
      const average =
        'width' in locality
          ? steps.sums(
              'answers',
              lowerUnits(steps, roundUnits(points, locality.width, 'normalised'), x),
              weightsByOutput(outputs),
            )
          : lowerNeighbours(steps, predictor, locality, x);
      return shares ? sharesOf(steps, average) : average;
    }
    case 'hopfield':
      throw new UserError('modelExport.iterates');
  }
}
