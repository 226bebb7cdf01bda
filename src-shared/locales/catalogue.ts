import { chartBuilder } from './messages/chart-builder';
import { chartEditor } from './messages/chart-editor';
import { refresh } from './messages/refresh';
import { report } from './messages/report';
import { cli } from './messages/cli';
import { common } from './messages/common';
import { convolution } from './messages/convolution';
import { describe } from './messages/describe';
import { documents } from './messages/documents';
import { editor } from './messages/editor';
import { examples } from './messages/examples';
import { forecast } from './messages/forecast';
import { formats } from './messages/formats';
import { guide } from './messages/guide';
import { help } from './messages/help';
import { importDialog } from './messages/import-dialog';
import { formulas } from './messages/formulas';
import { clustering } from './messages/clustering';
import { kernelsAndTrees } from './messages/kernels-and-trees';
import { learnerSettings } from './messages/learner-settings';
import { otherNetworks } from './messages/other-networks';
import { learnerExamples } from './messages/learner-examples';
import { learners } from './messages/learners';
import { labs } from './messages/labs';
import { modelExport } from './messages/model-export';
import { explanations } from './messages/explanations';
import { modelReport } from './messages/model-report';
import { modelling } from './messages/modelling';
import { modellingOptions } from './messages/modelling-options';
import { network } from './messages/network';
import { options } from './messages/options';
import { phaseSpace } from './messages/phase-space';
import { pictures } from './messages/pictures';
import { project } from './messages/project';
import { recipes } from './messages/recipes';
import { recognition } from './messages/recognition';
import { response } from './messages/response';
import { retiredModelling } from './messages/retired-modelling';
import { shell } from './messages/shell';
import { structure } from './messages/structure';
import { retiredMethods } from './messages/retired-methods';
import { survival } from './messages/survival';
import { survivalAndTextExamples } from './messages/survival-and-text-examples';
import { survivalResults } from './messages/survival-results';
import { transformColumns } from './messages/transform-columns';
import { transformRows } from './messages/transform-rows';
import { transformTables } from './messages/transform-tables';
import { viewer } from './messages/viewer';
import { wizard } from './messages/wizard';
import { writeUp } from './messages/write-up';
import { writeUpSeries } from './messages/write-up-series';
import { writeUpTransforms } from './messages/write-up-transforms';
import { statistics } from './statistics';

/** Stored results hold these keys, so a key that a result can contain is never renamed or removed. */
export const catalogue = {
  ...chartBuilder,
  ...chartEditor,
  ...report,
  ...cli,
  ...common,
  ...convolution,
  ...describe,
  ...documents,
  ...editor,
  ...examples,
  ...forecast,
  ...formats,
  ...guide,
  ...help,
  ...importDialog,
  ...formulas,
  ...learners,
  ...learnerExamples,
  ...learnerSettings,
  ...kernelsAndTrees,
  ...otherNetworks,
  ...clustering,
  ...labs,
  ...modelExport,
  ...explanations,
  ...modelReport,
  ...modelling,
  ...modellingOptions,
  ...network,
  ...options,
  ...phaseSpace,
  ...pictures,
  ...project,
  ...recipes,
  ...recognition,
  ...refresh,
  ...response,
  ...retiredModelling,
  ...shell,
  ...statistics,
  ...structure,
  ...retiredMethods,
  ...survival,
  ...survivalAndTextExamples,
  ...survivalResults,
  ...transformColumns,
  ...transformRows,
  ...transformTables,
  ...viewer,
  ...wizard,
  ...writeUp,
  ...writeUpSeries,
  ...writeUpTransforms,
};

export type MessageKey = keyof typeof catalogue;

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(catalogue, key);
}
