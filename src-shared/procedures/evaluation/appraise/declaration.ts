import { message } from '@shared/locales/text';
import { hidden, inOptionsStep, oneVariable, TWO_STEPS } from '../../common-options';
import { declareProcedure, isFilled, type RawOptions } from '../../declaration';
import { validationOptions } from '../../modelling-options';
import { numeric, time, unit } from '../common';

const judging = {
  ...inOptionsStep,
  when: ({ target }: RawOptions): boolean => isFilled(target),
} as const;

export const appraise = declareProcedure({
  id: 'appraise',
  menu: 'specialised',
  place: 40,
  title: 'appraise',
  methods: 'appraise.methods',
  makesModel: true,
  keeps: ({ target }) => ({ model: isFilled(target) }),
  steps: TWO_STEPS,
  options: {
    investment: { ...numeric, label: 'appraise.investment', max: 20 },
    revenue: { ...numeric, label: 'appraise.revenue', max: 20 },
    costs: { ...numeric, label: 'appraise.costs', max: 20 },
    flow: { ...numeric, label: 'appraise.flow', max: 1 },
    time: { ...time, label: 'appraise.time', needsOrder: true },
    by: { ...unit, label: 'appraise.by' },
    rate: { ...inOptionsStep, kind: 'number', label: 'appraise.rate', min: 0, max: 1000, default: 10 },
    firstPeriod: {
      ...inOptionsStep,
      kind: 'number',
      label: 'appraise.firstPeriod',
      integer: true,
      min: 0,
      max: 1,
      default: 0,
    },
    case: { ...inOptionsStep, kind: 'text', label: 'appraise.case', default: '' },
    target: { ...inOptionsStep, ...oneVariable, label: 'appraise.target', accepts: ['number', 'text'] },
    hidden: { ...judging, ...hidden, default: [9] },
    seed: { ...validationOptions.seed, ...judging },
  },
  check({ investment, revenue, costs, flow, target, by, rate }) {
    if (flow.length > 0 === investment.length + revenue.length + costs.length > 0)
      return message('appraise.needsFlows');
    if (rate > 0 && rate < 0.5) return message('appraise.ratePercent');
    return target.length > 0 && by.length === 0 ? message('appraise.needsProjects') : undefined;
  },
});
