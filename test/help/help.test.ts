import { equivalents, subjectOf } from '@shared/help/equivalents';
import { searchSubjects, sectionsOf, subjects, topics } from '@shared/help/help';
import { synonyms } from '@shared/help/synonyms';
import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { almanac } from '../support/cli';

test('every procedure has help, and nothing else has', () => {
  expect(Object.keys(topics).toSorted()).toEqual(subjects.map(({ id }) => id).toSorted());
});

test.each(subjects)('the help of $id names the same alternatives in both languages', (subject) => {
  const [english, chinese] = (['en', 'zh'] as const).map((language) =>
    sectionsOf(subject, language).map(({ parts }) => new Set(parts.flatMap((part) => part.id ?? []))),
  );
  const written = Object.values(topics[subject.id]).map(([text]) => new Set(text.match(/(?<=\{).*?(?=\})/g)));
  expect(english.slice(0, written.length)).toEqual(written);
  expect(chinese).toEqual(english);
  expect(english[0].size).toBeGreaterThan(0);
});

test('every procedure has synonyms, each of which leads to it first', () => {
  expect(new Set(synonyms.map(({ procedure }) => procedure))).toEqual(new Set(declarations.map(({ id }) => id)));
  const strays = synonyms.flatMap(({ procedure, names }) =>
    names.filter((name) => searchSubjects(name)[0].id !== procedure),
  );
  expect(strays).toEqual([]);
});

test('every equivalent and synonym sets real choices, and no MATLAB name has two meanings', () => {
  for (const { procedure, options } of [...equivalents, ...synonyms])
    for (const [name, value] of Object.entries(options))
      expect(subjectOf(procedure).options[name].values ?? [true]).toEqual(expect.arrayContaining([value].flat()));
  const names = equivalents.flatMap(({ matlab }) => matlab);
  expect(names).toEqual([...new Set(names)]);
});

test.each([
  ['newff', 'network'],
  ['ＮＥＷＦＦ', 'network'],
  ['多层感知器', 'network'],
  ['Kaplan', 'survival'],
  ['熵权', 'composite'],
  ['random forest', 'forest'],
  ['BP神经网络', 'network'],
  ['k均值', 'kmeans'],
  ['K means', 'kmeans'],
  ['t检验', 'compare-groups'],
  ['t-test', 'compare-groups'],
  ['Cox回归', 'survival'],
  ['ROC曲线', 'roc'],
  ['灰色预测', 'forecast'],
  ['灰色预测模型', 'forecast'],
  ['GM（1，1）', 'forecast'],
  ['组合预测', 'forecast'],
  ['列联表', 'crosstabs'],
  ['chi square', 'crosstabs'],
  ['生存曲线', 'survival'],
  ['多因素cox回归分析', 'survival'],
])('a search for %s leads to %s', (query, id) => {
  expect(searchSubjects(query)[0].id).toBe(id);
});

test('no MATLAB name hides another procedure’s own', () => {
  const hidden = equivalents.flatMap(({ procedure, matlab }) =>
    matlab.filter((name) => name !== procedure && name in topics),
  );
  expect(hidden).toEqual([]);
});

test('the command line explains a procedure beside its flags', () => {
  expect(almanac('help', 'newff').stdout).toMatch(/When to use it.*`linear`.*How to read the result.*--hidden/s);
  expect(almanac('help', 'chart', '--language', 'zh').stdout).toMatch(/适用场合.*--type/s);
});
