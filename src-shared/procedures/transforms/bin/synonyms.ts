import { called } from '@shared/help/synonym';

export const synonyms = [called('discretise; discretize; intervals', '离散化; 分段; 分档; 等距分组; 等频分组')];
