import { withCitations } from '@main/procedures/citations';
import { catalogue } from '@shared/locales/catalogue';
import { LANGUAGES, message } from '@shared/locales/text';
import { paragraph, placeholdersOf, translate } from '@shared/locales/translate';
import { columnFormatter, formatNumber } from '@shared/output/format-number';
import { citation, referenceEntry } from '@shared/output/reference';
import { allReferences } from '@shared/procedures/generated/references';
import { periodInWords } from '@shared/structure/period-text';
import { expect, test } from 'vitest';

const inBoth = (text) => LANGUAGES.map((language) => translate(text, language));

test.each([
  [[0.5117, -0.0002692], '0.51170 -0.00027'],
  [[1234.567, 12.3456], '1235 12'],
  [[3, 2.5, 16.700000000000003], '3.0 2.5 16.7'],
  [[2019, 12_000], '2019 12,000'],
  [[0.98765, 1e-17], '0.9877 0.0000'],
  [[12.34567, 2.3e-9], '12.35 2.30e-9'],
])('the column %j has one number of decimals', (values, shown) => {
  expect(values.map(columnFormatter(values)).join(' ')).toBe(shown);
});

test('a percentage never runs to thousands', () => {
  expect([9.5, 21.82].map((share) => formatNumber(share, 'percent'))).toEqual(['950.0%', '>999%']);
});

test('Chinese words run together, and Latin ones keep their spaces', () => {
  const say = (when, who) =>
    translate({ key: 'x', wording: ['', '在 {when} 以 {who} 最高'], values: { when, who } }, 'zh');
  expect(say(periodInWords('2019'), '广东')).toBe('在2019年以广东最高');
  expect(say(periodInWords('12'), 'GDP')).toBe('在第12期以 GDP 最高');
  expect(inBoth(periodInWords('2019-03'))).toEqual(['March 2019', '2019年3月']);
});

test('a paper’s sentence ends a list with “and”, but not after a colon', () => {
  const sentence = { key: 'x', wording: ['It used {names}: {names}.', ''], values: { names: ['a', 'b', 'c'] } };
  expect(paragraph([sentence], 'en')).toBe('It used a, b and c: a, b, c.');
});

test('a work is cited and listed in APA style and by GB/T 7714', () => {
  const authors = ['Rumelhart, D. E.', 'Hinton, G. E.', 'Williams, R. J.'];
  const work = {
    authors,
    year: 1986,
    title: 'Learning',
    journal: 'Nature',
    volume: 323,
    issue: 6088,
    pages: '533-536',
  };
  expect(inBoth(citation(work))).toEqual(['Rumelhart et al., 1986', 'Rumelhart 等，1986']);
  expect(inBoth(referenceEntry(work))).toEqual([
    'Rumelhart, D. E., Hinton, G. E., & Williams, R. J. (1986). Learning. Nature, 323(6088), 533–536.',
    'RUMELHART D E, HINTON G E, WILLIAMS R J, 1986. Learning[J]. Nature, 323(6088): 533-536.',
  ]);
});

test('every citation has its work, and every work is cited', () => {
  const citing = Object.keys(catalogue).filter((key) => [...placeholdersOf(key)].some((name) => name.startsWith('@')));
  const { references } = withCitations(
    [],
    citing.map((key) => message(key)),
  );
  expect(new Set(references.map((work) => translate(work, 'en'))).size).toBe(Object.keys(allReferences).length);
});
