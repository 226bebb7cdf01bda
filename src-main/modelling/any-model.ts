import type { ModelSummary } from '@shared/models/summary';
import { isClusterModel, parseClusterModel, summariseClusters, type ClusterModel } from './clusters/cluster-model';
import type { Model } from './model';
import { parseModel, summariseModel } from './model-file';
import { isSurvivalModel, parseSurvivalModel, summariseSurvival, type SurvivalModel } from './survival/survival-model';

/** What a model file may hold. */
export type AnyModel = Model | ClusterModel | SurvivalModel;

export function parseAnyModel(content: unknown): AnyModel {
  if (isSurvivalModel(content)) return parseSurvivalModel(content);
  return isClusterModel(content) ? parseClusterModel(content) : parseModel(content);
}

export function summariseAnyModel(model: AnyModel): ModelSummary {
  if (model.task === 'survival') return summariseSurvival(model);
  return model.task === 'clustering' ? summariseClusters(model) : summariseModel(model);
}
