import type { Messages } from '@shared/locales/text';

export const messages = {
  images: ['Image Features and Templates', '图像特征与模板识别'],
  'images.help': [
    'Classify images by texture features, templates or outlines, and map defects. It suits small sets.',
    '按纹理特征、模板或轮廓对图像分类，并绘制缺陷分布图。适用于小样本。',
  ],
  'images.methods': ['Images were classified by {target}. Method: {method}.', '按{target}对图像分类，方法为{method}。'],
  'images.method': ['Method', '方法'],
  'images.method.help': [
    'Features suit surfaces. Templates and outlines suit a single shape on a plain ground.',
    '特征法适用于表面纹理；模板和轮廓适用于纯色背景上的单个形状。',
  ],
  'images.method.features': ['Features and a learner', '特征提取与学习器'],
  'images.method.template': ['Template matching', '模板匹配'],
  'images.method.contour': ['Contour chain codes', '轮廓链码'],
  'images.denoise': ['Denoise', '去噪'],
  'images.denoise.help': [
    'A median removes specks; a Gaussian smooths grain.',
    '中值滤波去除孤立噪点，高斯滤波平滑颗粒噪声。',
  ],
  'images.denoise.none': ['None', '不去噪'],
  'images.denoise.median': ['Median 3 × 3', '3 × 3 中值滤波'],
  'images.denoise.gaussian': ['Gaussian 3 × 3', '3 × 3 高斯滤波'],
  'images.enhance': ['Enhance', '增强'],
  'images.enhance.help': [
    'Evens out lighting, but also hides real differences in brightness.',
    '可消除光照差异，但也会掩盖真实的明暗差别。',
  ],
  'images.enhance.none': ['None', '不增强'],
  'images.enhance.stretch': ['Contrast stretching', '对比度拉伸'],
  'images.enhance.equalise': ['Histogram equalisation', '直方图均衡化'],
  'images.features': ['Features', '特征'],
  'images.features.help': [
    'Measured on each tile. Use pixels alone for handwriting.',
    '在每个分块上计算。手写字符宜只用像素。',
  ],
  'images.features.grey': ['Grey levels', '灰度统计量'],
  'images.features.cooccurrence': ['Co-occurrence', '灰度共生矩阵'],
  'images.features.lbp': ['Local binary patterns', '局部二值模式'],
  'images.features.moments': ['Hu’s moments', 'Hu 不变矩'],
  'images.features.pixels': ['16 × 16 pixels', '16 × 16 像素'],
  'images.noFeatures': ['Choose at least one kind of feature.', '请至少选择一类特征。'],
  'images.tiles': ['Tiles across', '每边分块数'],
  'images.tiles.help': [
    '4 cuts each image into 4 × 4 tiles, which vote. 1 leaves it whole.',
    '4 表示切成 4 × 4 块再投票；1 表示不分块。',
  ],
  'images.tooManyTiles': [
    'At this image size there can be at most {max} {max|tile|tiles} across.',
    '按此图像尺寸，每边最多分 {max} 块。',
  ],
  'images.normal': ['Class with no defect', '无缺陷类别'],
  'images.normal.help': [
    'Name it for two stages (defect or not, then which) and a defect map.',
    '填写后分两级识别（先判有无缺陷，再判种类），并绘制缺陷分布图。',
  ],
  'images.tooFewSound': [
    'Two stages need both sound and defective images in every training set. Add more of the rarer kind.',
    '两级识别要求每个训练集都含有无缺陷和有缺陷的图像。请补充较少的一类。',
  ],
  'images.model': ['{model} on image features', '基于图像特征的{model}'],
  'images.resized': [
    'The images were made grey and brought to {width} × {height} pixels.',
    '图像转为灰度并统一为 {width} × {height} 像素。',
  ],
  'images.denoised': ['They were denoised ({filter}).', '采用 {filter}去噪。'],
  'images.enhanced': ['They were enhanced ({method}).', '采用{method}增强。'],
  'images.tiled': [
    'Each was cut into {tiles} × {tiles} tiles, which were kept together in every split.',
    '每幅图像切成 {tiles} × {tiles} 块，划分样本时同一图像的各块不分开。',
  ],
  'images.extracted': ['{count} features were extracted ({kinds}).', '共提取 {count} 个特征（{kinds}）。'],
  'images.learnt': [
    'The classifier ({learner}), its scaling and any components were fitted on training images alone.',
    '分类器（{learner}）及其标准化、主成分均只用训练图像拟合。',
  ],
  'images.twoStages': [
    'A first stage told defects from {name}, learning from those tiles of defective images that were unlike sound ones, and a second named the defect.',
    '第一级区分缺陷与{name}，以缺陷图像中明显异于无缺陷图像的分块作为缺陷样本；第二级判别缺陷种类。',
  ],
  'images.matched.template': [
    'Each class’s template was the mean of its training images, matched by normalised cross-correlation over small shifts.',
    '以各类训练图像的均值为模板，在小范围平移内按归一化互相关匹配。',
  ],
  'images.matched.contour': [
    'After Otsu thresholding, the largest shape’s outline was coded as 32 Freeman directions, and given the class of the nearest training outline by edit distance and number of holes.',
    '经 Otsu 阈值分割后，将最大连通域的轮廓编为 32 个 Freeman 链码，再按编辑距离和孔洞数归入最相近的训练轮廓所属的类别。',
  ],
  'images.templates': ['Templates', '模板'],
  'images.map': ['Defect maps', '缺陷分布图'],
  'images.mapNote': [
    'The redder a tile, the likelier a defect. Each image shows its row, its class and the answer.',
    '分块越红，存在缺陷的可能性越大。图下标明行号、实际类别和判别结果。',
  ],
  'images.answer': ['→ {answer}', '→ {answer}'],
  'images.detection': [
    'The first stage found {detected} of the defective images, and raised a false alarm on {alarms} of the sound ones.',
    '第一级检出了 {detected} 的缺陷图像，对无缺陷图像的误报率为 {alarms}。',
  ],
  'example.surface': ['Steel surface defects', '钢板表面缺陷'],
  'example.surface.help': [
    'Find and name defects on simulated steel from its texture, with a defect map.',
    '根据纹理检出并识别模拟钢板图像上的缺陷，绘制缺陷分布图。',
  ],
} as const satisfies Messages;
