import { declareProcedure } from '../../declaration';
import { anyVariables, inTransformMenu, named, problemWith } from '../common';
import { parseHierarchy } from '../hierarchy-rules';

export const hierarchy = declareProcedure({
  ...inTransformMenu,
  id: 'hierarchy',
  place: 40,
  title: 'hierarchy',
  methods: 'hierarchy.methods',
  options: {
    variables: anyVariables,
    concepts: { kind: 'text', label: 'hierarchy.concepts', default: '', required: true, widget: 'lines' },
  },
  check: ({ variables, concepts }, data) =>
    problemWith(() => named(data, variables).map((variable) => parseHierarchy(concepts, variable))),
});
