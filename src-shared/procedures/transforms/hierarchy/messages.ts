import type { Messages } from '@shared/locales/text';

export const messages = {
  hierarchy: ['Concept Hierarchy', '概念分层'],
  'hierarchy.help': [
    'Roll values up into broader concepts, such as cities into provinces into regions, with a column for each level.',
    '将取值逐级归并为更宽泛的概念（如城市→省份→大区），每一级生成一列。',
  ],
  'hierarchy.concepts': ['Concepts', '概念'],
  'hierarchy.concepts.help': [
    'One per line, such as East: Jiangsu, Zhejiang; Jiangsu: Nanjing, Suzhou. For numbers, young: 0..29.',
    '每行一个，如：华东：江苏，浙江；江苏：南京，苏州。数值可写成 青年：0..29。',
  ],
  'hierarchy.table': ['Levels, broadest first', '层级（由粗到细）'],
  'hierarchy.conceptCount': ['Concepts in use', '概念个数'],
  'hierarchy.twoParents': ['“{member}” is listed under two concepts.', '“{member}”同时属于两个概念。'],
  'hierarchy.tooDeep': [
    '“{concept}” lies in a circle of concepts, or more than {max} levels deep.',
    '“{concept}”所在的概念相互包含，或层级超过了 {max} 级。',
  ],
  'hierarchy.strays': [
    '{count} {count|value|values} of “{name}” {count|belongs|belong} to no concept and became missing: {values}.',
    '“{name}”有 {count} 个取值不属于任何概念，结果记为缺失：{values}。',
  ],
  'hierarchy.methods': [
    'The values of {variables} were generalised along a concept hierarchy, with one variable for each level.',
    '按概念层次对 {variables} 的取值进行概化，每一层生成一个变量。',
  ],
  'hierarchy.methods.concepts': ['The hierarchy was {lines}.', '概念层次为 {lines}。'],
} as const satisfies Messages;
