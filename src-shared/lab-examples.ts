import type { Example } from './examples';

/** They need no data. */
export const labExamples: Omit<Example, 'file'>[] = [
  { id: 'dosing', title: 'example.dosing', procedure: 'smith-pid', options: {} },
  { id: 'cart', title: 'example.cart', procedure: 'pendulum', options: {} },
  { id: 'backbone', title: 'example.backbone', procedure: 'link-design', options: { nodes: 14, links: 40 } },
];
