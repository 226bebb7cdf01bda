import type { Messages } from '../text';

export const messages = {
  'command.importPictures': ['Import a Folder of Images or Texts…', '导入图像或文本文件夹…'],
  'fileType.pictures': ['Images', '图像'],
  'pictures.skipped': [
    '{count} {count|image was|images were} skipped as damaged, over 50 megapixels, or not PNG, JPEG, BMP or TIFF: {names}.',
    '有 {count} 幅图像已损坏、超过 5000 万像素或不是 PNG、JPEG、BMP、TIFF 格式，已跳过：{names}。',
  ],
  'pictures.noneReadable': [
    'No image could be read. These are damaged, over 50 megapixels, or not PNG, JPEG, BMP or TIFF: {names}.',
    '没有可读取的图像。以下文件已损坏、超过 5000 万像素或不是 PNG、JPEG、BMP、TIFF 格式：{names}。',
  ],
  'pictures.noneInFolder': [
    'The folder {path} holds no images or text files. Give a data file, or a folder with one subfolder of them per class.',
    '文件夹 {path} 中没有图像或文本文件。请指定数据文件，或每个类别一个子文件夹的文件夹。',
  ],
  'pictures.shrunk': [
    'Large images are stored with their longer side shrunk to {side} pixels.',
    '较大的图像按长边 {side} 像素缩小后保存。',
  ],
  'pictures.tooMany': ['A dataset holds at most {max} images.', '一个数据集最多容纳 {max} 幅图像。'],
  'pictures.noLabels': [
    'No file of labels (…labels-idx1-ubyte) lies beside the images, so they have no classes.',
    '图像文件旁没有标签文件（…labels-idx1-ubyte），因此没有类别。',
  ],
  'pictures.labelsDiffer': [
    '{name} does not hold one label for each of the {count} images.',
    '{name} 中的标签与 {count} 幅图像不能一一对应。',
  ],
  'gallery.title': ['Gallery', '图库'],
  'gallery.range': ['Rows {first} to {last} of {count}', '第 {first} 至 {last} 行，共 {count} 行'],
  'gallery.previous': ['Previous', '上一页'],
  'gallery.next': ['Next', '下一页'],
  'gallery.caption': ['Caption', '说明文字'],
  'gallery.row': ['Row {row}', '第 {row} 行'],
} as const satisfies Messages;
