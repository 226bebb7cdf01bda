import { called } from '@shared/help/synonym';

export const synonyms = [
  called('Gaussian mixture; GMM; EM algorithm; latent profile', '高斯混合; 混合正态分布; EM算法; 潜在剖面'),
];
