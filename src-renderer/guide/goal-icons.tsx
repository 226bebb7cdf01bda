import {
  ArrowTrendingLinesRegular,
  BroomRegular,
  BubbleMultipleRegular,
  CalculatorRegular,
  ClipboardTaskListLtrRegular,
  DataHistogramRegular,
  DataPieRegular,
  DataScatterRegular,
  DataWhiskerRegular,
  DocumentTextRegular,
  MapRegular,
  StethoscopeRegular,
  TableMultipleRegular,
  TrophyRegular,
} from '@fluentui/react-icons';
import type { GoalName } from '@shared/guide/goal-names';
import type { ReactElement } from 'react';

export const GOAL_ICONS: Record<GoalName, ReactElement> = {
  forecast: <ArrowTrendingLinesRegular />,
  predict: <CalculatorRegular />,
  classify: <StethoscopeRegular />,
  rank: <TrophyRegular />,
  regional: <MapRegular />,
  questionnaire: <ClipboardTaskListLtrRegular />,
  compare: <DataWhiskerRegular />,
  relate: <DataScatterRegular />,
  cluster: <BubbleMultipleRegular />,
  summarise: <DataHistogramRegular />,
  clean: <BroomRegular />,
  combine: <TableMultipleRegular />,
  chart: <DataPieRegular />,
  report: <DocumentTextRegular />,
};
