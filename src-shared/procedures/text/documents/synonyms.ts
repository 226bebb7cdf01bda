import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'text classification; text mining; TF-IDF; bag of words; sentiment',
    '文档分类; 文本挖掘; 词袋; 分词; 情感分类',
  ),
];
