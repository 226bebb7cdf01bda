// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { references as clustering } from '../clustering/references';
import { references as descriptives } from '../descriptives/references';
import { references as evaluation } from '../evaluation/references';
import { references as forecasting } from '../forecasting/references';
import { references as labs } from '../labs/references';
import { references as learners } from '../learners/references';
import { references as recognition } from '../recognition/references';
import { references as reduction } from '../reduction/references';
import { references as regression } from '../regression/references';
import { references as survival } from '../survival/references';
import { references as text } from '../text/references';
import { references as clusteringHierarchical } from '../clustering/hierarchical/references';
import { references as descriptivesAnova } from '../descriptives/anova/references';
import { references as questionnairesReliability } from '../questionnaires/reliability/references';
import { references as regressionPanel } from '../regression/panel/references';

export const allReferences = {
  ...clustering,
  ...descriptives,
  ...evaluation,
  ...forecasting,
  ...labs,
  ...learners,
  ...recognition,
  ...reduction,
  ...regression,
  ...survival,
  ...text,
  ...clusteringHierarchical,
  ...descriptivesAnova,
  ...questionnairesReliability,
  ...regressionPanel,
};
