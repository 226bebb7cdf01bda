import { analysisRequests } from './analysis-requests';
import { boundaryRequests } from './boundary-requests';
import { chartRequests } from './chart-requests';
import { dataRequests } from './data-requests';
import { importRequests } from './import-requests';
import { modelRequests } from './model-requests';
import { projectRequests } from './project-requests';
import { recipeRequests } from './recipe-requests';
import { reportRequests } from './report-requests';

export const requests = {
  ...projectRequests,
  ...dataRequests,
  ...importRequests,
  ...analysisRequests,
  ...modelRequests,
  ...recipeRequests,
  ...chartRequests,
  ...boundaryRequests,
  ...reportRequests,
};

export type Requests = typeof requests;
export type RequestName = keyof Requests;
