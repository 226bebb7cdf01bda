import { called } from '@shared/help/synonym';

export const synonyms = [called('SVM; SVR; SVC; support vector regression', '支持向量回归; 支撑向量机')];
