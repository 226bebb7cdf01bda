// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { synonyms as clusteringCompetitive } from '../clustering/competitive/synonyms';
import { synonyms as clusteringHierarchical } from '../clustering/hierarchical/synonyms';
import { synonyms as clusteringKmeans } from '../clustering/kmeans/synonyms';
import { synonyms as clusteringMixture } from '../clustering/mixture/synonyms';
import { synonyms as clusteringSom } from '../clustering/som/synonyms';
import { synonyms as descriptivesAnova } from '../descriptives/anova/synonyms';
import { synonyms as descriptivesCompareGroups } from '../descriptives/compare-groups/synonyms';
import { synonyms as descriptivesCorrelate } from '../descriptives/correlate/synonyms';
import { synonyms as descriptivesCrosstabs } from '../descriptives/crosstabs/synonyms';
import { synonyms as descriptivesDescribe } from '../descriptives/describe/synonyms';
import { synonyms as descriptivesFrequencies } from '../descriptives/frequencies/synonyms';
import { synonyms as descriptivesNormality } from '../descriptives/normality/synonyms';
import { synonyms as descriptivesRoc } from '../descriptives/roc/synonyms';
import { synonyms as evaluationAppraise } from '../evaluation/appraise/synonyms';
import { synonyms as evaluationComposite } from '../evaluation/composite/synonyms';
import { synonyms as evaluationCoupling } from '../evaluation/coupling/synonyms';
import { synonyms as evaluationInequality } from '../evaluation/inequality/synonyms';
import { synonyms as evaluationMoran } from '../evaluation/moran/synonyms';
import { synonyms as forecastingForecast } from '../forecasting/forecast/synonyms';
import { synonyms as forecastingPhaseSpace } from '../forecasting/phase-space/synonyms';
import { synonyms as forecastingResponse } from '../forecasting/response/synonyms';
import { synonyms as forecastingScenarios } from '../forecasting/scenarios/synonyms';
import { synonyms as forecastingStationarity } from '../forecasting/stationarity/synonyms';
import { synonyms as forecastingTrend } from '../forecasting/trend/synonyms';
import { synonyms as labsLinkDesign } from '../labs/link-design/synonyms';
import { synonyms as labsPendulum } from '../labs/pendulum/synonyms';
import { synonyms as labsSmithPid } from '../labs/smith-pid/synonyms';
import { synonyms as learnersAnfis } from '../learners/anfis/synonyms';
import { synonyms as learnersBagging } from '../learners/bagging/synonyms';
import { synonyms as learnersBoosting } from '../learners/boosting/synonyms';
import { synonyms as learnersClassic } from '../learners/classic/synonyms';
import { synonyms as learnersCompare } from '../learners/compare/synonyms';
import { synonyms as learnersElm } from '../learners/elm/synonyms';
import { synonyms as learnersForest } from '../learners/forest/synonyms';
import { synonyms as learnersHopfield } from '../learners/hopfield/synonyms';
import { synonyms as learnersNeighbours } from '../learners/neighbours/synonyms';
import { synonyms as learnersNetwork } from '../learners/network/synonyms';
import { synonyms as learnersProcess } from '../learners/process/synonyms';
import { synonyms as learnersRbf } from '../learners/rbf/synonyms';
import { synonyms as learnersSvm } from '../learners/svm/synonyms';
import { synonyms as learnersTree } from '../learners/tree/synonyms';
import { synonyms as questionnairesLikert } from '../questionnaires/likert/synonyms';
import { synonyms as questionnairesMultipleResponse } from '../questionnaires/multiple-response/synonyms';
import { synonyms as questionnairesReliability } from '../questionnaires/reliability/synonyms';
import { synonyms as recognitionCnn } from '../recognition/cnn/synonyms';
import { synonyms as recognitionGestures } from '../recognition/gestures/synonyms';
import { synonyms as recognitionImages } from '../recognition/images/synonyms';
import { synonyms as reductionAutoencoder } from '../reduction/autoencoder/synonyms';
import { synonyms as reductionConceptTree } from '../reduction/concept-tree/synonyms';
import { synonyms as reductionFactor } from '../reduction/factor/synonyms';
import { synonyms as reductionSelectInputs } from '../reduction/select-inputs/synonyms';
import { synonyms as regressionBlockwise } from '../regression/blockwise/synonyms';
import { synonyms as regressionDiscriminant } from '../regression/discriminant/synonyms';
import { synonyms as regressionLinear } from '../regression/linear/synonyms';
import { synonyms as regressionLogistic } from '../regression/logistic/synonyms';
import { synonyms as regressionMediation } from '../regression/mediation/synonyms';
import { synonyms as regressionModeration } from '../regression/moderation/synonyms';
import { synonyms as regressionPanel } from '../regression/panel/synonyms';
import { synonyms as regressionStaged } from '../regression/staged/synonyms';
import { synonyms as survivalSurvival } from '../survival/survival/synonyms';
import { synonyms as tablesModels } from '../tables/models/synonyms';
import { synonyms as tablesRegressions } from '../tables/regressions/synonyms';
import { synonyms as tablesTable } from '../tables/table/synonyms';
import { synonyms as tablesTableOne } from '../tables/table-one/synonyms';
import { synonyms as textDocuments } from '../text/documents/synonyms';
import { synonyms as transformsAggregate } from '../transforms/aggregate/synonyms';
import { synonyms as transformsAppend } from '../transforms/append/synonyms';
import { synonyms as transformsBin } from '../transforms/bin/synonyms';
import { synonyms as transformsCompute } from '../transforms/compute/synonyms';
import { synonyms as transformsContribution } from '../transforms/contribution/synonyms';
import { synonyms as transformsDeflate } from '../transforms/deflate/synonyms';
import { synonyms as transformsDuplicates } from '../transforms/duplicates/synonyms';
import { synonyms as transformsHierarchy } from '../transforms/hierarchy/synonyms';
import { synonyms as transformsImpute } from '../transforms/impute/synonyms';
import { synonyms as transformsJoin } from '../transforms/join/synonyms';
import { synonyms as transformsLong } from '../transforms/long/synonyms';
import { synonyms as transformsMatch } from '../transforms/match/synonyms';
import { synonyms as transformsOutliers } from '../transforms/outliers/synonyms';
import { synonyms as transformsPartition } from '../transforms/partition/synonyms';
import { synonyms as transformsRebase } from '../transforms/rebase/synonyms';
import { synonyms as transformsRecode } from '../transforms/recode/synonyms';
import { synonyms as transformsRegion } from '../transforms/region/synonyms';
import { synonyms as transformsRescale } from '../transforms/rescale/synonyms';
import { synonyms as transformsSelect } from '../transforms/select/synonyms';
import { synonyms as transformsSort } from '../transforms/sort/synonyms';
import { synonyms as transformsTranspose } from '../transforms/transpose/synonyms';
import { synonyms as transformsWide } from '../transforms/wide/synonyms';

export const synonymsById = {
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
