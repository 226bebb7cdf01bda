import type { Messages } from '@shared/locales/text';

export const messages = {
  cnn: ['Convolutional Network', '卷积神经网络'],
  'cnn.help': [
    'Classify images with a convolutional neural network, from a preset or your own layers.',
    '用预设或自定义结构的卷积神经网络对图像分类。',
  ],
  'cnn.short': ['CNN', 'CNN'],
  'cnn.methods': [
    'Images were classified by {target} with a convolutional neural network.',
    '用卷积神经网络按{target}对图像分类。',
  ],
  'cnn.preset': ['Preset', '预设结构'],
  'cnn.preset.help': [
    'LeNet-5 is quick. VGG-16 takes hours on a large set.',
    'LeNet-5 速度快；VGG-16 在大数据集上需要数小时。',
  ],
  'cnn.preset.lenet5': ['LeNet-5', 'LeNet-5'],
  'cnn.preset.c3k5': ['C3K5', 'C3K5'],
  'cnn.preset.vgg16': ['VGG-16', 'VGG-16'],
  'cnn.preset.custom': ['Own layers', '自定义'],
  'cnn.layers': ['Layers', '网络层'],
  'cnn.layers.help': [
    'In place of the preset, such as "conv 8 3, relu, maxpool 2, dense 32, relu". The softmax output is added.',
    '取代预设结构，如“conv 8 3, relu, maxpool 2, dense 32, relu”。Softmax 输出层自动添加。',
  ],
  'cnn.deformable': ['Deformable parts', '可变形模块'],
  'cnn.deformable.help': [
    'For rotated or shifted objects. They go in front, and in place of the last convolution and pooling.',
    '适用于有旋转、平移的目标。分别置于最前端、取代最后一个卷积层和池化层。',
  ],
  'cnn.deformable.transformer': ['Spatial transformer', '空间变换网络'],
  'cnn.deformable.convolution': ['Deformable convolution', '可变形卷积'],
  'cnn.deformable.pooling': ['Deformable pooling', '可变形池化'],
  'cnn.epochs': ['Epochs', '训练次数'],
  'cnn.epochs.help': [
    'Passes over the images. Automatic takes 12 to 40, more for a small set.',
    '遍历全部图像的次数。“自动”取 12 至 40，样本越少轮数越多。',
  ],
  'cnn.augment': ['Augment the images', '数据增强'],
  'cnn.augment.help': [
    'Shift, turn and scale training images a little at random, so that the network generalises.',
    '对训练图像随机做小幅平移、旋转和缩放，以提高泛化能力。',
  ],
  'cnn.compareBp': ['Compare with a BP network', '与 BP 网络比较'],
  'cnn.compareBp.help': [
    'Also train a network of one hidden layer on the same pixels and splits.',
    '用相同的像素和样本划分再训练一个单隐含层网络。',
  ],
  'cnn.resume': ['Resume from a checkpoint', '从检查点继续'],
  'cnn.resume.help': [
    'If a run with the same data and settings was stopped or interrupted, go on from there.',
    '相同数据和设置的训练若曾停止或中断，则从中断处继续。',
  ],
  'cnn.batchSize': ['Batch size', '批大小'],
  'cnn.batchSize.help': [
    'Rounded to a multiple of 16. Each 16 images can use one core.',
    '取 16 的倍数。每 16 幅图像可占用一个处理器核心。',
  ],
  'cnn.learningRate': ['Learning rate', '学习率'],
  'cnn.learningRate.help': ['Adam’s highest rate, from which it falls to zero.', 'Adam 的最大学习率，随后逐渐降至 0。'],
  'cnn.shift': ['Largest shift (%)', '最大平移（%）'],
  'cnn.shift.help': ['As a share of the side.', '占边长的百分比。'],
  'cnn.rotate': ['Largest turn (°)', '最大旋转（°）'],
  'cnn.rotate.help': ['Either way. 180 suits images with no upright.', '正反两个方向。没有固定朝向的图像可取 180。'],
  'cnn.zoom': ['Largest change of size (%)', '最大缩放（%）'],
  'cnn.zoom.help': ['Larger or smaller.', '放大或缩小的幅度。'],
  'cnn.flip': ['Mirror at random', '随机水平翻转'],
  'cnn.flip.help': ['Not for writing, whose mirror image means something else.', '不适用于文字，因为翻转会改变含义。'],
  'cnn.tooManyLayers': ['A network can have at most {max} layers.', '网络最多可有 {max} 层。'],
  'cnn.unknownLayer': [
    '“{layer}” is not a layer. Separate layers with commas; the kinds are {kinds}.',
    '“{layer}”不是有效的网络层。各层用逗号分隔，可用的类型有 {kinds}。',
  ],
  'cnn.badSetting': [
    'In “{layer}”, {setting} must be a whole number from {min} to {max}.',
    '“{layer}”中的{setting}必须是 {min} 至 {max} 的整数。',
  ],
  'cnn.nothingToDeform': [
    'There is no layer to make deformable. The kinds that can be are {kinds}.',
    '没有可改为可变形的层。适用的类型有 {kinds}。',
  ],
  'cnn.tooLarge': [
    'The network is too large: the limits are {weights} weights and {values} values per image. Use smaller images, fewer filters or more pooling.',
    '网络过大：权值不能超过 {weights} 个，每幅图像的中间值不能超过 {values} 个。请缩小图像、减少卷积核或增加池化。',
  ],
  'cnn.diverged': ['Training diverged. Lower the learning rate.', '训练发散。请降低学习率。'],
  'cnn.stage': ['{name}: epoch {epoch} of {epochs}', '{name}：第 {epoch}/{epochs} 轮'],
  'cnn.fold': ['{name}, split {fold} of {folds}', '{name}，第 {fold}/{folds} 折'],
  'cnn.bp': ['BP network, {units} hidden units', 'BP 网络（{units} 个隐含层节点）'],
  'cnn.comparison': ['CNN against BP', 'CNN 与 BP 网络的比较'],
  'cnn.built': [
    'It took images of {shape} through the layers {layers} to a softmax output, and had {weights} weights.',
    '输入尺寸为 {shape}，依次经过 {layers} 各层后由 Softmax 输出，共 {weights} 个权值。',
  ],
  'cnn.trained': [
    'Cross-entropy was minimised by Adam with weight decay for {epochs} {epochs|epoch|epochs} in batches of {batch}, at a rate that rose to {rate} and fell along a cosine.',
    '以交叉熵为损失，用带权值衰减的 Adam 训练 {epochs} 轮，批大小为 {batch}，学习率升至 {rate} 后按余弦曲线下降。',
  ],
  'cnn.augmented': [
    'Training images were shifted by up to {shift}%, turned by up to {rotate}° and scaled by up to {zoom}% at random.',
    '对训练图像随机平移（不超过 {shift}%）、旋转（不超过 {rotate}°）和缩放（不超过 {zoom}%）。',
  ],
  'cnn.flipped': ['Half of them were mirrored.', '其中一半做水平翻转。'],
  'cnn.bestEpoch': ['The epoch with the lowest validation loss was kept.', '保留验证损失最小的一轮。'],
  'cnn.compared': [
    'A BP network of {units} rectified hidden units was trained in the same way on the same splits.',
    '另以相同的方法和样本划分训练了含 {units} 个 ReLU 隐含层节点的 BP 网络。',
  ],
  'cnn.againstBp': [
    'The CNN classified {cnn} correctly, and the BP network {bp}.',
    'CNN 的准确率为 {cnn}，BP 网络为 {bp}。',
  ],
  'cnn.resumed': [
    'Training went on from a checkpoint. The result is the same as that of an unbroken run.',
    '本次训练从检查点继续，结果与不间断训练相同。',
  ],
  'cnn.canResume': [
    'Run it again with the same settings to go on from where it stopped.',
    '以相同设置再次运行，即可从停止处继续。',
  ],
  'cnn.filters': ['Filters of the first convolution', '第一个卷积层的卷积核'],
  'cnn.filtersNote': ['Light weights are positive and dark ones negative.', '浅色为正权值，深色为负权值。'],
  'cnn.maps': ['Feature maps', '特征图'],
  'cnn.mapsNote': [
    'For the image in row {row}. Each is labelled with its layer and channel.',
    '以第 {row} 行的图像为例，图下标明层号和通道号。',
  ],
  'example.digits': ['Handwritten digits', '手写数字'],
  'example.digits.help': [
    'LeNet-5 against a BP network on simulated digits. Then draw your own on the Model tab.',
    '在模拟手写数字上比较 LeNet-5 与 BP 网络，之后可在“模型”页手写试用。',
  ],
} as const satisfies Messages;
