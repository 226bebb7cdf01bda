import { dependsOnRowOrder } from '@shared/formula/live';
import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu } from '../common';

export const sort = declareProcedure({
  ...inDataMenu,
  readsAllColumns: false,
  id: 'sort',
  place: 10,
  title: 'sortCases',
  methods: 'sortCases.methods',
  options: {
    by: { ...anyVariables, label: 'sortCases.by', min: 0 },
    descending: { ...anyVariables, label: 'sortCases.descending', min: 0, shared: true },
    recompute: { kind: 'boolean', label: 'sortCases.recompute', default: false },
  },
  check({ by, descending, recompute }, { variables, structure }) {
    if (by.length + descending.length === 0)
      return message('option.needsVariables', { option: message('sortCases.by'), min: 1 });
    const names = variables
      .filter(({ formula }) => formula && dependsOnRowOrder(formula, structure))
      .map(({ name }) => name);
    return names.length > 0 && !recompute ? message('sortCases.orderMatters', { names }) : undefined;
  },
});
