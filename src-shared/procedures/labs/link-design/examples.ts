import type { GalleryExample } from '@shared/examples/example';

export const examples: GalleryExample[] = [
  { id: 'backbone', title: 'example.backbone', procedure: 'link-design', options: { nodes: 14, links: 40 } },
];
