// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { help as clusteringCompetitive } from '../clustering/competitive/help';
import { help as clusteringHierarchical } from '../clustering/hierarchical/help';
import { help as clusteringKmeans } from '../clustering/kmeans/help';
import { help as clusteringMixture } from '../clustering/mixture/help';
import { help as clusteringSom } from '../clustering/som/help';
import { help as descriptivesAnova } from '../descriptives/anova/help';
import { help as descriptivesCompareGroups } from '../descriptives/compare-groups/help';
import { help as descriptivesCorrelate } from '../descriptives/correlate/help';
import { help as descriptivesCrosstabs } from '../descriptives/crosstabs/help';
import { help as descriptivesDescribe } from '../descriptives/describe/help';
import { help as descriptivesFrequencies } from '../descriptives/frequencies/help';
import { help as descriptivesNormality } from '../descriptives/normality/help';
import { help as descriptivesRoc } from '../descriptives/roc/help';
import { help as evaluationAppraise } from '../evaluation/appraise/help';
import { help as evaluationComposite } from '../evaluation/composite/help';
import { help as evaluationCoupling } from '../evaluation/coupling/help';
import { help as evaluationInequality } from '../evaluation/inequality/help';
import { help as evaluationMoran } from '../evaluation/moran/help';
import { help as forecastingForecast } from '../forecasting/forecast/help';
import { help as forecastingPhaseSpace } from '../forecasting/phase-space/help';
import { help as forecastingResponse } from '../forecasting/response/help';
import { help as forecastingScenarios } from '../forecasting/scenarios/help';
import { help as forecastingStationarity } from '../forecasting/stationarity/help';
import { help as forecastingTrend } from '../forecasting/trend/help';
import { help as labsLinkDesign } from '../labs/link-design/help';
import { help as labsPendulum } from '../labs/pendulum/help';
import { help as labsSmithPid } from '../labs/smith-pid/help';
import { help as learnersAnfis } from '../learners/anfis/help';
import { help as learnersBagging } from '../learners/bagging/help';
import { help as learnersBoosting } from '../learners/boosting/help';
import { help as learnersClassic } from '../learners/classic/help';
import { help as learnersCompare } from '../learners/compare/help';
import { help as learnersElm } from '../learners/elm/help';
import { help as learnersForest } from '../learners/forest/help';
import { help as learnersHopfield } from '../learners/hopfield/help';
import { help as learnersNeighbours } from '../learners/neighbours/help';
import { help as learnersNetwork } from '../learners/network/help';
import { help as learnersProcess } from '../learners/process/help';
import { help as learnersRbf } from '../learners/rbf/help';
import { help as learnersSvm } from '../learners/svm/help';
import { help as learnersTree } from '../learners/tree/help';
import { help as questionnairesLikert } from '../questionnaires/likert/help';
import { help as questionnairesMultipleResponse } from '../questionnaires/multiple-response/help';
import { help as questionnairesReliability } from '../questionnaires/reliability/help';
import { help as recognitionCnn } from '../recognition/cnn/help';
import { help as recognitionGestures } from '../recognition/gestures/help';
import { help as recognitionImages } from '../recognition/images/help';
import { help as reductionAutoencoder } from '../reduction/autoencoder/help';
import { help as reductionConceptTree } from '../reduction/concept-tree/help';
import { help as reductionFactor } from '../reduction/factor/help';
import { help as reductionSelectInputs } from '../reduction/select-inputs/help';
import { help as regressionBlockwise } from '../regression/blockwise/help';
import { help as regressionDiscriminant } from '../regression/discriminant/help';
import { help as regressionLinear } from '../regression/linear/help';
import { help as regressionLogistic } from '../regression/logistic/help';
import { help as regressionMediation } from '../regression/mediation/help';
import { help as regressionModeration } from '../regression/moderation/help';
import { help as regressionPanel } from '../regression/panel/help';
import { help as regressionStaged } from '../regression/staged/help';
import { help as survivalSurvival } from '../survival/survival/help';
import { help as tablesModels } from '../tables/models/help';
import { help as tablesRegressions } from '../tables/regressions/help';
import { help as tablesTable } from '../tables/table/help';
import { help as tablesTableOne } from '../tables/table-one/help';
import { help as textDocuments } from '../text/documents/help';
import { help as transformsAggregate } from '../transforms/aggregate/help';
import { help as transformsAppend } from '../transforms/append/help';
import { help as transformsBin } from '../transforms/bin/help';
import { help as transformsCompute } from '../transforms/compute/help';
import { help as transformsContribution } from '../transforms/contribution/help';
import { help as transformsDeflate } from '../transforms/deflate/help';
import { help as transformsDuplicates } from '../transforms/duplicates/help';
import { help as transformsHierarchy } from '../transforms/hierarchy/help';
import { help as transformsImpute } from '../transforms/impute/help';
import { help as transformsJoin } from '../transforms/join/help';
import { help as transformsLong } from '../transforms/long/help';
import { help as transformsMatch } from '../transforms/match/help';
import { help as transformsOutliers } from '../transforms/outliers/help';
import { help as transformsPartition } from '../transforms/partition/help';
import { help as transformsRebase } from '../transforms/rebase/help';
import { help as transformsRecode } from '../transforms/recode/help';
import { help as transformsRegion } from '../transforms/region/help';
import { help as transformsRescale } from '../transforms/rescale/help';
import { help as transformsSelect } from '../transforms/select/help';
import { help as transformsSort } from '../transforms/sort/help';
import { help as transformsTranspose } from '../transforms/transpose/help';
import { help as transformsWide } from '../transforms/wide/help';

