import type { Messages } from '../text';

export const messages = {
  'cli.export': [
    'Write a model as the format that the extension names: xlsx (with the data’s rows), txt, py, m, onnx or json',
    '按扩展名导出模型：xlsx（可附带数据）、txt、py、m、onnx 或 json',
  ],
  'modelExport.xlsx': ['Excel workbook with live formulas', 'Excel 工作簿（含公式）'],
  'modelExport.txt': ['Equation', '模型方程'],
  'modelExport.py': ['Python function', 'Python 函数'],
  'modelExport.m': ['MATLAB function', 'MATLAB 函数'],
  'modelExport.onnx': ['ONNX model', 'ONNX 模型'],
  'modelExport.unknown': [
    'Cannot tell which format {path} should have. End the name in one of: {extensions}.',
    '无法判断 {path} 应采用的格式。请使用以下扩展名之一：{extensions}。',
  ],
  'modelExport.onlyJson': [
    'This model ({model}) cannot be written as formulas or code. Export it as .json, and apply it in Almanac or with the predict command.',
    '此模型（{model}）无法写成公式或代码。请导出为 .json，然后在 Almanac 中或用 predict 命令应用。',
  ],
  'modelExport.matlabName': [
    'MATLAB could not call a function named “{name}”. Use a name such as cost_model.m: English letters, digits and underscores, starting with a letter, and not one of MATLAB’s own.',
    'MATLAB 无法调用名为“{name}”的函数。请改用 cost_model.m 这样的文件名：以英文字母开头，只含字母、数字和下划线，且不与 MATLAB 自带的名称相同。',
  ],
  'modelExport.tooLargeForExcel': [
    'This model has more units than fit in an Excel sheet. Export it to Python, MATLAB or ONNX instead.',
    '此模型的节点数超出了 Excel 工作表的容量，请改为导出到 Python、MATLAB 或 ONNX。',
  ],
  'modelExport.title': ['Model of {targets}: {model}', '{targets} 的预测模型：{model}'],
  'modelExport.noted': ['{title}. {notes}', '{title}。{notes}'],
  'modelExport.matlab.escapes': [
    'Call it without X to print the names above as they are written.',
    '不带 X 调用，可按原文显示以上名称。',
  ],
  'modelExport.input': ['{name}: {summary}', '{name}：{summary}'],
  'modelExport.input.range': [
    'trained on {low} to {high}; a blank counts as {typical}',
    '训练范围 {low} 至 {high}；留空按 {typical} 计',
  ],
  'modelExport.input.category': [
    'one of {categories}; a blank or any other counts as {typical}',
    '可取 {categories}；留空或其他值按 {typical} 计',
  ],
  'modelExport.classes': [
    '{name} is the number of the class, or 0 for a case too doubtful to classify:',
    '{name} 为类别编号，0 表示把握不足、不予分类：',
  ],
  'modelExport.python': [
    'predict(case) takes a dict or a pandas row with the inputs below, in their original units, and returns a dict. None is a blank.',
    'predict(case) 接受含下列输入（原始单位）的字典或 pandas 行，返回一个字典。None 表示缺失。',
  ],
  'modelExport.matlab': [
    'X has a row per case and the columns below, in their original units: a matrix, or a cell array if there is text. NaN is a blank; a date is a datenum.',
    'X 每行一个样本，各列依次如下（原始单位）；含文本时请用元胞数组。NaN 表示缺失，日期用 datenum 表示。',
  ],
  'modelExport.onnx.about': [
    'Each input is one column in its original units. NaN or empty text is a blank; a date is days since 1970.',
    '每个输入为一列，采用原始单位。NaN 或空文本表示缺失，日期为自 1970 年起的天数。',
  ],
  'modelExport.step.present': [
    '1 for each input that is neither blank nor a missing code',
    '各输入既非空白也非缺失值代码时为 1',
  ],
  'modelExport.step.probabilities': ['Probabilities', '各类别的概率'],
  'modelExport.step.distance': ['Distances from the centre of the training data', '到训练数据中心的距离'],
  'modelExport.step.squares': ['Their squares', '各距离的平方'],
  'modelExport.step.widening': ['1 plus the leverage', '1 加杠杆值'],
  'modelExport.step.filled': ['Inputs, with blanks filled and categories numbered', '输入（已填补缺失值，类别已编号）'],
  'modelExport.step.scaled': ['Scaled inputs', '归一化后的输入'],
  'modelExport.step.components': ['Principal components', '主成分'],
  'modelExport.step.hidden': ['Hidden layer {layer}', '第 {layer} 隐含层'],
  'modelExport.step.output': ['Output layer', '输出层'],
  'modelExport.step.member': ['Network {member}: {layer}', '第 {member} 个网络：{layer}'],
  'modelExport.step.average': ['Weighted average of the networks', '各网络的加权平均'],
  'modelExport.step.predicted': ['Prediction', '预测结果'],
  'modelExport.step.lower95': ['Lower end of the 95% prediction interval', '95% 预测区间下限'],
  'modelExport.step.upper95': ['Upper end of the 95% prediction interval', '95% 预测区间上限'],
  'modelExport.step.outside': ['Inputs outside the training range', '各输入是否超出训练范围'],
  'modelExport.step.extrapolation': ['1 if any input is outside the training range', '任一输入超出训练范围时为 1'],
  'modelExport.sheet.cases': ['Predict', '预测'],
  'modelExport.sheet.inputs': ['Inputs', '输入说明'],
  'modelExport.sheet.weights': ['Weights', '权值'],
  'modelExport.sheet.categories': ['Categories', '类别'],
  'modelExport.howTo': [
    'Type inputs in the yellow cells. Where extrapolation is 1, an input is outside the training range. For more rows, fill the last row down.',
    '请在黄色单元格中填写输入。extrapolation 为 1 表示有输入超出训练范围。需要更多行时，请将最后一行向下填充。',
  ],
  'modelExport.firstRows': [
    'Only the first {shown} of the data’s {total} rows are here.',
    '数据共 {total} 行，此处仅含前 {shown} 行。',
  ],
  'modelExport.meaning': ['Meaning', '含义'],
  'modelExport.trainedOn': ['Values', '取值'],
  'modelExport.unit': ['Unit', '神经元'],
  'modelExport.bias': ['Bias', '阈值'],
  'modelExport.position': ['Number', '编号'],
} as const satisfies Messages;
