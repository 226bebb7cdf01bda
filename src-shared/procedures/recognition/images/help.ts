import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Classify textures, surface defects or simple shapes from tens to hundreds of images. Import a folder with a subfolder per class. With thousands of images, {cnn} is usually better.',
    '只有几十到几百张图像时，用于识别纹理、表面缺陷或简单形状。请导入每类一个子文件夹的文件夹。图像有数千张时，{cnn}通常更好。',
  ],
  method: [
    'Images are made grey and brought to one size. Grey-level, co-occurrence, local-binary-pattern and moment features then go through PCA to a classifier. Alternatively, an image is matched with each class’s mean image, or by its outline. Naming the class with no defect gives two stages: defect or not, then which.',
    '图像先转为灰度并统一尺寸，再提取灰度、共生矩阵、局部二值模式和不变矩特征，经主成分分析后交给分类器。也可与各类的平均图像匹配，或按轮廓匹配。指定无缺陷类别后分两步识别：先判断有无缺陷，再判断种类。',
  ],
  reading: [
    'The confusion matrix shows which classes are mixed up, and the misclassified images often show why. With tiles, the defect map shows where the defect lies. Template and outline probabilities are only rough.',
    '混淆矩阵显示哪些类别容易混淆，错分的图像往往能说明原因。分块后，缺陷图可显示缺陷位置。模板法和轮廓法给出的概率只是粗略值。',
  ],
};
