import { message, type Text } from '@shared/locales/text';
import { titleOf } from '@shared/table/variable';
import { categoryLabels, type Encoding, type Model } from './model';
import { columnNames } from './preprocessing/column-names';
import { isSoftStep } from './preprocessing/soft-steps';

/** The category that an indicator marks, as users call it. */
export function categoryOf({ inputs, features }: Encoding, column: number): string {
  const feature = features[column];
  const input = inputs[feature.input];
  return feature.kind === 'indicator' && input.kind === 'category'
    ? categoryLabels(input)[input.categories.indexOf(feature.category)]
    : '';
}

/** What each of the predictor's inputs stands for. */
export function featureNames(encoding: Encoding): Text[] {
  const { inputs, features, projection } = encoding;
  if (projection) return columnNames(encoding).map(({ title }) => title);
  return features.map((feature, index) => {
    const name = titleOf(inputs[feature.input]);
    if (feature.kind === 'term') return feature.term;
    if (feature.kind === 'missing') return message('network.isMissing', { name });
    if (feature.kind === 'indicator') return `${name} = ${categoryOf(encoding, index)}`;
    return feature.kind === 'value' && isSoftStep(features, index)
      ? message('network.softStep', { name, at: feature.compress?.origin ?? NaN })
      : name;
  });
}

export function outputNames(model: Model): string[] {
  return model.task === 'regression' ? model.targets.map(titleOf) : categoryLabels(model.targets[0]);
}

/** A value of one of the predictor's inputs, in its variable's own units. A component has none. */
export function originalValue({ features, projection }: Encoding, column: number, value: number): number {
  if (projection) return value;
  const feature = features[column];
  const raw = feature.centre + feature.scale * value;
  return feature.kind === 'value' && feature.compress
    ? feature.compress.origin + feature.compress.width * Math.sinh(raw)
    : raw;
}
