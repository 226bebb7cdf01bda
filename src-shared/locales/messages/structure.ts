import type { Messages } from '../text';

export const structure = {
  'structure.weightNotNumber': [
    '“{name}” cannot be the case weight, because it does not hold numbers.',
    '“{name}”不是数值变量，不能作为频数权重。',
  ],
  'structure.cannotWeight': [
    '{title} cannot use case weights, and these rows are weighted by “{name}”. To analyse the rows unweighted, take the weight off under Data › Unit, Time and Weight (--weight none).',
    '{title}不支持加权，而当前数据按“{name}”加权。如需不加权分析，请在“数据 › 个体、时间与权重”中取消权重（--weight none）。',
  ],
  'structure.unreadTime': [
    '“{name}” looks like the time, but could not be taken for it. Under Data › Unit, Time and Weight, choose it as the time, or choose none to go by the order of the rows (--time).',
    '“{name}”像是时间变量，但未能识别为时间。请在“数据 › 个体、时间与权重”中将其设为时间，或不设时间而按行的顺序计算（--time）。',
  ],
  'structure.weighted': ['Cases were weighted by {name}.', '样本按{name}加权。'],
  'structure.weightless': [
    '{count} {count|row|rows} with a zero, negative or missing weight {count|was|were} left out.',
    '权重为零、负数或缺失的 {count} 行未参与分析。',
  ],
  'cli.import.unitColumns': [
    'the columns that say whose row it is, such as the region, or none (default: found from the data)',
    '标识个体（如地区）的列，或 none（默认：从数据中识别）',
  ],
  'cli.import.timeColumns': [
    'the columns that tell the time, or none (default: found from the data)',
    '表示时间的列，或 none（默认：从数据中识别）',
  ],
  'cli.import.weightColumn': [
    'the column that says how many cases each row stands for, or none',
    '表示每行代表多少样本的列（频数权重），或 none',
  ],
  'action.setStructure': ['Set unit, time and weight', '设置个体、时间与权重'],
  'recipe.step.setStructure': ['Set unit, time and weight', '设置个体、时间与权重'],
} as const satisfies Messages;
