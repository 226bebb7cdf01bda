import { message, type Text } from '@shared/locales/text';
import { categoryLabels, type Encoding } from '../model';

const PREFIXES = { factor: 'F', 'principal-axes': 'F', autoencoder: 'code' };

/** For each column that the predictor is given: its heading, and its name in measures. */
export function columnNames({ inputs, features, projection }: Encoding): { title: Text; key: string }[] {
  if (projection && projection.method !== 'concepts') {
    const prefix = projection.method ? PREFIXES[projection.method] : 'PC';
    return projection.biases.map((_, index) => ({ title: `${prefix}${index + 1}`, key: `${prefix}${index + 1}` }));
  }
  return features.map((feature) => {
    const input = inputs[feature.input];
    const name = input.label || input.name;
    if (feature.kind === 'missing')
      return { title: message('classical.isMissing', { name }), key: `${input.name}=missing` };
    if (feature.kind === 'term') return { title: feature.term, key: feature.term };
    if (feature.kind !== 'indicator' || input.kind !== 'category') return { title: name, key: input.name };
    const label = categoryLabels(input)[input.categories.indexOf(feature.category)];
    // A variable of zeros and ones is its own indicator.
    return {
      title: `${name} = ${label}`,
      key: input.categories.join() === '0,1' ? input.name : `${input.name}=${feature.category}`,
    };
  });
}
