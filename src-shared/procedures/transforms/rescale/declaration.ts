import { message } from '@shared/locales/text';
import { declareProcedure, isOneOf, type RawOptions } from '../../declaration';
import { inTransformMenu, numericVariables, replace, withinGroups } from '../common';

const toRange = { kind: 'number', when: ({ method }: RawOptions) => method === 'range' } as const;

export const rescale = declareProcedure({
  ...inTransformMenu,
  id: 'rescale',
  place: 50,
  title: 'rescale',
  methods: 'rescale.methods',
  needsWeights: isOneOf('method', 'z', 'robust', 'centre', 'mean'),
  options: {
    variables: { ...numericVariables, fallback: 'measures' },
    by: withinGroups,
    method: {
      kind: 'choice',
      label: 'rescale.method',
      values: ['z', 'range', 'robust', 'centre', 'max', 'mean', 'first', 'decimal'],
      default: 'z',
    },
    low: { ...toRange, label: 'rescale.low', default: 0 },
    high: { ...toRange, label: 'rescale.high', default: 1 },
    replace,
  },
  check: ({ method, low, high }) => (method === 'range' && low === high ? message('rescale.emptyRange') : undefined),
});
