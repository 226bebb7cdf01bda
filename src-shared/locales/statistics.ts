import { statisticsCommon } from './messages/statistics-common';
import { statisticsGroups } from './messages/statistics-groups';
import { statisticsTests } from './messages/statistics-tests';

export const statistics = {
  ...statisticsCommon,
  ...statisticsGroups,
  ...statisticsTests,
};
