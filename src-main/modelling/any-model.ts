import type { ModelSummary } from '@shared/models/summary';
import { isClusterModel, parseClusterModel, summariseClusters, type ClusterModel } from './clusters/cluster-model';
import type { Model } from './model';
import { parseModel, summariseModel } from './model-file';

/** What a model file may hold. */
export type AnyModel = Model | ClusterModel;

export const parseAnyModel = (content: unknown): AnyModel =>
  isClusterModel(content) ? parseClusterModel(content) : parseModel(content);

export const summariseAnyModel = (model: AnyModel): ModelSummary =>
  model.task === 'clustering' ? summariseClusters(model) : summariseModel(model);
