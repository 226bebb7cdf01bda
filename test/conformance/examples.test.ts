import { examples } from '@shared/examples';
import { test } from 'vitest';
import { expectPromiseKept } from '../support/worked-examples';

test.each(examples)('$id keeps its promise', (example) => expectPromiseKept(example));
