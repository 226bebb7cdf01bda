import type { GalleryExample } from '@shared/examples/example';

export const examples: GalleryExample[] = [{ id: 'cart', title: 'example.cart', procedure: 'pendulum', options: {} }];
