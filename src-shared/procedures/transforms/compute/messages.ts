import type { Messages } from '@shared/locales/text';

export const messages = {
  'compute.byTimeWithin': [
    'Time-series functions followed {time} within each {unit}, and a skipped period counted as missing.',
    '时间序列函数在每个 {unit} 内按 {time} 计算，缺少的时期视为缺失。',
  ],
  'compute.byTime': [
    'Time-series functions followed {time}, and a skipped period counted as missing.',
    '时间序列函数按 {time} 计算，缺少的时期视为缺失。',
  ],
  'compute.byRowsWithin': [
    'Time-series functions followed the order of the rows within each {unit}.',
    '时间序列函数在每个 {unit} 内按行的顺序计算。',
  ],
  'compute.byRows': ['Time-series functions followed the order of the rows.', '时间序列函数按行的顺序计算。'],
  compute: ['Compute Variable', '计算变量'],
  'compute.help': [
    'Add a column from a spreadsheet-style formula, which follows the data as it changes.',
    '用电子表格式的公式生成新列，数据变化时自动更新。',
  ],
  'compute.name': ['Name', '新变量名'],
  'compute.name.help': ['The name of the column to make.', '要生成的列的名称。'],
  'compute.formula': ['Formula', '公式'],
  'compute.formula.help': [
    'Such as income / population, or GROWTHRATE([GDP (bn)], 1, region). Names with spaces or symbols go in square brackets.',
    '例如：收入 / 人口，或 GROWTHRATE([GDP (亿元)], 1, 地区)。含空格或符号的列名请放在方括号中。',
  ],
  'compute.live': ['Keep it up to date', '随数据自动更新'],
  'compute.live.help': ['Recompute the column whenever the data changes.', '数据变化时重新计算此列。'],
  'compute.replace': ['Overwrite a column of that name', '覆盖同名的列'],
  'compute.replace.help': ['Allow the result to replace an existing column.', '允许用结果替换已有的列。'],
  'compute.nameTaken': [
    'There is already a column “{name}”. Choose another name, or allow it to be overwritten (--replace).',
    '已存在名为“{name}”的列。请换一个名称，或允许覆盖（--replace）。',
  ],
  'compute.done.live': ['“{name}” = {formula}, kept up to date.', '“{name}” = {formula}，随数据自动更新。'],
  'compute.done.once': ['“{name}” = {formula}, computed once.', '“{name}” = {formula}，仅计算一次。'],
  'compute.missing': [
    'The result is missing in {count} {count|row|rows}, where a value was missing or the formula had no value.',
    '有 {count} 行的结果为缺失（所用的值缺失或公式无定义）。',
  ],
  'compute.allMissing': ['“{name}” is missing in every row.', '“{name}”在所有行中均为缺失。'],
  'compute.methods': [
    'The variable {name} was computed from a formula, and was missing wherever the formula had no value.',
    '按公式计算 {name}，公式无定义之处记为缺失。',
  ],
  'compute.methods.formula': ['The formula was {name} = {formula}.', '计算公式为 {name} = {formula}。'],
} as const satisfies Messages;
