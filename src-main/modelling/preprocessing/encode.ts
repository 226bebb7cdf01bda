import { columnOf, zeros, type Matrix } from '@main/core/algebra/matrix';
import type { Layer } from '@main/core/network/architecture';
import { predictAverage } from '@main/core/network/predict';
import type { Field } from '../field';
import type { Encoding, Feature, ModelInput, Projection } from '../model';
import { compress } from './compression';
import { writeTerms } from './term-features';

/** Writes one feature of the rows, unless it is a term. The field's categories may differ from the model's. */
export function writeFeature(
  out: Float64Array,
  feature: Feature,
  input: ModelInput,
  field: Field,
  rows: Int32Array,
): void {
  const { values } = field;
  const { centre, scale } = feature;
  if (feature.kind === 'missing') {
    for (let i = 0; i < rows.length; i++) out[i] = (Number(Number.isNaN(values[rows[i]])) - centre) / scale;
  } else if (feature.kind === 'indicator' && input.kind === 'category') {
    const isTypical = feature.category === input.typical;
    const known = new Set(isTypical ? input.categories : []);
    const matches = field.categories!.map(
      (category) => category === feature.category || (isTypical && !known.has(category)),
    );
    for (let i = 0; i < rows.length; i++) {
      const value = values[rows[i]];
      out[i] = (Number(Number.isNaN(value) ? isTypical : matches[value]) - centre) / scale;
    }
  } else if (feature.kind === 'lookup' && input.kind === 'category') {
    const entries = new Map(input.categories.map((category, position) => [category, feature.values[position]]));
    const typical = entries.get(input.typical)!;
    const own = field.categories!.map((category) => entries.get(category));
    for (let i = 0; i < rows.length; i++) out[i] = ((own[values[rows[i]]] ?? typical) - centre) / scale;
  } else if (feature.kind === 'value' && input.kind === 'number') {
    const { compress: compression } = feature;
    for (let i = 0; i < rows.length; i++) {
      const given = values[rows[i]];
      const value = Number.isNaN(given) ? input.typical : given;
      out[i] = ((compression ? compress(value, compression) : value) - centre) / scale;
    }
  }
}

/** `fields` are in the order of the encoding's inputs. */
export function featuresOf({ inputs, features }: Encoding, fields: Field[], rows: Int32Array): Matrix {
  const matrix = zeros(rows.length, features.length);
  features.forEach((feature, index) =>
    writeFeature(columnOf(matrix, index), feature, inputs[feature.input], fields[feature.input], rows),
  );
  inputs.forEach(({ kind }, input) => kind === 'text' && writeTerms(matrix, features, input, fields[input], rows));
  return matrix;
}

export function layersOf({ hidden = [], weights, biases }: Projection): Layer[] {
  return [...hidden, { activation: 'purelin', weights, biases }];
}

export function project(features: Matrix, projection: Projection | undefined): Matrix {
  return projection ? predictAverage([{ share: 1, layers: layersOf(projection) }], features) : features;
}

/** The rows as a predictor takes them. */
export function encode(encoding: Encoding, fields: Field[], rows: Int32Array): Matrix {
  return project(featuresOf(encoding, fields, rows), encoding.projection);
}
