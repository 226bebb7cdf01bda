import { checkFormula } from '../../formula/check';
import { dependsOnRowOrder } from '../../formula/live';
import { isNumeric } from '../../formula/vector';
import { message } from '../../locales/text';
import { declareProcedure } from '../declaration';
import { anyVariables, inDataMenu, numericVariables, problemWith, withinGroups } from './common';

export const sort = declareProcedure({
  ...inDataMenu,
  readsAllColumns: false,
  id: 'sort',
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

const unlessClearing = ({ action }: { action?: unknown }): boolean => action !== 'clear';

export const select = declareProcedure({
  ...inDataMenu,
  id: 'select',
  title: 'selectCases',
  methods: 'selectCases.methods',
  options: {
    action: {
      kind: 'choice',
      label: 'selectCases.action',
      values: ['deselect', 'copy', 'delete', 'clear'],
      default: 'deselect',
    },
    condition: {
      kind: 'text',
      label: 'selectCases.condition',
      default: '',
      required: true,
      widget: 'formula',
      when: unlessClearing,
    },
    narrow: { kind: 'boolean', label: 'selectCases.narrow', default: false, when: unlessClearing },
  },
  check({ action, condition }, { variables }) {
    if (action === 'clear') return undefined;
    const problem = problemWith(() => checkFormula(condition, variables));
    return problem ?? (isNumeric(checkFormula(condition, variables)) ? undefined : message('selectCases.notCondition'));
  },
});

export const duplicates = declareProcedure({
  ...inDataMenu,
  id: 'duplicates',
  title: 'duplicates',
  methods: 'duplicates.methods',
  options: {
    variables: { ...anyVariables, label: 'duplicates.variables', fallback: 'all' },
    keep: { kind: 'choice', label: 'duplicates.keep', values: ['first', 'last'], default: 'first' },
    action: { kind: 'choice', label: 'duplicates.action', values: ['mark', 'deselect', 'delete'], default: 'mark' },
  },
});

export const partition = declareProcedure({
  ...inDataMenu,
  id: 'partition',
  weights: undefined,
  title: 'randomPartition',
  methods: 'randomPartition.methods',
  options: {
    by: { ...withinGroups, label: 'randomPartition.by' },
    group: { ...withinGroups, label: 'randomPartition.group', fallback: 'unit' },
    shares: { kind: 'numbers', label: 'randomPartition.shares', default: [70, 15, 15], maxCount: 3, min: 0, max: 1e9 },
    seed: { kind: 'number', label: 'randomPartition.seed', default: 1, min: 0, max: 2 ** 31 - 1, integer: true },
  },
  check: ({ shares }) => (shares.length < 2 || shares[0] === 0 ? message('randomPartition.badShares') : undefined),
});

export const match = declareProcedure({
  ...inDataMenu,
  id: 'match',
  weights: undefined,
  title: 'matching',
  methods: 'matching.methods',
  options: {
    group: { ...anyVariables, label: 'matching.group', max: 1 },
    size: { ...numericVariables, label: 'matching.size', max: 1 },
    by: { ...withinGroups, label: 'matching.by' },
    case: { kind: 'text', label: 'matching.case', default: '', eventOf: 'group' },
    ratio: { kind: 'number', label: 'matching.ratio', default: 1, min: 1, max: 50, integer: true },
    tolerance: { kind: 'number', label: 'matching.tolerance', default: null, min: 0 },
    action: { kind: 'choice', label: 'matching.action', values: ['copy', 'deselect', 'mark'], default: 'copy' },
  },
});
