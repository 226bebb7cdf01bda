// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { guide as clusteringHierarchical } from '../clustering/hierarchical/guide';
import { guide as clusteringKmeans } from '../clustering/kmeans/guide';
import { guide as clusteringSom } from '../clustering/som/guide';
import { guide as descriptivesAnova } from '../descriptives/anova/guide';
import { guide as descriptivesCompareGroups } from '../descriptives/compare-groups/guide';
import { guide as descriptivesCorrelate } from '../descriptives/correlate/guide';
import { guide as descriptivesCrosstabs } from '../descriptives/crosstabs/guide';
import { guide as descriptivesDescribe } from '../descriptives/describe/guide';
import { guide as descriptivesFrequencies } from '../descriptives/frequencies/guide';
import { guide as evaluationComposite } from '../evaluation/composite/guide';
import { guide as evaluationCoupling } from '../evaluation/coupling/guide';
import { guide as evaluationInequality } from '../evaluation/inequality/guide';
import { guide as evaluationMoran } from '../evaluation/moran/guide';
import { guide as forecastingForecast } from '../forecasting/forecast/guide';
import { guide as forecastingResponse } from '../forecasting/response/guide';
import { guide as learnersCompare } from '../learners/compare/guide';
import { guide as learnersNetwork } from '../learners/network/guide';
import { guide as learnersTree } from '../learners/tree/guide';
import { guide as questionnairesLikert } from '../questionnaires/likert/guide';
import { guide as questionnairesMultipleResponse } from '../questionnaires/multiple-response/guide';
import { guide as questionnairesReliability } from '../questionnaires/reliability/guide';
import { guide as recognitionCnn } from '../recognition/cnn/guide';
import { guide as recognitionGestures } from '../recognition/gestures/guide';
import { guide as recognitionImages } from '../recognition/images/guide';
import { guide as reductionFactor } from '../reduction/factor/guide';
import { guide as regressionDiscriminant } from '../regression/discriminant/guide';
import { guide as regressionLinear } from '../regression/linear/guide';
import { guide as regressionLogistic } from '../regression/logistic/guide';
import { guide as regressionMediation } from '../regression/mediation/guide';
import { guide as regressionPanel } from '../regression/panel/guide';
import { guide as survivalSurvival } from '../survival/survival/guide';
import { guide as tablesTable } from '../tables/table/guide';
import { guide as tablesTableOne } from '../tables/table-one/guide';
import { guide as textDocuments } from '../text/documents/guide';
import { guide as transformsAggregate } from '../transforms/aggregate/guide';
import { guide as transformsAppend } from '../transforms/append/guide';
import { guide as transformsDuplicates } from '../transforms/duplicates/guide';
import { guide as transformsImpute } from '../transforms/impute/guide';
import { guide as transformsJoin } from '../transforms/join/guide';
import { guide as transformsLong } from '../transforms/long/guide';
import { guide as transformsOutliers } from '../transforms/outliers/guide';

export const guideById = {
  'hierarchical': clusteringHierarchical,
  'kmeans': clusteringKmeans,
  'som': clusteringSom,
  'anova': descriptivesAnova,
  'compare-groups': descriptivesCompareGroups,
  'correlate': descriptivesCorrelate,
  'crosstabs': descriptivesCrosstabs,
  'describe': descriptivesDescribe,
  'frequencies': descriptivesFrequencies,
  'composite': evaluationComposite,
  'coupling': evaluationCoupling,
  'inequality': evaluationInequality,
  'moran': evaluationMoran,
  'forecast': forecastingForecast,
  'response': forecastingResponse,
  'compare': learnersCompare,
  'network': learnersNetwork,
  'tree': learnersTree,
  'likert': questionnairesLikert,
  'multiple-response': questionnairesMultipleResponse,
  'reliability': questionnairesReliability,
  'cnn': recognitionCnn,
  'gestures': recognitionGestures,
  'images': recognitionImages,
  'factor': reductionFactor,
  'discriminant': regressionDiscriminant,
  'linear': regressionLinear,
  'logistic': regressionLogistic,
  'mediation': regressionMediation,
  'panel': regressionPanel,
  'survival': survivalSurvival,
  'table': tablesTable,
  'table-one': tablesTableOne,
  'documents': textDocuments,
  'aggregate': transformsAggregate,
  'append': transformsAppend,
  'duplicates': transformsDuplicates,
  'impute': transformsImpute,
  'join': transformsJoin,
  'long': transformsLong,
  'outliers': transformsOutliers,
};
