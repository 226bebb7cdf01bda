import type { Messages } from '../../locales/text';

export const messages = {
  'recognition.target': ['Class', '类别'],
  'recognition.target.help': ['The column that says what each one is.', '标明每个样本所属类别的变量。'],
  'recognition.inputs': ['Images or pixels', '图像或像素'],
  'recognition.inputs.help': [
    'A column of images, or one column per pixel, row by row.',
    '一个图像变量，或按行排列、每个像素一列的多个变量。',
  ],
  'recognition.width': ['Pixels per row', '每行像素数'],
  'recognition.width.help': [
    'For pixel columns. Left empty, the images are taken to be square.',
    '用于像素变量。留空则按正方形图像处理。',
  ],
  'recognition.size': ['Image size', '图像尺寸'],
  'recognition.size.help': [
    'The longer side in pixels, to which every image is resized.',
    '所有图像统一缩放到的长边像素数。',
  ],
  'recognition.rejectBelow': ['Answer “unknown” below', '拒判阈值'],
  'recognition.rejectBelow.help': [
    'No class is named unless its probability reaches this. 0 always names one.',
    '概率低于此值时判为“未知”。0 表示总是给出类别。',
  ],
  'recognition.noPictures': [
    'No images were found. Import a folder of images, or choose the columns that hold the pixels.',
    '没有找到图像。请导入图像文件夹，或选择存放像素的变量。',
  ],
  'recognition.badWidth': [
    '{count} pixel columns do not make whole rows. Choose only the pixel columns, and give the pixels per row unless the images are square.',
    '{count} 个像素变量不能排成完整的行。请只选择像素变量；图像不是正方形时请指定每行像素数。',
  ],
  'recognition.tooMuch': [
    'At this size the images would take more than 2 GB. Choose a smaller size.',
    '按此尺寸，图像将占用 2 GB 以上的内存。请选择较小的尺寸。',
  ],
  'recognition.leftOut': [
    '{count} {count|row was|rows were} left out for lack of a class or of a complete image or gesture.',
    '剔除缺少类别或完整图像、手势的 {count} 行。',
  ],
  'recognition.pixels': [
    'The pixel variables were read row by row as images of {width} × {height} pixels, with {low} as black and {high} as white.',
    '像素变量按行排列为 {width} × {height} 的图像，{low} 为黑，{high} 为白。',
  ],
  'recognition.unread': [
    '{count} {count|row has|rows have} no complete image or gesture, and so no prediction.',
    '有 {count} 行没有完整的图像或手势，因此没有预测结果。',
  ],
  'recognition.unfamiliar': [
    '{count} {count|image differs|images differ} from every training image in brightness or contrast, and {count|is|are} flagged as extrapolation. Do not rely on those answers.',
    '有 {count} 张图像的亮度或对比度与所有训练图像相差很大，已标记为外推，其识别结果不可靠。',
  ],
  'recognition.redrawn': [
    '{count} {count|image is|images are} on other paper than the training images, such as black on white for white on black, and {count|was|were} made to look like them first.',
    '有 {count} 张图像的底色与训练图像不同（如白底黑字与黑底白字），已先转换为训练图像的样式再识别。',
  ],
  'recognition.describing': ['Extracting features', '正在提取特征'],
  'recognition.unknown': ['unknown', '未知'],
  'recognition.cases': ['There were {count} samples in {classes} classes.', '共有 {count} 个样本，分属 {classes} 类。'],
  'recognition.doubted': [
    'The predicted probabilities of samples far from the training data were lowered.',
    '对远离训练数据的样本，降低其预测概率。',
  ],
  'recognition.mistakes': ['Misclassified samples', '错分样本'],
  'recognition.mistakesNote': [
    '{shown} of {count}, in descending order of predicted probability. Each is labelled with its row, its actual class and its predicted class.',
    '共 {count} 个，按预测概率从高到低列出 {shown} 个，并标明行号、实际类别和预测类别。',
  ],
  'command.gesturePad': ['Gesture Pad…', '手势板…'],
  'pad.title': ['Gesture Pad', '手势板'],
  'pad.help': [
    'Draw with the mouse, a pen or several fingers. After a pause, the next stroke starts afresh.',
    '可用鼠标、笔或多指绘制。停顿片刻后再落笔即开始新的手势。',
  ],
  'pad.surface': ['Drawing area', '绘制区'],
  'pad.clear': ['Clear', '清除'],
  'pad.name': ['Name of this gesture', '手势名称'],
  'pad.add': ['Add Sample', '添加样本'],
  'pad.train': ['Train', '训练'],
  'pad.samples': ['Add five or more samples of each gesture, then train.', '每种手势添加五个以上样本后再训练。'],
  'pad.dataset': ['Gestures', '手势'],
  'pad.waiting': ['Draw something to see the answer.', '绘制后即显示识别结果。'],
  'pad.otherModel': [
    'This model does not read drawings. Add samples and train one.',
    '此模型不能识别笔画，请先添加样本并训练。',
  ],
  'pad.untrained': ['There is no model to try yet.', '还没有可试用的模型。'],
  'pad.picturesOnly': [
    'This model takes images. Import some, and apply it to them.',
    '此模型以图像为输入。请导入图像后应用模型。',
  ],
  'recognition.jsonOnly': [
    'A model of images or gestures can be exported only as an Almanac model (.json).',
    '图像或手势模型只能导出为 Almanac 模型（.json）。',
  ],
} as const satisfies Messages;
