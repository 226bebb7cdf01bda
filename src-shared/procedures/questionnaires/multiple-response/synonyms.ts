import { called } from '@shared/help/synonym';

export const synonyms = [
  called('multiple choice; tick all that apply; check boxes', '多重响应; 复选题; 普及率; 响应率'),
];
