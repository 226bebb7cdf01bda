import type { Messages } from '@shared/locales/text';

export const messages = {
  'documents.title': ['Document Classification', '文本分类'],
  'documents.title.help': [
    'Learn to sort Chinese or English texts into classes, from the terms that they hold.',
    '根据文本所含词项，学习对中文或英文文本进行分类。',
  ],
  'documents.step': ['Terms', '词项'],
  'documents.target': ['Class', '类别'],
  'documents.target.help': [
    'The class of each text. Rows without one are predicted.',
    '每篇文本的类别。没有类别的行将被预测。',
  ],
  'documents.inputs': ['Text', '文本'],
  'documents.inputs.help': [
    'The column that holds the texts. A folder of text files can be imported from the File menu.',
    '存放文本的列。文本文件夹可从“文件”菜单导入。',
  ],
  'documents.topTerms': ['Terms per class', '每类词项数'],
  'documents.topTerms.help': [
    'Each class keeps the terms that mark it best. By default the classes share 1,500.',
    '每个类别保留区分力最强的词项。默认各类合计 1500 个。',
  ],
  'documents.minCount': ['Frequency threshold', '词频阈值'],
  'documents.minCount.help': [
    'A term must occur in at least this many training texts.',
    '词项至少须出现在这么多篇训练文本中。',
  ],
  'documents.commonStopWords': ['Remove common stop words', '去除常用停用词'],
  'documents.commonStopWords.help': ['Such as “the” and “的”. Negations are kept.', '如“的”“the”。否定词予以保留。'],
  'documents.stopWords': ['More stop words', '自定义停用词'],
  'documents.stopWords.help': [
    'Words to ignore, separated by commas, spaces or lines.',
    '要忽略的词，用逗号、空格或换行分隔。',
  ],
  'documents.synonyms': ['Synonyms', '同义词表'],
  'documents.synonyms.help': [
    'One group per line or semicolon, with commas between its words. The first word stands for the others.',
    '每行（或每个分号）一组，词间用逗号分隔。同组的词都按第一个词计。',
  ],
  'documents.wordPairs': ['Use pairs of words too', '加入相邻词对'],
  'documents.wordPairs.help': ['So that “not good” differs from “good”.', '可区分“不 满意”与“满意”。'],
  'documents.characters': ['Use Chinese characters and their pairs too', '加入单字和相邻字对'],
  'documents.characters.help': ['They catch the words that segmentation misses.', '可弥补分词的错漏。'],
  'documents.longLists': [
    'The stop words and the synonyms may each number 10,000, of up to 100 characters.',
    '停用词和同义词各限 10000 个，每个不超过 100 个字符。',
  ],
  'documents.noTerms': [
    'No term occurs in {count} or more of the training texts. Lower the frequency threshold, or check the text column.',
    '没有词项出现在至少 {count} 篇训练文本中。请降低词频阈值，或检查文本列。',
  ],
  'documents.tooManyTerms': [
    'With this many texts, the classes may have at most {max} terms in all. Lower the terms per class.',
    '按现有文本数量，各类词项合计不能超过 {max} 个。请减少每类词项数。',
  ],
  'documents.unknownTexts': [
    '{count} {count|text holds|texts hold} none of the model’s terms, so the class given is only a guess.',
    '有 {count} 篇文本不含模型的任何词项，所给类别只是猜测。',
  ],
  'documents.tooMany': [
    'A dataset holds at most {files} text files, with {total} characters in all.',
    '一个数据集最多容纳 {files} 个文本文件，共 {total} 个字符。',
  ],
  'documents.skipped': [
    '{count} {count|file|files} could not be read as plain text: {names}.',
    '有 {count} 个文件无法按纯文本读取：{names}。',
  ],
  'documents.shortened': [
    '{count} long {count|text was|texts were} cut to the first {max} characters.',
    '有 {count} 篇长文本只保留了前 {max} 个字符。',
  ],
  'documents.byClass': ['Precision and recall by class', '各类别的精确率与召回率'],
  'documents.precision': ['Precision', '精确率'],
  'documents.recall': ['Recall', '召回率'],
  'documents.f1': ['F1', 'F1'],
  'documents.average': ['Macro average', '宏平均'],
  'documents.ratesNote': [
    'Precision is the share of the texts assigned to a class that belong to it. Recall is the share of a class’s texts that were assigned to it.',
    '精确率为判入某类的文本中确属该类的比例；召回率为某类文本中被正确判入该类的比例。',
  ],
  'documents.terms': ['Feature terms by class', '各类别的特征词'],
  'documents.kept': ['Terms kept', '词项数'],
  'documents.strongest': ['Terms with the largest χ²', 'χ² 值最大的词项'],
  'documents.mistakes': ['Misclassified texts with the highest predicted probabilities', '预测概率最高的错分文本'],
  'documents.chance': ['Predicted probability', '预测概率'],
  'documents.macro': [
    'The macro-averaged precision was {precision}, recall {recall} and F1 {f1}.',
    '宏平均精确率为 {precision}，召回率为 {recall}，F1 值为 {f1}。',
  ],
  'documents.weakest': [
    'The class with the lowest F1 was {name} (precision {precision}, recall {recall}).',
    'F1 值最低的类别是“{name}”（精确率 {precision}，召回率 {recall}）。',
  ],
  'documents.methods': [
    'The texts in {inputs} were classified by {target} (classifier: {learner}).',
    '按 {target} 对 {inputs} 中的文本进行分类，分类器为 {learner}。',
  ],
  'documents.segmented': [
    'They were segmented into words by the Unicode rules, with a dictionary for Chinese.',
    '按 Unicode 规则分词，中文采用词典分词。',
  ],
  'documents.commonRemoved': [
    'A built-in list of {count} common Chinese and English stop words was removed.',
    '去除内置停用词表中的 {count} 个中英文常用词。',
  ],
  'documents.typedRemoved': ['These further stop words were removed: {words}.', '去除自定义停用词：{words}。'],
  'documents.noneRemoved': ['No stop words were removed.', '未去除停用词。'],
  'documents.merged': ['These synonyms were merged: {groups}.', '合并同义词：{groups}。'],
  'documents.paired': ['Word bigrams also counted as terms.', '相邻词对（二元词组）也作为词项。'],
  'documents.spelt': ['Chinese character unigrams and bigrams were added.', '另加入单字和相邻字对。'],
  'documents.selected': [
    'Of the terms in at least {minCount} training {minCount|text|texts}, each class kept up to {topTerms} by the χ² statistic ({count} in all in the final model). They were weighted by TF-IDF ({@salton1988}) with logarithmic counts, and each text was normalised to equal length. Terms and weights were estimated anew from the training set of every split.',
    '在至少出现于 {minCount} 篇训练文本的词项中，按 χ² 统计量为每类保留至多 {topTerms} 个（最终模型共 {count} 个），用对数词频的 TF-IDF（{@salton1988}）加权并作长度归一化。每次划分均仅用训练集重新确定词项和权重。',
  ],
  'documents.ridge': [
    'The classifier was logistic regression with a tuned ridge penalty.',
    '分类器为带岭惩罚的 Logistic 回归，惩罚系数经调优确定。',
  ],
  'example.requests': ['Document classification', '文本分类'],
  'example.requests.help': [
    'Simulated. A process network routes hotline requests to four departments, beside plain BP.',
    '模拟数据。用过程神经网络将市民热线留言分派到四个部门，并与普通 BP 网络比较。',
  ],
  'example.requests.department': ['Department', '承办部门'],
  'example.requests.request': ['Request', '留言内容'],
} as const satisfies Messages;
