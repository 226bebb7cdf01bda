import type { Messages } from '../text';

export const survivalAndTextExamples = {
  'example.prognosis': ['Cancer prognosis', '癌症预后'],
  'example.prognosis.help': [
    'Simulated. A network predicts survival after surgery from censored follow-up, beside Cox regression.',
    '模拟数据。用网络由含删失的随访资料预测术后生存，并与 Cox 回归比较。',
  ],
  'example.prognosis.age': ['Age', '年龄'],
  'example.prognosis.stage': ['Stage', '分期'],
  'example.prognosis.size': ['Tumour size', '肿瘤大小'],
  'example.prognosis.bmi': ['Body mass index', '体重指数'],
  'example.prognosis.receptor': ['Receptor status', '受体状态'],
  'example.prognosis.therapy': ['Targeted therapy', '靶向治疗'],
  'example.prognosis.months': ['Months of follow-up', '随访月数'],
  'example.prognosis.died': ['Died', '死亡'],
  'example.requests': ['Document classification', '文本分类'],
  'example.requests.help': [
    'Simulated. A process network routes Chinese hotline requests to four departments, beside plain BP.',
    '模拟数据。用过程神经网络将市民热线留言分派到四个部门，并与普通 BP 网络比较。',
  ],
  'example.requests.department': ['Department', '承办部门'],
  'example.requests.request': ['Request', '留言内容'],
} as const satisfies Messages;
