import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Add broader categories, such as each city’s province and region, to group by in {aggregate}. For one level, {recode} is enough.',
    '添加上层类别，如各城市所属的省份和区域，以便用{aggregate}分组。只有一层时，用{recode}即可。',
  ],
  method: [
    'Write a concept and its members on each line, such as “East: Jiangsu, Shanghai”, “Jiangsu: Nanjing, Suzhou” or “young: 0..29”, up to 12 levels deep. On a short branch, a value stands for itself at the lower levels.',
    '每行写一个概念及其成员，如“华东：江苏，上海”“江苏：南京，苏州”或“青年：0..29”，最多 12 层。层级较少的分支，在下层以该值自身代替。',
  ],
  reading: [
    'There is a new column for each level, broadest first. A value under no concept becomes missing and is named, so that you can add it.',
    '每层生成一个新列，最概括的在前。不属于任何概念的值记为缺失并被列出，便于补充。',
  ],
};
