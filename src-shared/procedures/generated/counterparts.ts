// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { counterparts as clusteringCompetitive } from '../clustering/competitive/counterparts';
import { counterparts as clusteringHierarchical } from '../clustering/hierarchical/counterparts';
import { counterparts as clusteringKmeans } from '../clustering/kmeans/counterparts';
import { counterparts as clusteringMixture } from '../clustering/mixture/counterparts';
import { counterparts as clusteringSom } from '../clustering/som/counterparts';
import { counterparts as descriptivesAnova } from '../descriptives/anova/counterparts';
import { counterparts as descriptivesCompareGroups } from '../descriptives/compare-groups/counterparts';
import { counterparts as descriptivesCorrelate } from '../descriptives/correlate/counterparts';
import { counterparts as descriptivesCrosstabs } from '../descriptives/crosstabs/counterparts';
import { counterparts as descriptivesDescribe } from '../descriptives/describe/counterparts';
import { counterparts as descriptivesFrequencies } from '../descriptives/frequencies/counterparts';
import { counterparts as descriptivesNormality } from '../descriptives/normality/counterparts';
import { counterparts as descriptivesRoc } from '../descriptives/roc/counterparts';
import { counterparts as evaluationAppraise } from '../evaluation/appraise/counterparts';
import { counterparts as forecastingForecast } from '../forecasting/forecast/counterparts';
import { counterparts as forecastingPhaseSpace } from '../forecasting/phase-space/counterparts';
import { counterparts as forecastingResponse } from '../forecasting/response/counterparts';
import { counterparts as forecastingStationarity } from '../forecasting/stationarity/counterparts';
import { counterparts as learnersAnfis } from '../learners/anfis/counterparts';
import { counterparts as learnersBagging } from '../learners/bagging/counterparts';
import { counterparts as learnersBoosting } from '../learners/boosting/counterparts';
import { counterparts as learnersClassic } from '../learners/classic/counterparts';
import { counterparts as learnersCompare } from '../learners/compare/counterparts';
import { counterparts as learnersForest } from '../learners/forest/counterparts';
import { counterparts as learnersHopfield } from '../learners/hopfield/counterparts';
import { counterparts as learnersNeighbours } from '../learners/neighbours/counterparts';
import { counterparts as learnersNetwork } from '../learners/network/counterparts';
import { counterparts as learnersRbf } from '../learners/rbf/counterparts';
import { counterparts as learnersSvm } from '../learners/svm/counterparts';
import { counterparts as learnersTree } from '../learners/tree/counterparts';
import { counterparts as questionnairesMultipleResponse } from '../questionnaires/multiple-response/counterparts';
import { counterparts as questionnairesReliability } from '../questionnaires/reliability/counterparts';
import { counterparts as recognitionCnn } from '../recognition/cnn/counterparts';
import { counterparts as recognitionImages } from '../recognition/images/counterparts';
import { counterparts as reductionAutoencoder } from '../reduction/autoencoder/counterparts';
import { counterparts as reductionFactor } from '../reduction/factor/counterparts';
import { counterparts as reductionSelectInputs } from '../reduction/select-inputs/counterparts';
import { counterparts as regressionBlockwise } from '../regression/blockwise/counterparts';
import { counterparts as regressionDiscriminant } from '../regression/discriminant/counterparts';
import { counterparts as regressionLinear } from '../regression/linear/counterparts';
import { counterparts as regressionLogistic } from '../regression/logistic/counterparts';
import { counterparts as regressionMediation } from '../regression/mediation/counterparts';
import { counterparts as regressionModeration } from '../regression/moderation/counterparts';
import { counterparts as survivalSurvival } from '../survival/survival/counterparts';
import { counterparts as tablesTable } from '../tables/table/counterparts';
import { counterparts as tablesTableOne } from '../tables/table-one/counterparts';
import { counterparts as textDocuments } from '../text/documents/counterparts';
import { counterparts as transformsAggregate } from '../transforms/aggregate/counterparts';
import { counterparts as transformsAppend } from '../transforms/append/counterparts';
import { counterparts as transformsBin } from '../transforms/bin/counterparts';
import { counterparts as transformsCompute } from '../transforms/compute/counterparts';
import { counterparts as transformsDuplicates } from '../transforms/duplicates/counterparts';
import { counterparts as transformsImpute } from '../transforms/impute/counterparts';
import { counterparts as transformsJoin } from '../transforms/join/counterparts';
import { counterparts as transformsLong } from '../transforms/long/counterparts';
import { counterparts as transformsMatch } from '../transforms/match/counterparts';
import { counterparts as transformsOutliers } from '../transforms/outliers/counterparts';
import { counterparts as transformsPartition } from '../transforms/partition/counterparts';
import { counterparts as transformsRecode } from '../transforms/recode/counterparts';
import { counterparts as transformsRescale } from '../transforms/rescale/counterparts';
import { counterparts as transformsSelect } from '../transforms/select/counterparts';
import { counterparts as transformsSort } from '../transforms/sort/counterparts';
import { counterparts as transformsTranspose } from '../transforms/transpose/counterparts';
import { counterparts as transformsWide } from '../transforms/wide/counterparts';

export const counterpartsById = {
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
  'forecast': forecastingForecast,
  'phase-space': forecastingPhaseSpace,
  'response': forecastingResponse,
  'stationarity': forecastingStationarity,
  'anfis': learnersAnfis,
  'bagging': learnersBagging,
  'boosting': learnersBoosting,
  'classic': learnersClassic,
  'compare': learnersCompare,
  'forest': learnersForest,
  'hopfield': learnersHopfield,
  'neighbours': learnersNeighbours,
  'network': learnersNetwork,
  'rbf': learnersRbf,
  'svm': learnersSvm,
  'tree': learnersTree,
  'multiple-response': questionnairesMultipleResponse,
  'reliability': questionnairesReliability,
  'cnn': recognitionCnn,
  'images': recognitionImages,
  'autoencoder': reductionAutoencoder,
  'factor': reductionFactor,
  'select-inputs': reductionSelectInputs,
  'blockwise': regressionBlockwise,
  'discriminant': regressionDiscriminant,
  'linear': regressionLinear,
  'logistic': regressionLogistic,
  'mediation': regressionMediation,
  'moderation': regressionModeration,
  'survival': survivalSurvival,
  'table': tablesTable,
  'table-one': tablesTableOne,
  'documents': textDocuments,
  'aggregate': transformsAggregate,
  'append': transformsAppend,
  'bin': transformsBin,
  'compute': transformsCompute,
  'duplicates': transformsDuplicates,
  'impute': transformsImpute,
  'join': transformsJoin,
  'long': transformsLong,
  'match': transformsMatch,
  'outliers': transformsOutliers,
  'partition': transformsPartition,
  'recode': transformsRecode,
  'rescale': transformsRescale,
  'select': transformsSelect,
  'sort': transformsSort,
  'transpose': transformsTranspose,
  'wide': transformsWide,
};
