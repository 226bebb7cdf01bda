import type { Task } from '@shared/jobs/context';

/** Every task that a procedure hands to `context.map`, by its name, so that helper threads can find it. */
export const tasks: Record<string, () => Promise<Task<never, never, unknown>>> = {
  'fit-model': async () => (await import('@main/modelling/fit-model')).fitModelTask,
  'cnn-steps': async () => (await import('@main/core/convolution/steps')).stepsTask,
  'cnn-classify': async () => (await import('@main/core/convolution/classify')).classifyTask,
  survival: async () => (await import('@main/modelling/survival/fit-survival')).survivalTask,
  forecast: async () => (await import('./forecasting/forecast/task')).forecastTask,
  response: async () => (await import('./forecasting/response/task')).responseTask,
};
