import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Group provinces or cities as papers do, or give regions their codes and standard names. {join} matches regions by itself, and needs no codes.',
    '需要按东中西部等标准给省份或城市分组，或补上地区代码和规范名称时使用。{join}会自动匹配地区名称，不必先添加代码。',
  ],
  method: [
    'Each name or code is looked up among China’s provinces and prefectures and the world’s countries, by short, full, English and former names. A prefecture is grouped with its province.',
    '按简称、全称、英文名和旧名，在中国的省级、地级行政区以及世界各国中查找每个名称或代码。地级行政区随所在省份分组。',
  ],
  reading: [
    'A name that is unknown, or that two places share, is listed and gets an empty cell. Methods names the members of each group.',
    '无法识别的名称和两地同名的名称会被列出，相应单元格留空。各组包含的省份写在“方法”中。',
  ],
};
