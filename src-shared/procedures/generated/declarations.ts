// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { competitive as clusteringCompetitive } from '../clustering/competitive/declaration';
import { hierarchical as clusteringHierarchical } from '../clustering/hierarchical/declaration';
import { kmeans as clusteringKmeans } from '../clustering/kmeans/declaration';
import { mixture as clusteringMixture } from '../clustering/mixture/declaration';
import { som as clusteringSom } from '../clustering/som/declaration';
import { anova as descriptivesAnova } from '../descriptives/anova/declaration';
import { compareGroups as descriptivesCompareGroups } from '../descriptives/compare-groups/declaration';
import { correlate as descriptivesCorrelate } from '../descriptives/correlate/declaration';
import { crosstabs as descriptivesCrosstabs } from '../descriptives/crosstabs/declaration';
import { describe as descriptivesDescribe } from '../descriptives/describe/declaration';
import { frequencies as descriptivesFrequencies } from '../descriptives/frequencies/declaration';
import { normality as descriptivesNormality } from '../descriptives/normality/declaration';
import { roc as descriptivesRoc } from '../descriptives/roc/declaration';
import { appraise as evaluationAppraise } from '../evaluation/appraise/declaration';
import { composite as evaluationComposite } from '../evaluation/composite/declaration';
import { coupling as evaluationCoupling } from '../evaluation/coupling/declaration';
import { inequality as evaluationInequality } from '../evaluation/inequality/declaration';
import { moran as evaluationMoran } from '../evaluation/moran/declaration';
import { forecast as forecastingForecast } from '../forecasting/forecast/declaration';
import { phaseSpace as forecastingPhaseSpace } from '../forecasting/phase-space/declaration';
import { response as forecastingResponse } from '../forecasting/response/declaration';
import { scenarios as forecastingScenarios } from '../forecasting/scenarios/declaration';
import { stationarity as forecastingStationarity } from '../forecasting/stationarity/declaration';
import { trend as forecastingTrend } from '../forecasting/trend/declaration';
import { linkDesign as labsLinkDesign } from '../labs/link-design/declaration';
import { pendulum as labsPendulum } from '../labs/pendulum/declaration';
import { smithPid as labsSmithPid } from '../labs/smith-pid/declaration';
import { anfis as learnersAnfis } from '../learners/anfis/declaration';
import { bagging as learnersBagging } from '../learners/bagging/declaration';
import { boosting as learnersBoosting } from '../learners/boosting/declaration';
import { classic as learnersClassic } from '../learners/classic/declaration';
import { compare as learnersCompare } from '../learners/compare/declaration';
import { elm as learnersElm } from '../learners/elm/declaration';
import { forest as learnersForest } from '../learners/forest/declaration';
import { hopfield as learnersHopfield } from '../learners/hopfield/declaration';
import { neighbours as learnersNeighbours } from '../learners/neighbours/declaration';
import { network as learnersNetwork } from '../learners/network/declaration';
import { processNetwork as learnersProcess } from '../learners/process/declaration';
import { radial as learnersRbf } from '../learners/rbf/declaration';
import { svm as learnersSvm } from '../learners/svm/declaration';
import { tree as learnersTree } from '../learners/tree/declaration';
import { likert as questionnairesLikert } from '../questionnaires/likert/declaration';
import { multipleResponse as questionnairesMultipleResponse } from '../questionnaires/multiple-response/declaration';
import { reliability as questionnairesReliability } from '../questionnaires/reliability/declaration';
import { cnn as recognitionCnn } from '../recognition/cnn/declaration';
import { gestures as recognitionGestures } from '../recognition/gestures/declaration';
import { images as recognitionImages } from '../recognition/images/declaration';
import { autoencoder as reductionAutoencoder } from '../reduction/autoencoder/declaration';
import { conceptTree as reductionConceptTree } from '../reduction/concept-tree/declaration';
import { factor as reductionFactor } from '../reduction/factor/declaration';
import { selectInputs as reductionSelectInputs } from '../reduction/select-inputs/declaration';
import { blockwise as regressionBlockwise } from '../regression/blockwise/declaration';
import { discriminant as regressionDiscriminant } from '../regression/discriminant/declaration';
import { linear as regressionLinear } from '../regression/linear/declaration';
import { logistic as regressionLogistic } from '../regression/logistic/declaration';
import { mediation as regressionMediation } from '../regression/mediation/declaration';
import { moderation as regressionModeration } from '../regression/moderation/declaration';
import { panel as regressionPanel } from '../regression/panel/declaration';
import { staged as regressionStaged } from '../regression/staged/declaration';
import { survival as survivalSurvival } from '../survival/survival/declaration';
import { models as tablesModels } from '../tables/models/declaration';
import { regressions as tablesRegressions } from '../tables/regressions/declaration';
import { table as tablesTable } from '../tables/table/declaration';
import { tableOne as tablesTableOne } from '../tables/table-one/declaration';
import { documents as textDocuments } from '../text/documents/declaration';
import { aggregate as transformsAggregate } from '../transforms/aggregate/declaration';
import { append as transformsAppend } from '../transforms/append/declaration';
import { bin as transformsBin } from '../transforms/bin/declaration';
import { compute as transformsCompute } from '../transforms/compute/declaration';
import { contribution as transformsContribution } from '../transforms/contribution/declaration';
import { deflate as transformsDeflate } from '../transforms/deflate/declaration';
import { duplicates as transformsDuplicates } from '../transforms/duplicates/declaration';
import { hierarchy as transformsHierarchy } from '../transforms/hierarchy/declaration';
import { impute as transformsImpute } from '../transforms/impute/declaration';
import { join as transformsJoin } from '../transforms/join/declaration';
import { long as transformsLong } from '../transforms/long/declaration';
import { match as transformsMatch } from '../transforms/match/declaration';
import { outliers as transformsOutliers } from '../transforms/outliers/declaration';
import { partition as transformsPartition } from '../transforms/partition/declaration';
import { rebase as transformsRebase } from '../transforms/rebase/declaration';
import { recode as transformsRecode } from '../transforms/recode/declaration';
import { region as transformsRegion } from '../transforms/region/declaration';
import { rescale as transformsRescale } from '../transforms/rescale/declaration';
import { select as transformsSelect } from '../transforms/select/declaration';
import { sort as transformsSort } from '../transforms/sort/declaration';
import { transpose as transformsTranspose } from '../transforms/transpose/declaration';
import { wide as transformsWide } from '../transforms/wide/declaration';

export const declarationsById = {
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
