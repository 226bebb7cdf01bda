import { called } from '@shared/help/synonym';

export const synonyms = [called('two-stage model; stacking; early warning', '两阶段模型; 多阶段模型; 财务预警')];
