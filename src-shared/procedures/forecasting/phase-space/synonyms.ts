import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'chaos; delay embedding; Lyapunov exponent; correlation dimension',
    '混沌; 嵌入维数; 延迟时间; 李雅普诺夫指数; Lyapunov指数; 关联维数',
  ),
];
