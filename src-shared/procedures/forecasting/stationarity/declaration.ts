import { numericVariables, ONE_STEP } from '../../common-options';
import { declareProcedure, type OptionsOf } from '../../declaration';
import { byRole, timeRole } from '../common';

export const FEWEST_PERIODS = 8;

export type StationarityOptions = OptionsOf<typeof stationarity>;

export const stationarity = declareProcedure({
  id: 'stationarity',
  menu: 'forecasting',
  place: 22,
  title: 'stationarity',
  methods: 'stationarity.methods',
  main: [['adf', 'cointegration', 'granger']],
  steps: ONE_STEP,
  options: {
    variables: numericVariables,
    time: timeRole,
    by: byRole,
    deterministic: {
      kind: 'choice',
      label: 'stationarity.deterministic',
      values: ['constant', 'trend', 'none'],
      default: 'constant',
    },
    lags: { kind: 'number', label: 'stationarity.lags', integer: true, min: 0, max: 60, default: null },
    relations: {
      kind: 'choices',
      label: 'stationarity.relations',
      values: ['cointegration', 'granger'],
      default: ['cointegration', 'granger'],
      when: ({ variables }) => !Array.isArray(variables) || variables.length !== 1,
    },
  },
});
