import { general } from './messages/general';
import { judgements } from './messages/judgements';
import { scoring } from './messages/scoring';

export const messages = { ...general, ...scoring, ...judgements };
