import type { Messages } from '@shared/locales/text';

export const messages = {
  images: ['Image Features and Templates', '图像特征与模板识别'],
  'images.help': [
    'Classify images by texture features, templates or outlines, and map defects. It suits small sets.',
    '按纹理特征、模板或轮廓对图像分类，并绘制缺陷分布图。适用于小样本。',
  ],
  'images.methods': ['Images were classified by {target}.', '按 {target} 对图像分类。'],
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
    'The images were converted to greyscale and resized to {width} × {height} pixels.',
    '图像转为灰度并统一为 {width} × {height} 像素。',
  ],
  'images.denoised.median': ['Noise was reduced by a 3 × 3 median filter.', '采用 3 × 3 中值滤波去噪。'],
  'images.denoised.gaussian': ['Noise was reduced by a 3 × 3 Gaussian filter.', '采用 3 × 3 高斯滤波去噪。'],
  'images.enhanced.stretch': ['Contrast was enhanced by linear stretching.', '采用线性拉伸增强对比度。'],
  'images.enhanced.equalise': ['Contrast was enhanced by histogram equalisation.', '采用直方图均衡化增强对比度。'],
  'images.tiled': [
    'Each was cut into {tiles} × {tiles} tiles, which were kept together in every split.',
    '每幅图像切成 {tiles} × {tiles} 块，划分样本时同一图像的各块不分开。',
  ],
  'images.extracted': ['In all, {count} features were extracted: {kinds}.', '共提取 {count} 个特征：{kinds}。'],
  'images.described.grey': [
    'grey-level statistics (four moments, entropy and five percentiles)',
    '灰度统计量（前四阶矩、熵和五个百分位数）',
  ],
  'images.described.cooccurrence': [
    'co-occurrence statistics (16 grey levels, four directions, distances of 1, 2 and 4 pixels; {@haralick1973})',
    '灰度共生矩阵特征（16 个灰度级，四个方向，距离取 1、2、4 像素；{@haralick1973}）',
  ],
  'images.described.lbp': [
    'rotation-invariant uniform local binary patterns (radii of 1, 2 and 4 pixels; {@ojala2002})',
    '旋转不变的均匀局部二值模式（半径取 1、2、4 像素；{@ojala2002}）',
  ],
  'images.described.moments': ['the seven moment invariants ({@hu1962})', '七个不变矩（{@hu1962}）'],
  'images.described.pixels': ['the grey levels at a resolution of 16 × 16', '16 × 16 分辨率下的像素灰度'],
  'images.standardised': ['The features were standardised.', '各特征作标准化处理。'],
  'images.rescaled': ['The features were rescaled to [0, 1].', '各特征归一化到 [0, 1]。'],
  'images.componentShare': [
    'They were reduced to the principal components that explained {share} of the variance ({count} in the final model).',
    '经主成分分析保留累计方差贡献率达到 {share} 的主成分（最终模型为 {count} 个）。',
  ],
  'images.components': [
    'They were reduced to {count} principal {count|component|components}.',
    '经主成分分析保留 {count} 个主成分。',
  ],
  'images.learnt': [
    'The classifier ({learner}) had its default settings. It was tuned and fitted, with the scaling and any components, on the training images alone.',
    '分类器为 {learner}，采用默认设置；其调参、拟合以及特征变换均只使用训练图像。',
  ],
  'images.twoStages': [
    'A first stage separated defects from the class {name}, learning from those tiles of defective images that lay outside the range of defect-free tiles, and a second identified the type of defect.',
    '第一级区分缺陷与“{name}”类，以缺陷图像中超出无缺陷分块特征范围的分块作为缺陷样本；第二级判别缺陷种类。',
  ],
  'images.twoStagesWhole': [
    'A first stage separated defects from the class {name}, and a second identified the type of defect.',
    '第一级区分缺陷与“{name}”类，第二级判别缺陷种类。',
  ],
  'images.matched.template': [
    'Each class’s template was the mean of its training images, matched by normalised cross-correlation over small shifts.',
    '以各类训练图像的均值为模板，在小范围平移内按归一化互相关匹配。',
  ],
  'images.matched.contour': [
    'After thresholding ({@otsu1979}), the outline of the largest shape was coded as 32 Freeman directions, and assigned to the class of the nearest training outline (up to {most} per class) by edit distance and number of holes.',
    '经 Otsu 阈值分割（{@otsu1979}）后，将最大连通域的轮廓编为长度为 32 的 Freeman 链码，再按编辑距离和孔洞数归入最相近的训练轮廓（每类至多 {most} 个）所属的类别。',
  ],
  'images.templates': ['Templates', '模板'],
  'images.map': ['Defect maps', '缺陷分布图'],
  'images.mapNote': [
    'Redder tiles have a higher probability of a defect. Each image is labelled with its row, its actual class and its predicted class.',
    '分块越红，存在缺陷的概率越大。图下标明行号、实际类别和预测类别。',
  ],
  'images.detectionTable': ['Detection of defects by the first stage', '第一级的缺陷检出情况'],
  'images.detectionRate': ['Detection rate', '检出率'],
  'images.falseAlarmRate': ['False-alarm rate', '误报率'],
  'images.answer': ['→ {answer}', '→ {answer}'],
  'images.detection': [
    'The first stage detected {detected} of the defective images, with a false-alarm rate of {alarms} on the defect-free ones.',
    '第一级对缺陷图像的检出率为 {detected}，对无缺陷图像的误报率为 {alarms}。',
  ],
  'example.surface': ['Steel surface defects', '钢板表面缺陷'],
  'example.surface.help': [
    'Find and name defects on simulated steel from its texture, with a defect map.',
    '根据纹理检出并识别模拟钢板图像上的缺陷，绘制缺陷分布图。',
  ],
} as const satisfies Messages;
