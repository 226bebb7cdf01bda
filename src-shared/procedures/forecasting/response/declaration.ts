import { message } from '@shared/locales/text';
import { MOST_KEYS } from '@shared/structure/structure';
import { COLUMN_TYPES } from '@shared/table/variable';
import { declareProcedure, isFilled, type OptionsOf, type RawOptions } from '../../declaration';
import { hasHiddenUnits } from '../../learner-tags';
import { learnerOptions, targetRole, timeRole } from '../common';

export type ResponseOptions = OptionsOf<typeof response>;

const hasEvents = ({ event }: RawOptions): boolean => isFilled(event);
const oneNumber = { kind: 'variables', accepts: ['number'], min: 0, max: 1 } as const;
const oneLabel = { kind: 'variables', accepts: COLUMN_TYPES, min: 0, max: 1 } as const;

export const response = declareProcedure({
  id: 'response',
  menu: 'forecasting',
  place: 20,
  title: 'response',
  methods: 'response.methods',
  steps: {
    variables: 'step.variables',
    method: 'step.method',
    validation: 'step.validation',
    levels: 'response.step.levels',
  },
  options: {
    target: targetRole,
    time: timeRole,
    rainfall: { ...oneNumber, label: 'response.rainfall', shared: true },
    inputs: { kind: 'variables', label: 'response.inputs', accepts: ['number'], min: 0, max: 50, fallback: 'inputs' },
    lead: {
      kind: 'numbers',
      label: 'response.lead',
      step: 'method',
      integer: true,
      min: 1,
      max: 1000,
      maxCount: 12,
      default: [1],
    },
    lags: { kind: 'number', label: 'response.lags', step: 'method', integer: true, min: 1, max: 100, default: 3 },
    ...learnerOptions,
    hidden: { ...learnerOptions.hidden, when: ({ learner }) => hasHiddenUnits(learner) },
    event: { ...oneLabel, label: 'response.event', step: 'validation' },
    testEvents: { kind: 'text', label: 'response.testEvents', step: 'validation', default: '', when: hasEvents },
    testFrom: { kind: 'text', label: 'response.testFrom', step: 'validation', default: '' },
    testShare: {
      kind: 'number',
      label: 'response.testShare',
      step: 'validation',
      min: 5,
      max: 80,
      default: 30,
      when: ({ testFrom, testEvents, event }) => !testFrom && !(testEvents && isFilled(event)),
    },
    tolerance: {
      kind: 'number',
      label: 'response.tolerance',
      step: 'validation',
      advanced: true,
      min: 1,
      max: 100,
      default: 20,
    },
    timeTolerance: {
      kind: 'number',
      label: 'response.timeTolerance',
      step: 'validation',
      advanced: true,
      min: 1,
      max: 100,
      default: 30,
    },
    by: { ...oneLabel, label: 'response.by', step: 'levels', max: MOST_KEYS, fallback: 'unit' },
    levee: { ...oneNumber, label: 'response.levee', step: 'levels' },
    coordinates: { ...oneNumber, label: 'response.coordinates', step: 'levels', max: 2 },
    threshold: {
      kind: 'number',
      label: 'response.threshold',
      step: 'levels',
      default: null,
      placeholder: 'response.threshold.empty',
    },
  },
  check({ lead, coordinates, levee, threshold, event, testEvents, testFrom }) {
    if (lead.length === 0) return message('response.needsLead');
    if (testEvents.trim() && (event.length === 0 || testFrom.trim())) return message('response.badSplit');
    const hasLimit = levee.length > 0 || threshold !== null;
    return coordinates.length === 1 || (coordinates.length === 2 && !hasLimit) ? message('response.badMap') : undefined;
  },
});
