import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Sort reviews, complaints or articles into classes, from examples whose class you know. Use a text column, or import a folder with a subfolder per class. For short codes and other categories use {network}.',
    '根据已知类别的样本，给评论、投诉或文章分类。可使用文本列，也可导入每类一个子文件夹的文件夹。若只是简短的代码或类别，请用{network}。',
  ],
  method: [
    'Texts are cut into Chinese or English words, and stop words and rare terms are dropped. The terms that best mark each class by χ² are weighted by TF-IDF and given to a classifier, by default penalised logistic regression. Terms are chosen from training rows alone.',
    '先作中英文分词，去掉停用词和低频词，再按 χ² 选出最能标识各类的词项，以 TF-IDF 加权后交给分类器，默认为带惩罚的 Logistic 回归。词项只根据训练集选取。',
  ],
  reading: [
    'Precision is how many texts put in a class belong there, and recall how many of its texts were found. Look through each class’s terms: if names or boilerplate lead, add them to the stop words.',
    '精确率是判为某类的文本中确属该类的比例，召回率是该类文本被找出的比例。请浏览各类的特征词：若靠前的是人名或套话，应把它们加入停用词。',
  ],
};
