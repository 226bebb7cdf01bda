import type { Messages } from '@shared/locales/text';

export const messages = {
  blockwise: ['Regression in Blocks', '分层回归'],
  'blockwise.help': [
    'Enter the predictors block by block, and test how much each block adds to R².',
    '逐层加入自变量，检验每一层使 R² 增加了多少。',
  ],
  'blockwise.methods': [
    '{target} was analysed by hierarchical regression ({@draper1998}), with an F test of the change in R² at each step.',
    '以 {target} 为因变量作分层回归（{@draper1998}），用 F 检验考察每一步 R² 的变化。',
  ],
  'blockwise.first': ['Block 1', '第 1 层'],
  'blockwise.first.help': ['Usually the control variables, such as age and sex.', '通常为控制变量，如年龄和性别。'],
  'blockwise.second': ['Block 2', '第 2 层'],
  'blockwise.second.help': ['The variables whose added value is in question.', '要考察其增量解释力的变量。'],
  'blockwise.third': ['Block 3', '第 3 层'],
  'blockwise.third.help': ['They are entered after the first two blocks.', '在前两层之后加入。'],
  'blockwise.fourth': ['Block 4', '第 4 层'],
  'blockwise.fourth.help': ['They are entered last.', '最后加入。'],
  'blockwise.title': ['Hierarchical regression of {name}', '{name} 的分层回归结果'],
  'blockwise.entered': ['Step {number} entered {names}.', '第 {number} 步加入 {names}。'],
  'blockwise.explains': [
    'In the first model, {names} explained a significant part of {name} (R² = {gain}; {test}).',
    '在第一个模型中，{names} 对 {name} 有显著的解释力（R² = {gain}；{test}）。',
  ],
  'blockwise.explainsNothing': [
    'In the first model, {names} did not explain a significant part of {name} (R² = {gain}; {test}).',
    '在第一个模型中，{names} 对 {name} 的解释力不显著（R² = {gain}；{test}）。',
  ],
  'blockwise.adds': [
    'Adding {names} improved the model significantly (ΔR² = {gain}; {test}).',
    '加入 {names} 后，模型的解释力显著提高（ΔR² = {gain}；{test}）。',
  ],
  'blockwise.addsNothing': [
    'Adding {names} did not improve the model significantly (ΔR² = {gain}; {test}).',
    '加入 {names} 后，模型的解释力未显著提高（ΔR² = {gain}；{test}）。',
  ],
  'blockwise.positive': [
    'At that step, {names} had {names|a significant positive coefficient|significant positive coefficients} (p < 0.05).',
    '该步中 {names} 的系数显著为正（p < 0.05）。',
  ],
  'blockwise.negative': [
    'At that step, {names} had {names|a significant negative coefficient|significant negative coefficients} (p < 0.05).',
    '该步中 {names} 的系数显著为负（p < 0.05）。',
  ],
} as const satisfies Messages;
