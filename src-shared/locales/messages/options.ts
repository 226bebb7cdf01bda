import type { Messages } from '../text';

export const messages = {
  'procedure.unknown': [
    'There is no procedure “{id}”. The procedures are: {ids}.',
    '没有名为“{id}”的过程。可用的过程：{ids}。',
  ],
  'option.unknown': ['{procedure} has no option {option}.', '{procedure} 没有选项“{option}”。'],
  'option.invalid': ['{option} cannot be {value}.', '“{option}”不能为 {value}。'],
  'option.required': ['Fill in {option}.', '请填写“{option}”。'],
  'option.notNumber': ['{option} must be a number, not “{value}”.', '“{option}”必须是数字，不能是“{value}”。'],
  'option.notWhole': ['{option} must be a whole number, not “{value}”.', '“{option}”必须是整数，不能是“{value}”。'],
  'option.tooManyDigits': [
    '{option} cannot be {value}, which has more digits than a number can hold.',
    '“{option}”不能为 {value}：位数超出了数值的精度。',
  ],
  'option.unclearList': [
    '{option}: it is not clear where each number in “{value}” ends. Write them as in 1500, 20000, with a space after each comma.',
    '“{option}”：无法确定“{value}”中各个数字的分界。请写成 1500, 20000 的形式，每个逗号后加一个空格。',
  ],
  'option.tooSmall': ['{option} must be at least {min}.', '“{option}”不能小于 {min}。'],
  'option.tooLarge': ['{option} must be at most {max}.', '“{option}”不能大于 {max}。'],
  'option.tooMany': ['{option} takes at most {max} {max|value|values}.', '“{option}”最多接受 {max} 个值。'],
  'option.notAChoice': [
    '{option} cannot be “{value}”. Choose from: {values}.',
    '“{option}”不能为“{value}”。可选值：{values}。',
  ],
  'option.needsVariables': [
    'Choose at least {min} {min|variable|variables} for {option}.',
    '“{option}”至少需要 {min} 个变量。',
  ],
  'option.wrongType': [
    '{option} cannot take “{name}”, whose type is {type}.',
    '“{option}”不能使用{type}型变量“{name}”。',
  ],
  'option.repeated': ['A variable can be listed only once in {option}.', '同一变量在{option}中只能出现一次。'],
  'option.twoRoles': ['“{name}” cannot have two roles at once.', '“{name}”不能同时担任两个角色。'],
  'step.variables': ['Variables', '变量'],
  'step.method': ['Method', '方法'],
  'role.variables': ['Variables', '分析变量'],
  'role.variables.help': ['The variables to work on.', '要处理的变量。'],
} as const satisfies Messages;
