import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { ModelField, ModelSummary } from '@shared/models/summary';
import type { z } from '@shared/validation';
import {
  categoryLabels,
  MODEL_FORMAT,
  MODEL_VERSION,
  modelSchema,
  type Encoding,
  type Feature,
  type Model,
  type ModelInput,
  type Projection,
} from './model';
import { kindOf } from './predictors';
import { hasShape } from './predictors/kind';
import { layersOf } from './preprocessing/encode';
import { rawInputs } from './term-columns';

const allDiffer = (names: string[]): boolean => new Set(names).size === names.length;

export function variableAgrees(variable: ModelInput): boolean {
  if (variable.kind === 'text') return true;
  if (variable.kind === 'number') return variable.min <= variable.max;
  const { categories, typical } = variable;
  return allDiffer(categories) && categories.includes(typical) && categoryLabels(variable).length === categories.length;
}

function featureAgrees(feature: Feature, input: ModelInput | undefined): boolean {
  if (feature.kind === 'term' || input?.kind === 'text')
    return feature.kind === 'term' && input?.kind === 'text' && feature.centre === 0;
  if (feature.kind === 'indicator') return input?.kind === 'category' && input.categories.includes(feature.category);
  if (feature.kind === 'lookup') return input?.kind === 'category' && input.categories.length === feature.values.length;
  return feature.kind === 'value' ? input?.kind === 'number' : input !== undefined;
}

function targetsAgree(model: Model): boolean {
  if (!model.targets.every(variableAgrees) || !allDiffer(model.targets.map(({ name }) => name))) return false;
  if (model.task === 'regression') return true;
  const [{ categories, coded, cutoff }] = model.targets;
  if (coded && !categories.every((code) => String(Number(code)) === code && Number.isFinite(Number(code))))
    return false;
  return cutoff ? categories.length === 2 && categories.includes(cutoff.category) : categories.length >= 2;
}

function projectionAgrees(projection: Projection, featureCount: number): boolean {
  const layers = layersOf(projection);
  const sources = (index: number): number => layers[index - 1]?.biases.length ?? featureCount;
  const isPerFeature = projection.method !== 'concepts' || projection.biases.length === featureCount;
  return (
    isPerFeature &&
    layers.every(
      ({ activation, weights, biases }, index) =>
        activation !== 'softmax' && hasShape(weights, biases.length, sources(index)),
    )
  );
}

export function faultyEncoding({ inputs, features, projection }: Encoding): string | undefined {
  if (!inputs.every(variableAgrees) || !allDiffer(inputs.map(({ name }) => name))) return 'inputs';
  if (!features.every((feature) => featureAgrees(feature, inputs[feature.input]))) return 'features';
  return projection && !projectionAgrees(projection, features.length) ? 'projection' : undefined;
}

/** The first part whose sizes or names disagree with the rest. */
function faultyPart(model: Model): string | undefined {
  const { features, projection, predictor } = model;
  const part = faultyEncoding(model);
  if (part) return part;
  if (model.terms && !model.terms.sources.every((own) => own.kind !== 'text' && variableAgrees(own))) return 'terms';
  if (!targetsAgree(model)) return 'targets';
  const shape = {
    inputs: projection?.biases.length ?? features.length,
    outputs: model.task === 'regression' ? model.targets.length : model.targets[0].categories.length,
    probabilities: model.task === 'classification',
  };
  const leverages = model.task === 'regression' ? model.targets.flatMap(({ leverage }) => leverage ?? []) : [];
  if (!leverages.every(({ weights, biases }) => hasShape(weights, biases.length, shape.inputs))) return 'targets';
  return kindOf(predictor).fits(predictor, shape) ? undefined : 'predictor';
}

export function parseAs<Parsed>(schema: z.ZodType<Parsed>, content: unknown): Parsed {
  const { format, version } = Object(content) as { format?: unknown; version?: unknown };
  if (format !== MODEL_FORMAT) throw new UserError('model.foreign');
  if (typeof version === 'number' && version > MODEL_VERSION) throw new UserError('model.newer');
  const { data: model, error } = schema.safeParse(content);
  if (error) throw new UserError('model.damaged', { part: error.issues[0].path.join('.') });
  return model;
}

/** Refuses a model unless each of these named parts agrees with the rest. */
export function checkParts(agreements: Record<string, boolean>): void {
  const part = Object.keys(agreements).find((name) => !agreements[name]);
  if (part) throw new UserError('model.damaged', { part });
}

/** Checks a model that may come from anywhere. */
export function parseModel(content: unknown): Model {
  const model = parseAs(modelSchema, content);
  const part = faultyPart(model);
  if (part) throw new UserError('model.damaged', { part });
  return model;
}

export function summariseField(variable: ModelInput): ModelField {
  const { name, label, unit } = variable;
  if (variable.kind === 'text') return { name, label, unit, kind: 'text', typical: '' };
  if (variable.kind === 'number') {
    const { min, max, typical, dateUnit } = variable;
    return { name, label, unit, kind: 'number', min, max, typical, dateUnit };
  }
  const categories = categoryLabels(variable);
  return {
    name,
    label,
    unit,
    kind: 'category',
    categories,
    typical: categories[variable.categories.indexOf(variable.typical)],
  };
}

export function summariseModel(model: Model): ModelSummary {
  const { task, predictor, targets, terms } = model;
  const description = kindOf(predictor).describe(predictor);
  return {
    task,
    description: terms ? message('modelTerms.model', { model: description }) : description,
    inputs: rawInputs(model).map(summariseField),
    targets: targets.map(summariseField),
  };
}
