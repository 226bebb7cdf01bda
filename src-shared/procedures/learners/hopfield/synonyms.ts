import { called } from '@shared/help/synonym';

export const synonyms = [called('DHNN; associative memory', 'Hopfield神经网络; 离散Hopfield网络; 霍普菲尔德')];
