import { quantileOfSorted } from '@main/core/statistics/summary';
import { pick, thinned } from '@shared/arrays/indices';
import { indexOfGreatest } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { sentenceIf, type Message } from '@shared/locales/text';
import type { Scaling } from '@shared/procedures/modelling-options';
import { categoryCounts, type Field } from '../field';
import { MODEL_LIMITS, type Encoding, type Feature, type ModelInput } from '../model';
import { fitCompression } from './compression';
import { writeFeature } from './encode';
import { fitScaling } from './scaling';
import { isSoftStep, softSteps } from './soft-steps';

const MOST_SORTED = 20_000;
export const MOST_INDICATORS = 100;
const FEWEST_MISSING = 5;
const MOST_CELLS = 250_000_000;
/** Steps are scaled down, so that weight decay favours the smooth value over them. */
const STEP_DAMPING = 2;
const UNSCALED = { centre: 0, scale: 1 };

/**
 * A model whose coefficients are reported marks every level of every category, or takes one input's levels as their
 * positions, to absorb them. Otherwise the levels beyond the commonest are pooled.
 */
export interface Levels {
  absorbed?: string;
}

export interface EncodingSettings {
  scaling: Scaling;
  compress: boolean;
  softSteps: boolean;
  levels?: Levels;
}

export function describeNumbers(
  { name, label, unit, values }: Field,
  rows: Int32Array,
): { variable: ModelInput & { kind: 'number' }; sorted: Float64Array } {
  let [min, max, missing] = [Infinity, -Infinity, 0];
  for (let i = 0; i < rows.length; i++) {
    const value = values[rows[i]];
    if (value < min) min = value;
    if (value > max) max = value;
    if (Number.isNaN(value)) missing++;
  }
  const present = missing > 0 ? rows.filter((row) => !Number.isNaN(values[row])) : rows;
  // The built-in sort needs no warming up, which counts for more here than its pace.
  const sorted = pick(values, thinned(present, MOST_SORTED)).sort();
  // A fold may hold no value of a sparse input.
  const range =
    present.length > 0 ? { min, max, typical: quantileOfSorted(sorted, 0.5) } : { min: 0, max: 0, typical: 0 };
  return { variable: { name, label, unit, kind: 'number', ...range }, sorted };
}

/** The positions of the commonest categories in the rows, in their own order. */
export function commonest(counts: number[], most: number): number[] {
  const seen = [...counts.keys()].filter((position) => counts[position] > 0);
  return seen
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, most)
    .sort((a, b) => a - b);
}

export function describeCategories(field: Field, counts: number[], kept: number[]): ModelInput & { kind: 'category' } {
  const { name, label, unit, categories = [], labels } = field;
  return {
    name,
    label,
    unit,
    kind: 'category',
    categories: kept.map((position) => categories[position]),
    ...(labels && { labels: kept.map((position) => labels[position]) }),
    typical: categories[indexOfGreatest(counts)],
  };
}

function unscaledFeatures(
  field: Field,
  input: number,
  rows: Int32Array,
  settings: EncodingSettings,
): [ModelInput, Feature[]] {
  if (!field.categories) {
    const { variable, sorted } = describeNumbers(field, rows);
    const compress = settings.compress ? fitCompression(sorted) : undefined;
    const dated = { ...variable, ...(field.dateUnit && { dateUnit: field.dateUnit }) };
    const forms = [compress, ...(settings.softSteps ? softSteps(sorted) : [])];
    return [dated, forms.map((form) => ({ kind: 'value', input, ...(form && { compress: form }), ...UNSCALED }))];
  }
  const counts = categoryCounts(field, rows);
  const seen = commonest(counts, MODEL_LIMITS.levels);
  const kept = seen.length > 0 ? seen : [0];
  if (settings.levels?.absorbed === field.name)
    return [
      describeCategories(field, counts, kept),
      [{ kind: 'lookup', input, values: [...kept.keys()], ...UNSCALED }],
    ];
  const marked = kept.length <= 2 ? kept.slice(-1) : settings.levels ? kept : commonest(counts, MOST_INDICATORS);
  return [
    describeCategories(field, counts, kept),
    marked.map((position) => ({ kind: 'indicator', input, category: field.categories![position], ...UNSCALED })),
  ];
}

/** Learns imputation, coding, compression and scaling from these rows alone. */
export function fitEncoding(fields: Field[], rows: Int32Array, settings: EncodingSettings): Encoding {
  const inputs: ModelInput[] = [];
  const features: Feature[] = [];
  const raw = new Float64Array(rows.length);
  fields.forEach((field, index) => {
    const [input, own] = unscaledFeatures(field, index, rows, settings);
    inputs.push(input);
    let missing = 0;
    for (let i = 0; i < rows.length; i++) if (Number.isNaN(field.values[rows[i]])) missing++;
    if (missing >= FEWEST_MISSING) own.push({ kind: 'missing', input: index, ...UNSCALED });
    for (const [place, feature] of own.entries()) {
      if (settings.scaling !== 'none') writeFeature(raw, feature, input, field, rows);
      const { centre, scale } = fitScaling(raw, settings.scaling);
      // Standardising a rare indicator would let a handful of rows outweigh every other input.
      const isMark = settings.scaling === 'auto' && feature.kind !== 'value';
      features.push({ ...feature, centre, scale: isMark ? 0.5 : scale * (isSoftStep(own, place) ? STEP_DAMPING : 1) });
    }
    if (features.length > MODEL_LIMITS.features || features.length * rows.length > MOST_CELLS) {
      throw new UserError('fit.tooManyFeatures', { features: MODEL_LIMITS.features, cells: MOST_CELLS });
    }
  });
  return { inputs, features };
}

/** For Methods: the inputs whose rarer categories have no indicator of their own. */
export function poolingSentences({ inputs, features }: Encoding): Message[] {
  const isPooled = (input: ModelInput, index: number): boolean =>
    input.kind === 'category' &&
    input.categories.length > MOST_INDICATORS &&
    features.filter((own) => own.input === index && own.kind === 'indicator').length <= MOST_INDICATORS &&
    features.some((own) => own.input === index && own.kind === 'indicator');
  const names = inputs.filter(isPooled).map(({ name, label }) => label || name);
  return sentenceIf(names.length > 0, 'apply.pooledLevels', { names, count: MOST_INDICATORS });
}
