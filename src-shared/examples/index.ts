import { examplesById } from '../procedures/generated/examples';
import { inMenuOrder } from '../procedures/registry';
import type { Example, GalleryExample } from './example';

const all = inMenuOrder<GalleryExample[]>(examplesById).flatMap(([, own]) => own);

export const examples = all.filter((example): example is Example => example.file !== undefined);
/** They need no data. */
export const labExamples = all.filter(({ file }) => file === undefined);
