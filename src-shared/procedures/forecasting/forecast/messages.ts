import { arima } from './messages/arima';
import { examples } from './messages/examples';
import { grey } from './messages/grey';
import { greyVariants } from './messages/grey-variants';
import { options } from './messages/options';
import { pretrained } from './messages/pretrained';
import { results } from './messages/results';
import { writeUp } from './messages/write-up';

export const messages = {
  ...options,
  ...results,
  ...writeUp,
  ...pretrained,
  ...arima,
  ...grey,
  ...greyVariants,
  ...examples,
};
