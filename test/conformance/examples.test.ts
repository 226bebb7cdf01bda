import { examples } from '@shared/examples';
import { LANGUAGES } from '@shared/locales/text';
import { describe, test } from 'vitest';
import { expectPromiseKept } from '../support/worked-examples';

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(examples)('$id keeps its promise', (example) => expectPromiseKept(example, language));
});
