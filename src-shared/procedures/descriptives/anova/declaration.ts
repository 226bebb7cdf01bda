import { message } from '@shared/locales/text';
import { alpha, categories, independent, inOptionsStep, TWO_STEPS } from '../../common-options';
import { declareProcedure, isFilled } from '../../declaration';

const numbers = { kind: 'variables', accepts: ['number'], min: 0 } as const;

export const anova = declareProcedure({
  id: 'anova',
  menu: 'differences',
  place: 20,
  title: 'anova',
  methods: 'anova.methods',
  weights: 'applied',
  steps: TWO_STEPS,
  options: {
    target: { ...numbers, label: 'anova.target', max: 100 },
    factors: { ...categories, label: 'anova.factors', min: 0, max: 8 },
    covariates: { ...numbers, label: 'anova.covariates', max: 10 },
    within: { ...numbers, label: 'anova.within', max: 30 },
    postHoc: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'anova.postHoc',
      values: ['auto', 'tukey', 'lsd', 'bonferroni', 'duncan', 'snk', 'games-howell', 'dunnett', 'none'],
      default: 'auto',
    },
    control: {
      ...inOptionsStep,
      kind: 'text',
      label: 'anova.control',
      default: '',
      when: ({ postHoc }) => postHoc === 'dunnett',
      implies: ['postHoc', 'dunnett'],
    },
    interactions: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'anova.interactions',
      values: ['auto', 'all', 'two-way', 'none'],
      default: 'auto',
      when: ({ factors }) => isFilled(factors) && (factors as string[]).length > 1,
    },
    alpha: { ...alpha, ...inOptionsStep },
    independent: { ...independent, ...inOptionsStep },
  },
  check({ target, factors, within }) {
    if (within.length === 0)
      return target.length === 0 || factors.length === 0 ? message('anova.needsRoles') : undefined;
    return target.length > 0 ? message('anova.eitherOr') : within.length < 2 ? message('anova.needsTwo') : undefined;
  },
});
