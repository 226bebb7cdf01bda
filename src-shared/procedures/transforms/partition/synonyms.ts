import { called } from '@shared/help/synonym';

export const synonyms = [called('train-test split; random split', '划分训练集; 训练集测试集; 数据集划分; 随机分组')];
