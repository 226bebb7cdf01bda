import { declareProcedure } from '../../declaration';
import { anyVariables, inTransformMenu, named, problemWith, replace } from '../common';
import { matcherOf, parseRules } from '../value-rules';

export const recode = declareProcedure({
  ...inTransformMenu,
  id: 'recode',
  place: 20,
  title: 'recode',
  methods: 'recode.methods',
  options: {
    variables: anyVariables,
    rules: { kind: 'text', label: 'recode.rules', default: '', required: true, widget: 'lines' },
    replace,
  },
  check: ({ variables, rules }, data) =>
    problemWith(() => named(data, variables).map((variable) => matcherOf(parseRules(rules, 'recode'), variable))),
});
