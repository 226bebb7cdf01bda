import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'Cronbach’s alpha; internal consistency; item analysis; questionnaire',
    '克隆巴赫系数; 可靠性分析; 信效度; 内部一致性; 项目分析; 问卷; 维度得分',
  ),
];
