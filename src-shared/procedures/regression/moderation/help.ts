import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find out whether an effect is stronger for some people or in some conditions than in others. To ask how an effect comes about, use {mediation}. If both variables are groups, use {anova}.',
    '用于考察某一效应是否在某些人群或条件下更强。想了解效应通过什么途径产生，请用{mediation}；两个变量都是分组变量时，请用{anova}。',
  ],
  method: [
    'The control variables are entered first, then the predictor and the moderator, and last their product. This is model 1 of PROCESS. The predictor’s slope is then estimated in each category of the moderator, or at its mean and one standard deviation to either side.',
    '依次加入控制变量、自变量和调节变量，最后加入二者的乘积项，相当于 PROCESS 的模型 1。然后在调节变量的各个类别上，或在其均值及均值上下一个标准差处，估计自变量的斜率。',
  ],
  reading: [
    'There is moderation only if the product adds significantly to R². That one slope is significant and another is not does not show that they differ. In the chart, lines that are not parallel show the moderation.',
    '只有乘积项使 R² 显著增加，才说明存在调节效应。一条斜率显著而另一条不显著，并不能说明两者有差异。图中各线不平行即表示存在调节作用。',
  ],
};
