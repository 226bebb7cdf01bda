import { declareProcedure } from '../../declaration';
import { inTransformMenu, numericVariables } from '../common';
import { basePeriod, indexForm, overTime } from '../index-options';

export const deflate = declareProcedure({
  ...inTransformMenu,
  id: 'deflate',
  place: 80,
  title: 'deflate',
  methods: 'deflate.methods',
  options: {
    variables: { ...numericVariables, label: 'deflate.variables' },
    index: { ...numericVariables, label: 'deflate.index', max: 1 },
    ...overTime,
    measures: { kind: 'choice', label: 'deflate.measures', values: ['auto', 'prices', 'volume'], default: 'auto' },
    form: indexForm,
    base: basePeriod,
  },
});
