import { called } from '@shared/help/synonym';

export const synonyms = [
  called('coupling coordination degree; CCD; coordinated development', '耦合度; 协调度; 耦合协调模型; 协调发展'),
];
