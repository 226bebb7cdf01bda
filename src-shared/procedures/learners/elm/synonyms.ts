import { called } from '@shared/help/synonym';

export const synonyms = [called('ELM; KELM; kernel ridge regression; PSO-ELM', '核极限学习机; 超限学习机')];
