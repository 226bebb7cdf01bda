import { examples } from './messages/examples';
import { grey } from './messages/grey';
import { options } from './messages/options';
import { results } from './messages/results';
import { writeUp } from './messages/write-up';

export const messages = { ...options, ...results, ...writeUp, ...grey, ...examples };
