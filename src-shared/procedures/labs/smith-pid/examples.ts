import type { GalleryExample } from '@shared/examples/example';

export const examples: GalleryExample[] = [
  { id: 'dosing', title: 'example.dosing', procedure: 'smith-pid', options: {} },
];
