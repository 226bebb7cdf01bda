import { message } from '@shared/locales/text';
import { alpha, categories, independent, oneVariable } from '../../common-options';
import { declareProcedure, isFilled, type RawOptions } from '../../declaration';
import { finishOptions, inTablesMenu } from '../common';

const inFigures = { step: 'figures' } as const;
const override = {
  ...inFigures,
  kind: 'variables',
  min: 0,
  shared: true,
  when: ({ variables }: RawOptions) => isFilled(variables),
} as const;
const ofGroups = { ...inFigures, when: ({ group }: RawOptions) => isFilled(group) } as const;
const ofTests = {
  ...inFigures,
  advanced: true,
  when: ({ group, tests }: RawOptions) => isFilled(group) && tests === true,
} as const;

export const tableOne = declareProcedure({
  ...inTablesMenu,
  id: 'table-one',
  place: 20,
  title: 'tableOne',
  methods: 'tableOne.methods',
  weights: 'applied',
  steps: { variables: 'step.variables', figures: 'tables.step.figures', look: 'tables.step.look' },
  options: {
    group: { ...oneVariable, label: 'stat.group', fallback: 'targets' },
    variables: { ...categories, max: 200, fallback: 'inputs' },
    asMean: { ...override, label: 'tableOne.asMean', accepts: ['number'] },
    asMedian: { ...override, label: 'tableOne.asMedian', accepts: ['number'] },
    asCount: { ...override, label: 'tableOne.asCount', accepts: categories.accepts },
    percent: { ...ofGroups, kind: 'choice', label: 'tableOne.percent', values: ['column', 'row'], default: 'column' },
    overall: { ...ofGroups, kind: 'boolean', label: 'tableOne.overall', default: true },
    tests: { ...ofGroups, kind: 'boolean', label: 'tableOne.tests', default: true },
    alpha: { ...alpha, ...ofTests },
    independent: { ...independent, ...ofTests },
    ...finishOptions,
  },
  check({ asMean, asMedian, asCount, group }) {
    const name = [...group, ...asMean, ...asMedian, ...asCount].find((own, at, all) => all.indexOf(own) < at);
    return name === undefined ? undefined : message('option.twoRoles', { name });
  },
});
