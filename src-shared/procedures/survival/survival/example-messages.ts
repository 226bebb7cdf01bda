import type { Messages } from '@shared/locales/text';

export const exampleMessages = {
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
} as const satisfies Messages;
