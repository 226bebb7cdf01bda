import { called } from '@shared/help/synonym';

export const synonyms = [called('network design; topology; backbone network', '网络规划; 拓扑设计; 骨干网; 链路选择')];
