import { chartBuilder } from '../charts/builder';
import { help as chartHelp } from '../charts/help';
import { examples, labExamples } from '../examples';
import type { GalleryExample } from '../examples/example';
import type { MessageKey } from '../locales/catalogue';
import { message, sentenceIf, type Language, type Message, type Wording } from '../locales/text';
import { inLanguage } from '../locales/translate';
import { RARE_GROUPS, type Declaration } from '../procedures/declaration';
import { helpById } from '../procedures/generated/help';
import { helpOf } from '../procedures/option-text';
import { declarations, type ProcedureId } from '../procedures/registry';
import { equivalents, namesOf } from './equivalents';
import { searchIn, wordingsOf } from './search';
import { synonyms } from './synonyms';
import type { Topic } from './topic';

/** Kept out of the message catalogue, so that start-up does not load it. */
export const topics: Record<string, Topic> = {
  ...(helpById satisfies Record<ProcedureId, Topic>),
  [chartBuilder.id]: chartHelp,
};

export const TESTING: Wording = [
  'The model is scored on rows that took no part in fitting or tuning it, so trust the test scores and not the training scores. A panel is tested on whole units and a series on its later periods, and there the model must also beat what time alone predicts. A wide gap between the two means overfitting. The verdict says whether the model clearly beats its baselines, such as always predicting the mean. RMSE is the typical error in the target’s units, and R² is 1 for perfect predictions and 0 for the mean. Classes are judged by the area under the ROC curve (AUC), which is 0.5 for chance and 1 for perfect separation, whatever the cut-off. The confusion matrix shows which are mistaken for which.',
  '模型在未参与拟合和调参的样本上评分，因此应以测试得分为准，而不是训练得分。面板数据按个体整体留出，时间序列用较晚的时期检验，此时模型还须优于仅凭时间作出的推测。测试与训练得分相差悬殊说明过拟合。结论说明模型是否明显优于基准（如均值预测）。均方根误差（RMSE）是以因变量单位表示的典型误差；R² 为 1 表示完全准确，为 0 表示与均值预测无异。分类模型按 ROC 曲线下面积（AUC）评判，0.5 相当于随机分类，1 为完全区分，与阈值无关。混淆矩阵显示哪些类别被相互误判。',
];

/** Everything that has help. */
export const subjects: Declaration[] = [...declarations, chartBuilder];

export interface Section {
  heading: MessageKey;
  /** Words, and the procedures that they refer to. */
  parts: (string | Declaration)[];
}

export function isTested({ options }: Declaration): boolean {
  return 'validation' in options;
}

export function sectionsOf(subject: Declaration, language: Language): Section[] {
  const { use, method, reading } = topics[subject.id];
  const section = (heading: MessageKey, wording: Wording): Section => ({
    heading,
    parts: inLanguage(wording, language)
      .split(/\{([a-z-]+)\}/)
      .map((part, index) => (index % 2 === 1 && subjects.find(({ id }) => id === part)) || part),
  });
  return [
    section('help.use', use),
    section('help.method', method),
    section('help.reading', reading),
    ...(isTested(subject) ? [section('help.testing', TESTING)] : []),
  ];
}

/** The menu that holds it, and the submenus on the way. */
export function menuPath(subject: Declaration): Message[] {
  const { menu } = subject;
  if (subject === chartBuilder) return [message('top.graphs')];
  return menu === 'data' || menu === 'transform'
    ? [message(`top.${menu}`)]
    : [
        message('top.analyze'),
        ...sentenceIf(
          RARE_GROUPS.some((group) => group === menu),
          'menu.rare',
        ),
        message(`menu.${menu}`),
      ];
}

export function byMenu(listed: Declaration[]): { menu: Message; members: Declaration[] }[] {
  const groups = Map.groupBy(listed, (subject) => menuPath(subject).at(-1)!.key);
  return Array.from(groups, ([key, members]) => ({ menu: message(key), members }));
}

export function examplesUsing({ id }: Declaration): GalleryExample[] {
  return [...examples, ...labExamples].filter((example: GalleryExample) =>
    [example, ...(example.before ?? [])].some(({ procedure }) => procedure === id),
  );
}

/** Titles rank ahead of synonyms, those ahead of other programs' names, and all ahead of the text. */
export function searchSubjects(query: string): Declaration[] {
  return searchIn(
    subjects,
    query,
    [
      ({ id, title }) => [id, ...wordingsOf(message(title))],
      ({ id }) => synonyms.filter(({ procedure }) => procedure === id).flatMap(({ names }) => names),
      ({ id }) => equivalents.filter(({ procedure }) => procedure === id).flatMap(namesOf),
    ],
    ({ id, title, options }) => [
      ...[helpOf(title), ...Object.values(options).map(({ label }) => message(label))].flatMap(wordingsOf),
      ...Object.values(topics[id]).flat(),
    ],
  );
}
