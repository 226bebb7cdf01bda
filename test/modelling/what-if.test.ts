import { whatIf } from '@main/modelling/what-if';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { paragraph } from '@shared/locales/translate';
import { expect, test } from 'vitest';
import { simulate } from '../support/modelling';

test('the cut-off is named when it, and not the likeliest class, decides', async () => {
  const table = simulate(300, 1, ([x], noise) => (x + noise > 0 ? 'bad' : 'good'));
  const options = { target: ['y'], positive: 'bad', cutoff: 0.07 };
  const { model } = await runProcedure({ procedure: 'logistic', table, options }, silentContext);
  const notesAt = (x: string) => paragraph(whatIf(model.content, [x])[0].notes ?? [], 'en');
  expect(notesAt('-0.3')).toContain('“bad” from a probability of 7%');
  expect(notesAt('0.8')).toBe('');
});
