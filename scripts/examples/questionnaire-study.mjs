// An invented staff survey, laid out as Wenjuanxing exports answers in words, and the recipe of its results chapter.
import Papa from 'papaparse';
import { stringify } from 'yaml';
import { clamp, createDraws } from './draws.mjs';

const RESPONDENTS = 286;
const RECORD = ['序号', '提交答卷时间', '所用时间', '来源'];

const WORDS = {
  en: {
    gender: ['Gender', 'Male', 'Female'],
    tenure: ['Years of service', '0-2 years', '3-5 years', '6-9 years', 'Over 9 years'],
    training: [
      'Which kinds of training do you want',
      'Technical skills',
      'Management',
      'Communication',
      'Languages',
      'Digital tools',
    ],
    points: ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree'],
    scales: {
      Support: ['My work is valued', 'My opinions are heard', 'I get help when I need it', 'My welfare is ignored'],
      Engagement: [
        'I feel energetic at work',
        'My work has meaning',
        'Time flies when I work',
        'I am proud of my work',
      ],
      Innovation: [
        'I look for new methods',
        'I suggest improvements',
        'I win backing for ideas',
        'I put new ideas to use',
      ],
    },
    comment: 'A questionnaire becomes the results chapter of a thesis. All answers are simulated.',
    data: 'Survey',
    title: 'Support, engagement and innovation at work: results',
    notice: 'Every answer behind this chapter is simulated, and says nothing of any real employees.',
    headings: [
      'The sample',
      'Reliability and validity',
      'The answers',
      'Differences between groups',
      'Correlations',
      'Mediation',
    ],
  },
  zh: {
    gender: ['性别', '男', '女'],
    tenure: ['工作年限', '0-2年', '3-5年', '6-9年', '10年及以上'],
    training: ['您希望参加哪些培训', '专业技能', '管理能力', '沟通表达', '外语', '数字化工具'],
    points: ['非常不同意', '不同意', '一般', '同意', '非常同意'],
    scales: {
      组织支持: ['单位重视我的贡献', '单位愿意听取我的意见', '遇到困难时单位会帮助我', '单位不关心我的福利'],
      工作投入: ['工作时我精力充沛', '我的工作很有意义', '工作时我觉得时间飞逝', '我为自己的工作感到自豪'],
      创新行为: ['我会寻找新的工作方法', '我经常提出改进建议', '我会为新想法争取支持', '我会把新想法付诸实践'],
    },
    comment: '由一份问卷生成学位论文的结果章节。全部答案均为模拟数据。',
    data: '问卷',
    title: '组织支持、工作投入与创新行为：研究结果',
    notice: '本章所用答卷全部为模拟数据，不反映任何真实员工的情况。',
    headings: ['样本特征', '信度与效度', '作答情况', '差异分析', '相关分析', '中介效应'],
  },
};

/** Support raises engagement, and both raise innovation. Service raises engagement, and gender does nothing. */
export function questionnaireExport(language) {
  const { gender, tenure, training, points, scales } = WORDS[language];
  const draw = createDraws(24);
  const header = [
    ...RECORD,
    `1、${gender[0]}`,
    `2、${tenure[0]}`,
    `3、${training[0]}`,
    ...Object.entries(scales).flatMap(([name, items], at) =>
      items.map((item, place) => `${at + 4}、${place ? '' : `${name}—`}${item}`),
    ),
  ];
  const rows = Array.from({ length: RESPONDENTS }, (_, row) => {
    const service = Number(draw.pick({ 0: 30, 1: 30, 2: 22, 3: 18 }));
    const support = draw.normal();
    const engagement = 0.5 * support + 0.22 * (service - 1.3) + draw.normal(0, 0.8);
    const innovation = 0.2 * support + 0.45 * engagement + draw.normal(0, 0.8);
    const answers = [support, engagement, innovation].flatMap((level, scale) =>
      [0.35, 0.1, 0.2, -0.1].map((ease, item) => {
        const score = clamp(Math.round(3.3 + ease + 0.8 * level + draw.normal(0, 0.65)), 1, 5);
        return draw.chance(0.004) ? '(空)' : points[scale === 0 && item === 3 ? 5 - score : score - 1];
      }),
    );
    const wanted = training.slice(1).filter((_, at) => draw.chance([0.7, 0.2 + 0.12 * service, 0.4, 0.2, 0.55][at]));
    const submitted = new Date(Date.UTC(2024, 2, 4, 9) + row * 37 * 60_000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');
    const seconds = Math.round(draw.logNormal(150, 0.4));
    return [
      row + 1,
      submitted,
      `${seconds}秒`,
      '微信',
      gender[1 + Number(draw.chance(0.54))],
      tenure[1 + service],
      wanted.join('┋') || '(空)',
      ...answers,
    ];
  });
  return `${Papa.unparse([header, ...rows], { newline: '\n' })}\n`;
}

export function questionnaireRecipe(language) {
  const { scales, comment, data, title, notice, headings } = WORDS[language];
  const items = [4, 5, 6].flatMap((question) => [1, 2, 3, 4].map((item) => `Q${question}_${item}`));
  const scores = Object.keys(scales);
  const run = (id, procedure, options, more) => ({ do: 'run', id, procedure, data, options, ...more });
  const section = (at, ...parts) => [
    { type: 'heading', level: 1, text: [headings[at]] },
    ...parts.flatMap(([of, ...own]) => own.map((part) => ({ type: 'part', of, part }))),
  ];
  const prose = [':methods', ':reading'];
  const steps = [
    { do: 'import', files: ['answers.csv'], as: data },
    run('sample', 'table-one', { variables: ['Q1', 'Q2'] }),
    run(
      'scales',
      'reliability',
      { variables: items, reversed: 'Q4_4', names: scores.join(', ') },
      { saveColumns: true },
    ),
    run('validity', 'factor', { variables: items, rotation: 'varimax' }),
    run('ratings', 'likert', { variables: items.slice(4, 8) }),
    run('training', 'multiple-response', { variables: 'Q3' }),
    run('service', 'anova', { target: scores, factors: 'Q2' }),
    run('relations', 'correlate', { variables: scores }),
    run('paths', 'mediation', { target: scores[2], inputs: scores[0], mediators: scores[1], covariates: ['Q1', 'Q2'] }),
    {
      do: 'report',
      preset: 'journal',
      title,
      body: [
        { type: 'paragraph', text: [notice] },
        ...section(0, ['sample', ':methods', 'table']),
        ...section(1, ['scales', ...prose, 'reliability'], ['validity', ...prose, 'rotated']),
        ...section(2, ['ratings', ...prose, 'likert'], ['training', ...prose, 'responses']),
        ...section(3, ['service', ...prose, 'summary', `bars:${scores[1]}`]),
        ...section(4, ['relations', ...prose, 'triangle']),
        ...section(5, ['paths', ...prose, 'table', 'effects', 'paths']),
      ],
    },
  ];
  return `# ${comment}\n${stringify({ recipe: 2, steps }, { aliasDuplicateObjects: false, lineWidth: 0 })}`;
}
