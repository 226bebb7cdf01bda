import { cli } from './messages/cli';
import { common } from './messages/common';
import { describe } from './messages/describe';
import { examples } from './messages/examples';
import { formulas } from './messages/formulas';
import { formats } from './messages/formats';
import { modelReport } from './messages/model-report';
import { modelling } from './messages/modelling';
import { modellingOptions } from './messages/modelling-options';
import { network } from './messages/network';
import { options } from './messages/options';

/** Stored results hold these keys, so a key that a result can contain is never renamed or removed. */
export const catalogue = {
  ...cli,
  ...common,
  ...describe,
  ...examples,
  ...formulas,
  ...formats,
  ...modelReport,
  ...modelling,
  ...modellingOptions,
  ...network,
  ...options,
};

export type MessageKey = keyof typeof catalogue;

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(catalogue, key);
}
