import { called } from '@shared/help/synonym';

export const synonyms = [
  called('competitive learning; winner takes all', '竞争学习; 竞争神经网络'),
  called('adaptive resonance theory', '自适应共振', { method: 'art' }),
];
