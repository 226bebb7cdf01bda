import { checkFormula } from '@shared/formula/check';
import { readsSeries } from '@shared/formula/live';
import { message } from '@shared/locales/text';
import { unreadTime } from '@shared/structure/unread-time';
import { declareProcedure } from '../../declaration';
import { inTransformMenu, named, problemWith, replace } from '../common';

export const compute = declareProcedure({
  ...inTransformMenu,
  id: 'compute',
  place: 10,
  title: 'compute',
  methods: 'compute.methods',
  options: {
    name: { kind: 'text', label: 'compute.name', default: '', required: true },
    formula: { kind: 'text', label: 'compute.formula', default: '', required: true, widget: 'formula' },
    live: { kind: 'boolean', label: 'compute.live', default: true },
    replace: { ...replace, label: 'compute.replace' },
  },
  check(options, data) {
    const name = options.name.trim();
    if (!options.replace && named(data, [name]).length > 0) return message('compute.nameTaken', { name });
    const problem = problemWith(() => checkFormula(options.formula, data.variables));
    return problem ?? (readsSeries(options.formula) ? unreadTime(data.variables, data.structure) : undefined);
  },
});