export const helpById = {
  'competitive': clusteringCompetitive,
  'hierarchical': clusteringHierarchical,
  'kmeans': clusteringKmeans,
  'mixture': clusteringMixture,
  'som': clusteringSom,
  'anova': descriptivesAnova,
  'compare-groups': descriptivesCompareGroups,
  'correlate': descriptivesCorrelate,
  'crosstabs': descriptivesCrosstabs,
  'describe': descriptivesDescribe,
  'frequencies': descriptivesFrequencies,
  'normality': descriptivesNormality,
  'roc': descriptivesRoc,
  'appraise': evaluationAppraise,
  'composite': evaluationComposite,
  'coupling': evaluationCoupling,
  'inequality': evaluationInequality,
  'moran': evaluationMoran,
  'forecast': forecastingForecast,
  'phase-space': forecastingPhaseSpace,
  'response': forecastingResponse,
  'scenarios': forecastingScenarios,
  'stationarity': forecastingStationarity,
  'trend': forecastingTrend,
  'link-design': labsLinkDesign,
  'pendulum': labsPendulum,
  'smith-pid': labsSmithPid,
  'anfis': learnersAnfis,
  'bagging': learnersBagging,
  'boosting': learnersBoosting,
  'classic': learnersClassic,
  'compare': learnersCompare,
  'elm': learnersElm,
  'forest': learnersForest,
  'hopfield': learnersHopfield,
  'neighbours': learnersNeighbours,
  'network': learnersNetwork,
  'process': learnersProcess,
  'rbf': learnersRbf,
  'svm': learnersSvm,
  'tree': learnersTree,
  'likert': questionnairesLikert,
  'multiple-response': questionnairesMultipleResponse,
  'reliability': questionnairesReliability,
  'cnn': recognitionCnn,
  'gestures': recognitionGestures,
  'images': recognitionImages,
  'autoencoder': reductionAutoencoder,
  'concept-tree': reductionConceptTree,
  'factor': reductionFactor,
  'select-inputs': reductionSelectInputs,
  'blockwise': regressionBlockwise,
  'discriminant': regressionDiscriminant,
  'linear': regressionLinear,
  'logistic': regressionLogistic,
  'mediation': regressionMediation,
  'moderation': regressionModeration,
  'panel': regressionPanel,
  'staged': regressionStaged,
  'survival': survivalSurvival,
  'models': tablesModels,
  'regressions': tablesRegressions,
  'table': tablesTable,
  'table-one': tablesTableOne,
  'documents': textDocuments,
  'aggregate': transformsAggregate,
  'append': transformsAppend,
  'bin': transformsBin,
  'compute': transformsCompute,
  'contribution': transformsContribution,
  'deflate': transformsDeflate,
  'duplicates': transformsDuplicates,
  'hierarchy': transformsHierarchy,
  'impute': transformsImpute,
  'join': transformsJoin,
  'long': transformsLong,
  'match': transformsMatch,
  'outliers': transformsOutliers,
  'partition': transformsPartition,
  'rebase': transformsRebase,
  'recode': transformsRecode,
  'region': transformsRegion,
  'rescale': transformsRescale,
  'select': transformsSelect,
  'sort': transformsSort,
  'transpose': transformsTranspose,
  'wide': transformsWide,
};
