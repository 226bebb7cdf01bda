import type { Reference } from './journal';
import { modelOption, resultsOption } from '@shared/procedures/declaration';
import { declarations } from '@shared/procedures/registry';
import type { Step, StepOf } from '@shared/recipes/steps';

const dataset = (name: unknown): Reference[] => (typeof name === 'string' && name ? [{ kind: 'dataset', name }] : []);
const model = (name: unknown): Reference[] => (typeof name === 'string' && name ? [{ kind: 'model', name }] : []);

const result = (name: unknown): Reference[] => (typeof name === 'string' && name ? [{ kind: 'result', name }] : []);

export const keyOf = ({ kind, name }: Reference): string => `${kind}:${name}`;

/** The options that name a second dataset. */
export function datasetOptions({ procedure, options = {} }: StepOf<'run'>): string[] {
  const specs = Object.entries(declarations.find(({ id }) => id === procedure)?.options ?? {});
  return specs.filter(([name, { kind }]) => kind === 'dataset' && options[name]).map(([name]) => name);
}

/** The option that names other results, with their ids. */
export function resultsRead({ procedure, options = {} }: StepOf<'run'>): { option?: string; ids: string[] } {
  const declaration = declarations.find(({ id }) => id === procedure);
  const [option] = (declaration && resultsOption(declaration)) ?? [];
  return { option, ids: option === undefined ? [] : [options[option] ?? []].flat().map(String) };
}

/** The option that names a model, with that name. */
export function modelRead({ procedure, options = {} }: StepOf<'run'>): { option: string; name: string } | undefined {
  const declaration = declarations.find(({ id }) => id === procedure);
  const option = declaration && modelOption(declaration);
  return option && options[option] ? { option, name: String(options[option] as string | number) } : undefined;
}

/** The datasets, models and results that must be there before the step. */
export function inputsOf(step: Step): Reference[] {
  return [
    ...('data' in step ? dataset(step.data) : []),
    ...(step.do === 'applyModel' ? model(step.model) : []),
    ...(step.do === 'chart' ? dataset(step.spec.boundaries) : []),
    ...(step.do === 'run' ? datasetOptions(step).flatMap((option) => dataset(String(step.options![option]))) : []),
    ...(step.do === 'run' ? model(modelRead(step)?.name) : []),
    ...(step.do === 'run' ? resultsRead(step).ids.flatMap(result) : []),
  ];
}

/** Those that it makes from nothing, or replaces whole. */
export function productsOf(step: Step): Reference[] {
  return [
    ...('as' in step ? dataset(step.as) : []),
    ...('model' in step && step.do !== 'applyModel' ? model(step.model) : []),
    ...(step.do === 'run' ? result(step.id) : []),
  ];
}

/** The inputs that no earlier step makes. */
export function givenTo(steps: Step[]): Reference[] {
  const known = new Set<string>();
  const given: Reference[] = [];
  for (const step of steps) {
    for (const input of inputsOf(step)) {
      if (!known.has(keyOf(input))) given.push(input);
      known.add(keyOf(input));
    }
    for (const product of productsOf(step)) known.add(keyOf(product));
  }
  return given;
}

export function renamed<S extends Step>(step: S, nameOf: (reference: Reference) => string): S {
  const next: Record<string, unknown> = { ...step };
  for (const field of ['data', 'as', 'model']) {
    for (const reference of (field === 'model' ? model : dataset)(next[field])) next[field] = nameOf(reference);
  }
  if (step.do === 'chart')
    for (const reference of dataset(step.spec.boundaries)) next.spec = { ...step.spec, boundaries: nameOf(reference) };
  if (step.do === 'run' && step.options) {
    const others = datasetOptions(step).map((option) => [
      option,
      nameOf({ kind: 'dataset', name: String(step.options![option]) }),
    ]);
    const { option, ids } = resultsRead(step);
    const results = option && { [option]: ids.map((name) => nameOf({ kind: 'result', name })) };
    const read = modelRead(step);
    const fitted = read && { [read.option]: nameOf({ kind: 'model', name: read.name }) };
    next.options = { ...step.options, ...Object.fromEntries(others), ...results, ...fitted };
  }
  return next as S;
}
