import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Score, rank and grade regions, firms or plans on several indicators, for one year or many. Put every indicator for which less is better among the cost indicators. If the true scores are known and you want to predict them, use {linear} or {network}.',
    '根据多项指标对地区、企业或方案打分、排名和分级，可以是一年，也可以是多年。越小越好的指标务必列入逆向指标。若已有真实评分、目的是预测，请用{linear}或{network}。',
  ],
  method: [
    'Indicators are normalised to between 0 and 1, with costs reversed, and weighted. Entropy weights favour the indicators whose values differ most; weights can also come from CRITIC, from your pairwise judgements (AHP) or from factor analysis, be equal, or be typed. The score is their weighted sum, the closeness to the ideal (TOPSIS), the grey relational grade or a fuzzy comprehensive score. Ranks are within each period.',
    '各指标先无量纲化到 0～1，逆向指标反向处理，再赋权合成。熵权法给差异大的指标更高的权重；也可用 CRITIC 法、层次分析法、因子分析赋权、等权或自定义权重。合成方法有加权求和、TOPSIS、灰色关联分析和模糊综合评价。排名在各时期内进行。',
  ],
  reading: [
    'A higher index is better, but only relative to the other rows of this table. Check each indicator’s direction and weight: a large entropy weight means varied, not important. Obstacle degrees show which indicators hold a region back, and the table of other weightings shows how far the ranks depend on your choice. Sub-indices can go on to {coupling}, and the index to {inequality}, {moran} and {panel}. A network trained on the index only imitates the formula, and does not validate it.',
    '指数越高越好，但只是相对于本表中的其他对象而言。请核对各指标的方向和权重：熵权大只说明差异大，不代表重要。障碍度指出制约各地区的指标；其他赋权方法下的排名反映结论对权重的依赖程度。分项指数可用于{coupling}，综合指数可用于{inequality}、{moran}和{panel}。用网络学习该指数只是模仿公式，不能证明指数合理。',
  ],
};
