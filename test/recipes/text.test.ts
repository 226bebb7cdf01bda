import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openRecipe, parseRecipe, printRecipe, saveRecipe } from '@main/recipes/text';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../support/scratch';

const recipe = (...lines: string[]) => ['recipe: 1', 'steps:', ...lines].join('\n');

test.each([
  ['', /not an Almanac recipe/],
  ['year,gdp\n2019,1', /not an Almanac recipe/],
  ['recipe: 3\nsteps: []', /newer version/],
  [recipe('  - do: run', '   procedure: sort'), /Line 4 /],
  [recipe('  - do: shell'), /Line 3 .*“do”/],
  [recipe('  - do: run'), /line 3 .*lacks “procedure”/],
  [recipe('  - do: run', '    procedure: sort', '    saveTo: /etc/x'), /Line 5 .*“saveTo”/],
  [recipe('  - do: newDataset', '    as: a', '    as: b'), /Line 5 .*“as” a second time/],
  [recipe('  - &a {do: newDataset, as: a}', '  - *a'), /Line 4 .*alias/],
  [recipe(`  - ${'['.repeat(100_000)}`), /Line 3 /],
  [recipe('---', 'recipe: 1'), /one YAML document/],
  [recipe(`# ${'x'.repeat(3_000_000)}`), /at most 2 MB/],
])('a faulty recipe is refused with its cause (%#)', (text, cause) => {
  expect(() => parseRecipe(text)).toThrow(cause);
});

test('any name stays that text, and a tag is never acted on', () => {
  const names = ['<a href=x>', '=1+1', 'a&b', '*a', 'no', '2019', 'null', 'a: b # c', ' x\ny', '1e3'];
  const steps = [{ do: 'deleteColumns', data: '!data', columns: names }] as const;
  expect(parseRecipe(printRecipe({ steps, language: 'zh' }))).toEqual(steps);
  expect(parseRecipe(recipe('  - do: newDataset', '    as: !!js/function "f()"'))).toEqual([
    { do: 'newDataset', as: 'f()' },
  ]);
});

test('a pasted step goes after the user’s own text, whose comments stay', () => {
  const after = recipe('  # mine', '  - { do: newDataset, as: a }');
  const text = printRecipe({ steps: [{ do: 'newDataset', as: 'b' }], language: 'en', after });
  expect(text).toContain('# mine');
  expect(parseRecipe(text).map((step) => step.as)).toEqual(['a', 'b']);
});

test('files in the recipe’s folder are saved relative to it, and found again on opening', async () => {
  const folder = scratchFolder();
  const steps = [
    { do: 'import', files: [join(folder, 'raw', 'a.csv'), join(scratchFolder(), 'b.csv')], as: 'a' },
  ] as const;
  const path = join(folder, 'study.yaml');
  await saveRecipe({ path, text: printRecipe({ steps, language: 'en' }) });
  expect(parseRecipe(readFileSync(path, 'utf8'))[0].files).toEqual(['raw/a.csv', steps[0].files[1]]);
  expect(parseRecipe(await openRecipe(path))).toEqual(steps);
});

test.each(['utf8', 'utf16', 'gbk'])('a recipe saved by Notepad as %s opens', async (encoding) => {
  const text = recipe('  - do: newDataset', '    as: 地区生产总值').replaceAll('\n', '\r\n');
  const path = scratchFile('r.yaml', iconv.encode(text, encoding, { addBOM: encoding !== 'gbk' }));
  expect(parseRecipe(await openRecipe(path))).toEqual([{ do: 'newDataset', as: '地区生产总值' }]);
});
