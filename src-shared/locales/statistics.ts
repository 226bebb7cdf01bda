import { statisticsClassifiers } from './messages/statistics-classifiers';
import { statisticsReduction } from './messages/statistics-reduction';
import { statisticsRegression } from './messages/statistics-regression';
import { statisticsCommon } from './messages/statistics-common';
import { statisticsGroups } from './messages/statistics-groups';
import { statisticsTests } from './messages/statistics-tests';

export const statistics = {
  ...statisticsClassifiers,
  ...statisticsReduction,
  ...statisticsRegression,
  ...statisticsCommon,
  ...statisticsGroups,
  ...statisticsTests,
};
