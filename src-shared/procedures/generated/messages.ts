// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { messages as generalAddedColumns } from '../../locales/messages/added-columns';
import { messages as generalChartBuilder } from '../../locales/messages/chart-builder';
import { messages as generalChartEditor } from '../../locales/messages/chart-editor';
import { messages as generalCli } from '../../locales/messages/cli';
import { messages as generalCommon } from '../../locales/messages/common';
import { messages as generalEditions } from '../../locales/messages/editions';
import { messages as generalEditor } from '../../locales/messages/editor';
import { messages as generalExamples } from '../../locales/messages/examples';
import { messages as generalExplanations } from '../../locales/messages/explanations';
import { messages as generalFormats } from '../../locales/messages/formats';
import { messages as generalFormulas } from '../../locales/messages/formulas';
import { messages as generalGuide } from '../../locales/messages/guide';
import { messages as generalHelp } from '../../locales/messages/help';
import { messages as generalImportDialog } from '../../locales/messages/import-dialog';
import { messages as generalInputReduction } from '../../locales/messages/input-reduction';
import { messages as generalLayers } from '../../locales/messages/layers';
import { messages as generalLearnerSettings } from '../../locales/messages/learner-settings';
import { messages as generalLearners } from '../../locales/messages/learners';
import { messages as generalMaps } from '../../locales/messages/maps';
import { messages as generalModelExport } from '../../locales/messages/model-export';
import { messages as generalModelReport } from '../../locales/messages/model-report';
import { messages as generalModelTerms } from '../../locales/messages/model-terms';
import { messages as generalModelling } from '../../locales/messages/modelling';
import { messages as generalModellingOptions } from '../../locales/messages/modelling-options';
import { messages as generalOptions } from '../../locales/messages/options';
import { messages as generalPictures } from '../../locales/messages/pictures';
import { messages as generalProject } from '../../locales/messages/project';
import { messages as generalRecipes } from '../../locales/messages/recipes';
import { messages as generalRecurrent } from '../../locales/messages/recurrent';
import { messages as generalRefresh } from '../../locales/messages/refresh';
import { messages as generalReport } from '../../locales/messages/report';
import { messages as generalReportEditor } from '../../locales/messages/report-editor';
import { messages as generalReportExamples } from '../../locales/messages/report-examples';
import { messages as generalShapley } from '../../locales/messages/shapley';
import { messages as generalShell } from '../../locales/messages/shell';
import { messages as generalStata } from '../../locales/messages/stata';
import { messages as generalStatistics } from '../../locales/messages/statistics';
import { messages as generalStructure } from '../../locales/messages/structure';
import { messages as generalTemplates } from '../../locales/messages/templates';
import { messages as generalViewer } from '../../locales/messages/viewer';
import { messages as generalWizard } from '../../locales/messages/wizard';
import { messages as generalWriteUp } from '../../locales/messages/write-up';
import { messages as clustering } from '../clustering/messages';
import { messages as evaluation } from '../evaluation/messages';
import { messages as forecasting } from '../forecasting/messages';
import { messages as labs } from '../labs/messages';
import { messages as learners } from '../learners/messages';
import { messages as questionnaires } from '../questionnaires/messages';
import { messages as recognition } from '../recognition/messages';
import { messages as reduction } from '../reduction/messages';
import { messages as regression } from '../regression/messages';
import { messages as tables } from '../tables/messages';
import { messages as transforms } from '../transforms/messages';
import { messages as clusteringCompetitive } from '../clustering/competitive/messages';
import { messages as clusteringHierarchical } from '../clustering/hierarchical/messages';
import { messages as clusteringKmeans } from '../clustering/kmeans/messages';
import { messages as clusteringMixture } from '../clustering/mixture/messages';
import { messages as clusteringSom } from '../clustering/som/messages';
import { messages as descriptivesAnova } from '../descriptives/anova/messages';
import { messages as descriptivesCompareGroups } from '../descriptives/compare-groups/messages';
import { messages as descriptivesCorrelate } from '../descriptives/correlate/messages';
import { messages as descriptivesCrosstabs } from '../descriptives/crosstabs/messages';
import { messages as descriptivesDescribe } from '../descriptives/describe/messages';
import { messages as descriptivesFrequencies } from '../descriptives/frequencies/messages';
import { messages as descriptivesNormality } from '../descriptives/normality/messages';
import { messages as descriptivesRoc } from '../descriptives/roc/messages';
import { messages as evaluationAppraise } from '../evaluation/appraise/messages';
import { messages as evaluationComposite } from '../evaluation/composite/messages';
import { messages as evaluationCoupling } from '../evaluation/coupling/messages';
import { messages as evaluationInequality } from '../evaluation/inequality/messages';
import { messages as evaluationMoran } from '../evaluation/moran/messages';
import { messages as forecastingForecast } from '../forecasting/forecast/messages';
import { messages as forecastingPhaseSpace } from '../forecasting/phase-space/messages';
import { messages as forecastingResponse } from '../forecasting/response/messages';
import { messages as forecastingScenarios } from '../forecasting/scenarios/messages';
import { messages as forecastingStationarity } from '../forecasting/stationarity/messages';
import { messages as forecastingTrend } from '../forecasting/trend/messages';
import { messages as labsLinkDesign } from '../labs/link-design/messages';
import { messages as labsPendulum } from '../labs/pendulum/messages';
import { messages as labsSmithPid } from '../labs/smith-pid/messages';
import { messages as learnersAnfis } from '../learners/anfis/messages';
import { messages as learnersBagging } from '../learners/bagging/messages';
import { messages as learnersBoosting } from '../learners/boosting/messages';
import { messages as learnersClassic } from '../learners/classic/messages';
import { messages as learnersCompare } from '../learners/compare/messages';
import { messages as learnersElm } from '../learners/elm/messages';
import { messages as learnersForest } from '../learners/forest/messages';
import { messages as learnersHopfield } from '../learners/hopfield/messages';
import { messages as learnersNeighbours } from '../learners/neighbours/messages';
import { messages as learnersNetwork } from '../learners/network/messages';
import { messages as learnersProcess } from '../learners/process/messages';
import { messages as learnersRbf } from '../learners/rbf/messages';
import { messages as learnersSvm } from '../learners/svm/messages';
import { messages as learnersTree } from '../learners/tree/messages';
import { messages as questionnairesLikert } from '../questionnaires/likert/messages';
import { messages as questionnairesMultipleResponse } from '../questionnaires/multiple-response/messages';
import { messages as questionnairesReliability } from '../questionnaires/reliability/messages';
import { messages as recognitionCnn } from '../recognition/cnn/messages';
import { messages as recognitionGestures } from '../recognition/gestures/messages';
import { messages as recognitionImages } from '../recognition/images/messages';
import { messages as reductionAutoencoder } from '../reduction/autoencoder/messages';
import { messages as reductionConceptTree } from '../reduction/concept-tree/messages';
import { messages as reductionFactor } from '../reduction/factor/messages';
import { messages as reductionSelectInputs } from '../reduction/select-inputs/messages';
import { messages as regressionBlockwise } from '../regression/blockwise/messages';
import { messages as regressionDiscriminant } from '../regression/discriminant/messages';
import { messages as regressionLinear } from '../regression/linear/messages';
import { messages as regressionLogistic } from '../regression/logistic/messages';
import { messages as regressionMediation } from '../regression/mediation/messages';
import { messages as regressionModeration } from '../regression/moderation/messages';
import { messages as regressionPanel } from '../regression/panel/messages';
import { messages as regressionStaged } from '../regression/staged/messages';
import { messages as survivalSurvival } from '../survival/survival/messages';
import { messages as tablesModels } from '../tables/models/messages';
import { messages as tablesRegressions } from '../tables/regressions/messages';
import { messages as tablesTable } from '../tables/table/messages';
import { messages as tablesTableOne } from '../tables/table-one/messages';
import { messages as textDocuments } from '../text/documents/messages';
import { messages as transformsAggregate } from '../transforms/aggregate/messages';
import { messages as transformsAppend } from '../transforms/append/messages';
import { messages as transformsBin } from '../transforms/bin/messages';
import { messages as transformsCompute } from '../transforms/compute/messages';
import { messages as transformsContribution } from '../transforms/contribution/messages';
import { messages as transformsDeflate } from '../transforms/deflate/messages';
import { messages as transformsDuplicates } from '../transforms/duplicates/messages';
import { messages as transformsHierarchy } from '../transforms/hierarchy/messages';
import { messages as transformsImpute } from '../transforms/impute/messages';
import { messages as transformsJoin } from '../transforms/join/messages';
import { messages as transformsLong } from '../transforms/long/messages';
import { messages as transformsMatch } from '../transforms/match/messages';
import { messages as transformsOutliers } from '../transforms/outliers/messages';
import { messages as transformsPartition } from '../transforms/partition/messages';
import { messages as transformsRebase } from '../transforms/rebase/messages';
import { messages as transformsRecode } from '../transforms/recode/messages';
import { messages as transformsRegion } from '../transforms/region/messages';
import { messages as transformsRescale } from '../transforms/rescale/messages';
import { messages as transformsSelect } from '../transforms/select/messages';
import { messages as transformsSort } from '../transforms/sort/messages';
import { messages as transformsTranspose } from '../transforms/transpose/messages';
import { messages as transformsWide } from '../transforms/wide/messages';

