import { called } from '@shared/help/synonym';

export const synonyms = [called('functional data; curve classification', '过程神经元网络; 函数型数据; 曲线分类')];
