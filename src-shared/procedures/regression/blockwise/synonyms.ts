import { called } from '@shared/help/synonym';

export const synonyms = [
  called('hierarchical regression; R squared change; incremental validity', '层次回归; 层级回归; 分块回归; R方变化'),
];
