export const learners = {
  learner: ['Learner', '学习器'],
  'learner.help': ['The method that learns from the data. It tunes itself.', '从数据中学习的方法，会自动调参。'],
  'learner.network': ['BP network', 'BP 神经网络'],
  'learner.linear': ['Ridge regression', '岭回归'],
} as const;
