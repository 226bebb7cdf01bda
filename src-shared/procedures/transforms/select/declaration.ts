import { checkFormula } from '@shared/formula/check';
import { isNumeric } from '@shared/formula/vector';
import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import { inDataMenu, problemWith } from '../common';

const unlessClearing = ({ action }: { action?: unknown }): boolean => action !== 'clear';

export const select = declareProcedure({
  ...inDataMenu,
  id: 'select',
  place: 20,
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