export const allMessages = {
  ...generalAddedColumns,
  ...generalChartBuilder,
  ...generalChartEditor,
  ...generalCli,
  ...generalCommon,
  ...generalEditions,
  ...generalEditor,
  ...generalExamples,
  ...generalExplanations,
  ...generalFormats,
  ...generalFormulas,
  ...generalGuide,
  ...generalHelp,
  ...generalImportDialog,
  ...generalInputReduction,
  ...generalLayers,
  ...generalLearnerSettings,
  ...generalLearners,
  ...generalMaps,
  ...generalModelExport,
  ...generalModelReport,
  ...generalModelTerms,
  ...generalModelling,
  ...generalModellingOptions,
  ...generalOptions,
  ...generalPictures,
  ...generalProject,
  ...generalRecipes,
  ...generalRecurrent,
  ...generalRefresh,
  ...generalReport,
  ...generalReportEditor,
  ...generalReportExamples,
  ...generalShapley,
  ...generalShell,
  ...generalStata,
  ...generalStatistics,
  ...generalStructure,
  ...generalTemplates,
  ...generalViewer,
  ...generalWizard,
  ...generalWriteUp,
  ...clustering,
  ...evaluation,
  ...forecasting,
  ...labs,
  ...learners,
  ...questionnaires,
  ...recognition,
  ...reduction,
  ...regression,
  ...tables,
  ...transforms,
  ...clusteringCompetitive,
  ...clusteringHierarchical,
  ...clusteringKmeans,
  ...clusteringMixture,
  ...clusteringSom,
  ...descriptivesAnova,
  ...descriptivesCompareGroups,
  ...descriptivesCorrelate,
  ...descriptivesCrosstabs,
  ...descriptivesDescribe,
  ...descriptivesFrequencies,
  ...descriptivesNormality,
  ...descriptivesRoc,
  ...evaluationAppraise,
  ...evaluationComposite,
  ...evaluationCoupling,
  ...evaluationInequality,
  ...evaluationMoran,
  ...forecastingForecast,
  ...forecastingPhaseSpace,
  ...forecastingResponse,
  ...forecastingScenarios,
  ...forecastingStationarity,
  ...forecastingTrend,
  ...labsLinkDesign,
  ...labsPendulum,
  ...labsSmithPid,
  ...learnersAnfis,
  ...learnersBagging,
  ...learnersBoosting,
  ...learnersClassic,
  ...learnersCompare,
  ...learnersElm,
  ...learnersForest,
  ...learnersHopfield,
  ...learnersNeighbours,
  ...learnersNetwork,
  ...learnersProcess,
  ...learnersRbf,
  ...learnersSvm,
  ...learnersTree,
  ...questionnairesLikert,
  ...questionnairesMultipleResponse,
  ...questionnairesReliability,
  ...recognitionCnn,
  ...recognitionGestures,
  ...recognitionImages,
  ...reductionAutoencoder,
  ...reductionConceptTree,
  ...reductionFactor,
  ...reductionSelectInputs,
  ...regressionBlockwise,
  ...regressionDiscriminant,
  ...regressionLinear,
  ...regressionLogistic,
  ...regressionMediation,
  ...regressionModeration,
  ...regressionPanel,
  ...regressionStaged,
  ...survivalSurvival,
  ...tablesModels,
  ...tablesRegressions,
  ...tablesTable,
  ...tablesTableOne,
  ...textDocuments,
  ...transformsAggregate,
  ...transformsAppend,
  ...transformsBin,
  ...transformsCompute,
  ...transformsContribution,
  ...transformsDeflate,
  ...transformsDuplicates,
  ...transformsHierarchy,
  ...transformsImpute,
  ...transformsJoin,
  ...transformsLong,
  ...transformsMatch,
  ...transformsOutliers,
  ...transformsPartition,
  ...transformsRebase,
  ...transformsRecode,
  ...transformsRegion,
  ...transformsRescale,
  ...transformsSelect,
  ...transformsSort,
  ...transformsTranspose,
  ...transformsWide,
};
