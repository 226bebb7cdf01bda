import type { Wording } from '../locales/text';

/** A command of SPSS, or some functions of MATLAB, that a procedure is the nearest thing to. */
export interface Counterpart {
  /** The choices that make it so. */
  options: Record<string, string | boolean>;
  /** The menu path in the English and Chinese editions. */
  spss?: Wording;
  matlab: string[];
}

const under =
  (english: string, chinese: string) =>
  (...entry: Wording): Wording => [`${english} › ${entry[0]}`, `${chinese} › ${entry[1]}`];
const analyze = (english: string, chinese: string): ReturnType<typeof under> =>
  under(`Analyze › ${english}`, `分析 › ${chinese}`);

/** SPSS's menus, each a function from an entry to its path. */
export const SPSS = {
  analyze,
  data: under('Data', '数据'),
  transform: under('Transform', '转换'),
  graphs: under('Graphs', '图形'),
  descriptive: analyze('Descriptive Statistics', '描述统计'),
  means: analyze('Compare Means', '比较平均值'),
  ranks: analyze('Nonparametric Tests › Legacy Dialogs', '非参数检验 › 旧对话框'),
  regression: analyze('Regression', '回归'),
  classify: analyze('Classify', '分类'),
  neural: analyze('Neural Networks', '神经网络'),
  survival: analyze('Survival', '生存分析'),
};

export function counterpart(matlab: string, spss?: Wording, options = {}): Counterpart {
  return { options, spss, matlab: matlab.split(' ').filter(Boolean) };
}
