import { eventClass } from '@shared/structure/event-class';
import { expect, test } from 'vitest';

const named = (text, count) => {
  const [value, label = value] = text.split(':');
  return { value, label, count };
};

test.each([
  ['dead', 'alive'],
  ['Cases', 'Controls'],
  ['2', '1'],
  ['10', '9'],
  ['1', '0'],
  ['1', '-1'],
  ['Yes', 'No'],
  ['cured', 'not'],
  ['治愈', '未愈'],
  ['是', '否'],
  ['阳性', '阴性'],
  ['死亡', '存活'],
  ['患病', '健康'],
  ['违约', '正常'],
  ['复发', '未复发'],
  ['default', 'non-default'],
  ['ST', '非ST'],
  ['已购买', '未购买'],
  ['有并发症', '无并发症'],
  ['smoker', 'non_smoker'],
  ['未存活', '存活'],
  ['病例组', '对照组'],
  ['1:是', '2:否'],
  ['0:dead', '1:alive'],
  ['2:female', '1:male'],
  ['1:pass', '0:fail'],
  ['1=死亡', '2=存活'],
  ['死亡 Dead', '存活 Alive'],
  ['versicolor', 'control'],
])('%s is the event beside %s, whichever is first or rarer', (event, other) => {
  for (const count of [1, 50, 99]) {
    const classes = [named(event, count), named(other, 100 - count)];
    expect([eventClass(classes), eventClass(classes.toReversed())]).toEqual([0, 1]);
  }
});

test('of two names that say nothing, the rarer is the event, and then the later', () => {
  expect(eventClass([named('北京', 3), named('无锡', 9)])).toBe(0);
  expect(eventClass([named('北京', 9), named('无锡', 3)])).toBe(1);
  expect(eventClass([named('b', 5), named('a', 5)])).toBe(0);
});

test('a class is named by its value or its label', () => {
  const classes = [named('1:Alive', 5), named('2:Dead', 5)];
  expect(['1', 'Alive', ' alive '].map((name) => eventClass(classes, name))).toEqual([0, 0, 0]);
  expect(() => eventClass(classes, 'lost')).toThrow('The classes are: Alive, Dead');
});
