import type { Messages } from '../text';

export const viewer = {
  'output.reopen': ['Change settings…', '修改设置…'],
  'output.outline': ['Contents', '目录'],
  'output.copy': ['Copy', '复制'],
  'output.copied': ['Copied. Paste it into Word or Excel.', '已复制，可粘贴到 Word 或 Excel。'],
  'output.moreRows': ['Show more ({count} {count|row|rows} left)', '显示更多（还有 {count} 行）'],
  'output.datasetGone': ['The dataset behind this result has been deleted.', '生成此结果的数据集已被删除。'],

  'modelView.apply': ['Apply to data…', '应用于数据…'],
  'modelView.export': ['Export', '导出'],
  'apply.title': ['Apply a model', '应用模型'],
  'apply.model': ['Model', '模型'],
  'apply.dataset': ['Dataset', '数据集'],
  'apply.dataset.help': [
    'Its columns are matched to the model’s inputs by name. Predictions are added as new columns.',
    '按名称将各列与模型的输入对应，预测结果作为新列添加。',
  ],
  'apply.noData': ['Import the data to predict first.', '请先导入需要预测的数据。'],
  'apply.added': ['Added {columns}.', '已添加：{columns}。'],

  'whatIf.allBlank': ['Give at least one input a value.', '请至少为一个输入填写取值。'],
  'whatIf.title': ['What if?', '试算'],
  'whatIf.help': [
    'Change an input to see the model’s answer. Sliders span the training data.',
    '调整输入即可查看模型的结果。滑块范围为训练数据的取值范围。',
  ],
  'whatIf.answer': ['Prediction', '预测结果'],
  'whatIf.predicted': ['Predicted', '预测值'],
  'whatIf.interval': ['95% interval', '95% 预测区间'],
  'whatIf.lower': ['Lower', '下限'],
  'whatIf.upper': ['Upper', '上限'],
  'whatIf.class': ['Prediction: {name}', '预测结果：{name}'],
  'whatIf.undecided': ['Too doubtful to call', '把握不足，不予判定'],
  'whatIf.probability': ['Probability', '概率'],
  'whatIf.similar': ['The most similar cases in the data', '数据中最相似的样本'],
  'whatIf.row': ['Row', '行号'],
  'whatIf.reset': ['Typical values', '恢复典型值'],
  'whatIf.more': ['{count} more inputs stay at their typical values.', '其余 {count} 个输入保持典型值。'],
} as const satisfies Messages;
