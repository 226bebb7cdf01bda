// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { examples as clusteringKmeans } from '../clustering/kmeans/examples';
import { examples as clusteringSom } from '../clustering/som/examples';
import { examples as evaluationAppraise } from '../evaluation/appraise/examples';
import { examples as evaluationComposite } from '../evaluation/composite/examples';
import { examples as forecastingForecast } from '../forecasting/forecast/examples';
import { examples as forecastingResponse } from '../forecasting/response/examples';
import { examples as forecastingScenarios } from '../forecasting/scenarios/examples';
import { examples as labsLinkDesign } from '../labs/link-design/examples';
import { examples as labsPendulum } from '../labs/pendulum/examples';
import { examples as labsSmithPid } from '../labs/smith-pid/examples';
import { examples as learnersBagging } from '../learners/bagging/examples';
import { examples as learnersCompare } from '../learners/compare/examples';
import { examples as learnersNetwork } from '../learners/network/examples';
import { examples as learnersTree } from '../learners/tree/examples';
import { examples as recognitionCnn } from '../recognition/cnn/examples';
import { examples as recognitionGestures } from '../recognition/gestures/examples';
import { examples as recognitionImages } from '../recognition/images/examples';
import { examples as regressionDiscriminant } from '../regression/discriminant/examples';
import { examples as regressionStaged } from '../regression/staged/examples';
import { examples as survivalSurvival } from '../survival/survival/examples';
import { examples as textDocuments } from '../text/documents/examples';

export const examplesById = {
  'kmeans': clusteringKmeans,
  'som': clusteringSom,
  'appraise': evaluationAppraise,
  'composite': evaluationComposite,
  'forecast': forecastingForecast,
  'response': forecastingResponse,
  'scenarios': forecastingScenarios,
  'link-design': labsLinkDesign,
  'pendulum': labsPendulum,
  'smith-pid': labsSmithPid,
  'bagging': learnersBagging,
  'compare': learnersCompare,
  'network': learnersNetwork,
  'tree': learnersTree,
  'cnn': recognitionCnn,
  'gestures': recognitionGestures,
  'images': recognitionImages,
  'discriminant': regressionDiscriminant,
  'staged': regressionStaged,
  'survival': survivalSurvival,
  'documents': textDocuments,
};
