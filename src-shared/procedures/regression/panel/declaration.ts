import { message } from '@shared/locales/text';
import { MOST_KEYS } from '@shared/structure/structure';
import { inOptionsStep, oneVariable, TWO_STEPS } from '../../common-options';
import { declareProcedure, isOneOf } from '../../declaration';
import { rolesAndTerms } from '../common';

const key = { ...oneVariable, min: 1, max: MOST_KEYS } as const;
const clustered = { ...inOptionsStep, when: isOneOf('errors', 'clustered') } as const;

export const panel = declareProcedure({
  id: 'panel',
  menu: 'regression',
  place: 15,
  title: 'panel',
  methods: 'panel.methods',
  main: ['table'],
  steps: TWO_STEPS,
  options: {
    target: { ...rolesAndTerms.target, label: 'panel.target', accepts: ['number'] },
    inputs: { ...rolesAndTerms.inputs, label: 'panel.inputs', min: 0, max: 500 },
    by: { ...key, label: 'panel.by', fallback: 'unit' },
    // It can also be an input, as a trend.
    time: { ...key, label: 'panel.time', fallback: 'time', shared: true },
    effects: {
      kind: 'choice',
      label: 'panel.effects',
      values: ['two-way', 'fixed', 'random', 'pooled'],
      synonyms: { twoways: 'two-way', fe: 'fixed', within: 'fixed', re: 'random', pooling: 'pooled' },
      default: 'two-way',
    },
    logs: { ...inOptionsStep, kind: 'variables', label: 'panel.logs', accepts: ['number'], min: 0, shared: true },
    group: { ...inOptionsStep, ...oneVariable, label: 'panel.group' },
    winsorise: { ...inOptionsStep, kind: 'number', label: 'panel.winsorise', min: 0, max: 25, default: 0 },
    errors: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'panel.errors',
      values: ['clustered', 'classical'],
      // So it is in Stata's xtreg.
      synonyms: { robust: 'clustered' },
      default: 'clustered',
    },
    terms: rolesAndTerms.terms,
    termsOnly: rolesAndTerms.termsOnly,
    cluster: { ...clustered, ...oneVariable, label: 'panel.cluster', shared: true, advanced: true },
    fewClusters: { ...clustered, kind: 'boolean', label: 'panel.fewClusters', default: true, advanced: true },
    components: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'panel.components',
      values: ['baltagi-chang', 'harmonic'],
      default: 'baltagi-chang',
      advanced: true,
      when: isOneOf('effects', 'random'),
    },
  },
  check({ inputs, terms, termsOnly, by, time }) {
    if (by.some((name) => time.includes(name))) return message('option.twoRoles', { name: by });
    if (termsOnly && inputs.length > 0) return message('modelTerms.onlyClash');
    return inputs.length + terms.length === 0 ? message('panel.needsInputs') : undefined;
  },
});
