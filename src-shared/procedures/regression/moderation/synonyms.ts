import { called } from '@shared/help/synonym';

export const synonyms = [called('moderator; simple slopes; PROCESS model 1', '调节作用; 调节变量; 简单斜率')];
