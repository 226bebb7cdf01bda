import { declareProcedure, isFilled, type RawOptions } from '../../declaration';
import { inTransformMenu, numericVariables } from '../common';

const noCuts = ({ cuts }: RawOptions): boolean => !isFilled(cuts);

export const bin = declareProcedure({
  ...inTransformMenu,
  id: 'bin',
  place: 30,
  title: 'bin',
  methods: 'bin.methods',
  needsWeights: (options) => options.method === 'count' && noCuts(options),
  options: {
    variables: numericVariables,
    method: {
      kind: 'choice',
      label: 'bin.method',
      values: ['width', 'count', 'round'],
      default: 'width',
      when: noCuts,
    },
    bins: { kind: 'number', label: 'bin.bins', default: 5, min: 2, max: 1000, integer: true, when: noCuts },
    cuts: { kind: 'numbers', label: 'bin.cuts', default: null, maxCount: 1000 },
  },
});
