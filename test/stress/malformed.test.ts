import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@main/core/random';
import { wordBytes } from '@main/formats/report/word';
import { readTemplate } from '@main/formats/report/word-template';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { examples } from '../support/cli';
import {
  fixtures,
  expectSpoiltModelHandled,
  expectSpoiltProjectHandled,
  expectSpoiltRecipeHandled,
} from '../support/malformed';
import { anyOf, garbled } from '../support/mutation';
import { scratchFile } from '../support/scratch';
import { toFailure } from '@shared/errors';

test.each(fixtures('.almanac'))('project %s, spoilt, is refused or usable', (file) =>
  expectSpoiltProjectHandled(file, 400),
);
test.each(fixtures('.yaml'))('recipe %s, spoilt, is refused or runs', (file) => expectSpoiltRecipeHandled(file, 1000));
test.each(fixtures('.json'))('model %s, spoilt, is refused or predicts', (file) => expectSpoiltModelHandled(file, 250));

test('a Word template, spoilt, is refused or takes a report', async () => {
  const whole = readFileSync(join(examples, 'annual-report', 'en', 'template.docx'));
  const report = { title: 'Title', language: 'en', elements: [{ kind: 'paragraph', runs: [{ text: 'Words' }] }] };
  const faults = [];
  for (let seed = 1; seed <= 600; seed++) {
    const random = createRandom(seed);
    const zip = await JSZip.loadAsync(whole);
    const part = anyOf(zip.file(/./), random);
    zip.file(part.name, garbled(await part.async('nodebuffer'), random));
    const bytes = seed % 3 === 0 ? garbled(whole, random) : await zip.generateAsync({ type: 'nodebuffer' });
    await readTemplate(scratchFile('template.docx', bytes))
      .then(({ docx }) => wordBytes(report, [], Buffer.from(docx, 'base64')))
      .catch(
        (error) => toFailure(error).kind === 'user' || faults.push(`seed ${seed}, ${part.name}: ${error.message}`),
      );
  }
  expect(faults).toEqual([]);
});
