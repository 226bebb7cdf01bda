import { statisticsAppraisal } from './messages/statistics-appraisal';
import { statisticsComposite } from './messages/statistics-composite';
import { statisticsClassifiers } from './messages/statistics-classifiers';
import { statisticsReduction } from './messages/statistics-reduction';
import { retiredRegression } from './messages/retired-regression';
import { statisticsInference } from './messages/statistics-inference';
import { statisticsRegression } from './messages/statistics-regression';
import { statisticsExamples } from './messages/statistics-examples';
import { statisticsFactors } from './messages/statistics-factors';
import { statisticsSelection } from './messages/statistics-selection';
import { statisticsCommon } from './messages/statistics-common';
import { statisticsGroups } from './messages/statistics-groups';
import { retiredTests } from './messages/retired-tests';
import { statisticsDependence } from './messages/statistics-dependence';
import { statisticsTests } from './messages/statistics-tests';

export const statistics = {
  ...statisticsClassifiers,
  ...statisticsReduction,
  ...statisticsRegression,
  ...statisticsInference,
  ...retiredRegression,
  ...statisticsFactors,
  ...statisticsSelection,
  ...statisticsAppraisal,
  ...statisticsComposite,
  ...statisticsCommon,
  ...statisticsExamples,
  ...statisticsGroups,
  ...statisticsTests,
  ...statisticsDependence,
  ...retiredTests,
};
