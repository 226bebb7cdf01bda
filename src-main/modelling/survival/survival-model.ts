import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { ModelSummary } from '@shared/models/summary';
import { SURVIVAL_LIMITS, SURVIVAL_MODELS } from '@shared/procedures/survival/survival/declaration';
import { z } from '@shared/validation';
import { modelSchema } from '../model';
import { faultyEncoding, parseAs, summariseField } from '../model-file';
import { positive } from '../model-limits';
import { network } from '../predictors/network';

const values = z.array(z.number());

/** How the network's output η becomes a survival curve S. */
const curveSchema = z.discriminatedUnion('form', [
  /** S(t) = exp(−hazard(t) · exp η), where the cumulative hazard steps up at each time. */
  z.object({ form: z.literal('proportional'), time: values, hazard: z.array(z.number().min(0)) }),
  /** The same with softplus(η + logOdds) in place of exp η. The hazard is 1 at the horizon. */
  z.object({ form: z.literal('single-point'), time: values, hazard: z.array(z.number().min(0)), logOdds: z.number() }),
  /** S(t) = exp(−t^shape · exp η) */
  z.object({ form: z.literal('weibull'), shape: positive }),
  /** S(t) is this step function at log t + η. */
  z.object({ form: z.literal('accelerated'), time: values, survival: z.array(z.number().min(0).max(1)) }),
  /** The log odds of the event in an interval are its own plus its η: one output each, or one output given the time code. */
  z.object({
    form: z.enum(['intervals', 'time-coded']),
    ends: values.min(1).max(SURVIVAL_LIMITS.intervals),
    logOdds: values,
  }),
]);

const schema = modelSchema.options[0].pick({ format: true, version: true, inputs: true, features: true }).extend({
  task: z.literal('survival'),
  method: z.enum(SURVIVAL_MODELS),
  predictor: network.schema.omit({ radial: true }),
  curve: curveSchema,
  time: z.object({ name: z.string(), label: z.string(), unit: z.string(), last: z.number().min(0) }),
  horizon: z.number().min(0),
  /** The risk scores at which one risk group ends and the next begins. */
  groupCuts: values.max(SURVIVAL_LIMITS.riskGroups),
});

export type SurvivalModel = z.infer<typeof schema>;
export type Curve = SurvivalModel['curve'];

const ascends = (list: number[]): boolean => list.every((value, at) => at === 0 || value > list[at - 1]);

function curveAgrees(curve: Curve): boolean {
  if (curve.form === 'weibull') return true;
  if ('ends' in curve) return ascends(curve.ends) && curve.ends.length === curve.logOdds.length;
  return ascends(curve.time) && curve.time.length === ('hazard' in curve ? curve.hazard : curve.survival).length;
}

export function parseSurvivalModel(content: unknown): SurvivalModel {
  const model = parseAs(schema, content);
  const { features, predictor, curve } = model;
  const shape = {
    inputs: features.length + Number(curve.form === 'time-coded'),
    outputs: curve.form === 'intervals' ? curve.ends.length : 1,
    probabilities: false,
  };
  const part =
    faultyEncoding(model) ?? (!curveAgrees(curve) ? 'curve' : !network.fits(predictor, shape) && 'predictor');
  if (part) throw new UserError('model.damaged', { part });
  return model;
}

export function summariseSurvival({ method, inputs, time: { last, ...time }, horizon }: SurvivalModel): ModelSummary {
  return {
    task: 'survival',
    description: message(`survival.method.${method}`),
    inputs: inputs.map(summariseField),
    targets: [{ ...time, kind: 'number', min: 0, max: last, typical: horizon }],
  };
}
