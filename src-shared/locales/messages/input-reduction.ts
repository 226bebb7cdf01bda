import type { Messages } from '../text';

export const messages = {
  'modelling.scaling.none': ['None: original units', '不缩放：保持原始单位'],
  'writeUp.scaling.none': ['{what} were kept in their original units.', '{what}保持原始单位。'],
  'modelling.validation.refit': ['Test on a fifth, then fit on all rows', '留出五分之一测试，再用全部样本拟合'],
  'reduction.select': ['Select inputs', '筛选自变量'],
  'reduction.select.help': [
    'Keep only the inputs that a search finds useful. It sees training rows only.',
    '只保留搜索得到的有用自变量。筛选只使用训练样本。',
  ],
  'reduction.select.none': ['No: use them all', '不筛选'],
  'reduction.select.significant': ['Test each by itself', '单变量检验'],
  'reduction.select.genetic': ['Genetic algorithm', '遗传算法'],
  'reduction.select.newton': ['Newton (Hessian) saliency', '牛顿法（Hessian 显著度）'],
  'reduction.select.rough-set': ['Rough-set reduct', '粗糙集约简'],
  'reduction.selectCount': ['Inputs to keep', '保留的自变量个数'],
  'reduction.selectCount.help': ['Leave it empty to let the search decide.', '留空则由搜索自动确定。'],
  'reduction.reduce': ['Condense inputs into', '自变量降维方式'],
  'reduction.reduce.help': [
    'The model is given these in place of the inputs. They are fitted on training rows only.',
    '以降维结果代替原自变量输入模型。降维只在训练样本上拟合。',
  ],
  'reduction.reduce.none': ['Nothing: use them as they are', '不降维'],
  'reduction.reduce.factor': ['Factors (components, varimax)', '因子（主成分法，最大方差旋转）'],
  'reduction.reduce.principal-axes': ['Factors (principal axes, varimax)', '因子（主轴因子法，最大方差旋转）'],
  'reduction.reduce.autoencoder': ['An autoencoder’s code', '自编码器的编码'],
  'reduction.reduce.concepts': ['Concepts (bands of each input)', '概念（各自变量的区间）'],
  'reduction.reduceTo': ['How many', '个数'],
  'reduction.reduceTo.help': [
    'A number of factors, code units or bands, or a share of the variance such as 0.85. Empty keeps eigenvalues above 1, or makes 3 bands.',
    '因子、编码节点或区间的个数，或方差比例（如 0.85）。留空则保留大于 1 的特征值，或分 3 个区间。',
  ],
  'reduction.twoReductions': [
    'Choose principal components (--pca) or another way to condense the inputs (--reduce), not both.',
    '主成分（--pca）与其他降维方式（--reduce）只能选一种。',
  ],
  'reduction.badSize': [
    'Give a whole number of factors, code units or bands (at least 2 bands), or a share of the variance below 1.',
    '请填写整数的因子、编码节点或区间个数（区间至少 2 个），或小于 1 的方差比例。',
  ],
  'reduction.tooManyConcepts': [
    'A model can hold at most {max} bands. Select inputs first.',
    '一个模型最多容纳 {max} 个区间，请先筛选自变量。',
  ],
  'reduction.exportStep': ['Condensing the inputs', '自变量降维'],
  'reduction.selected.significant': [
    'Each input was tested by itself against the target, within the training cases of each split, and {count} of the {total} were kept.',
    '在每次划分的训练样本内对各自变量逐一作单变量检验，{total} 个中保留 {count} 个。',
  ],
  'reduction.selected.genetic': [
    'A genetic algorithm, run within the training cases of each split, kept {count} of the {total} inputs.',
    '在每次划分的训练样本内用遗传算法筛选自变量，{total} 个中保留 {count} 个。',
  ],
  'reduction.selected.newton': [
    'Backward elimination by Hessian saliency, run within the training cases of each split, kept {count} of the {total} inputs.',
    '在每次划分的训练样本内按 Hessian 显著度向后剔除自变量，{total} 个中保留 {count} 个。',
  ],
  'reduction.selected.rough-set': [
    'A rough-set reduct, found within the training cases of each split, kept {count} of the {total} inputs.',
    '在每次划分的训练样本内求粗糙集约简，{total} 个自变量中保留 {count} 个。',
  ],
  'reduction.made.factor': [
    'The inputs were replaced by their scores on {count} varimax-rotated principal {count|component|components} of the training cases.',
    '在训练样本上提取 {count} 个主成分并作最大方差旋转，以因子得分代替原自变量。',
  ],
  'reduction.made.principal-axes': [
    'The inputs were replaced by their scores on {count} varimax-rotated principal-axis {count|factor|factors} of the training cases.',
    '在训练样本上用主轴因子法提取 {count} 个因子并作最大方差旋转，以因子得分代替原自变量。',
  ],
  'reduction.made.autoencoder': [
    'The inputs were replaced by the {count}-unit code of a stacked autoencoder fitted to the training cases.',
    '在训练样本上训练栈式自编码器，以其 {count} 维编码代替原自变量。',
  ],
  'reduction.made.concepts': [
    'Each predictor was discretised into {count} intervals that hold equal numbers of training cases.',
    '按训练样本将各自变量等频离散化为 {count} 个区间。',
  ],
} as const satisfies Messages;
