import type { Implementation } from '../procedure';

export const learnerImplementations: Record<string, () => Promise<Implementation>> = {
  anfis: () => import('./anfis'),
  bagging: () => import('./bagging'),
  classic: () => import('./classic'),
  compare: () => import('./compare'),
  forest: () => import('./forest'),
  hopfield: () => import('./hopfield'),
  neighbours: () => import('./neighbours'),
  rbf: () => import('./radial'),
  svm: () => import('./svm'),
  tree: () => import('./tree'),
  competitive: () => import('../clustering/competitive'),
  kmeans: () => import('../clustering/kmeans'),
  som: () => import('../clustering/som'),
};
