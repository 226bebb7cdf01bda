import { message, sentenceIf, type Message } from '@shared/locales/text';
import { pText } from '../../common/tables';
import { labelsOf, sourceOf, type Analysis } from './analysis';
import type { Effect } from './effects';
import type { Options } from './fit';
import { testNotes } from './tables';

const MOST_DESCRIBED = 3;
const MOST_EFFECTS = 7;

function evidenceOf({ f, df1, df2, p, correctedP, decidingP, partialEtaSquared }: Effect): Message {
  const kind = decidingP === (correctedP ?? p) ? (correctedP === undefined ? 'plain' : 'corrected') : 'unpooled';
  const eta = partialEtaSquared.toFixed(3);
  return message('anova.evidence', { f, df1, df2, p: message(`anova.evidence.${kind}`, { p: pText(decidingP) }), eta });
}

/** Only if the comparison of those two bears it out. */
function extremesOf(analysis: Analysis, factor: number): Message[] {
  const { members, pairs } = analysis.margins[factor];
  const order = [...members.keys()].sort((a, b) => members[a].value - members[b].value);
  const [low, high] = [order[0], order.at(-1)!];
  const differ = pairs.some(
    ({ first, second, differs }) => differs && [first, second].every((own) => own === low || own === high),
  );
  return sentenceIf(differ, members.length > 2 ? 'anova.reading.extremes' : 'anova.reading.two', {
    mean: message(members[0].observed ? 'anova.mean' : 'anova.marginalMean'),
    high: labelsOf(analysis, members[high])[factor],
    low: labelsOf(analysis, members[low])[factor],
    highMean: members[high].value,
    lowMean: members[low].value,
  });
}

function sentencesOn(analysis: Analysis, alpha: number): Message[] {
  const { sample, equalSlopes } = analysis;
  const isSignificant = ({ decidingP }: Effect): boolean => decidingP < alpha;
  const tested = analysis.effects.filter(({ f }) => !Number.isNaN(f));
  const effects = tested.length > MOST_EFFECTS ? tested.filter(isSignificant) : tested;
  const kindOf = ({ term, covariate }: Effect): 'main' | 'interaction' | 'covariate' =>
    covariate !== undefined && term.length === 0
      ? 'covariate'
      : covariate === undefined && term.length === 1
        ? 'main'
        : 'interaction';
  const crossed = effects.filter((effect) => isSignificant(effect) && kindOf(effect) === 'interaction');
  const isPlain = (effect: Effect): boolean =>
    isSignificant(effect) && kindOf(effect) === 'main' && !crossed.some(({ term }) => term.includes(effect.term[0]));
  return [
    ...effects.flatMap((effect) => [
      message(`anova.reading.${kindOf(effect)}.${isSignificant(effect) ? 'yes' : 'no'}`, {
        name: sample.title,
        source: sourceOf(analysis, effect),
        evidence: evidenceOf(effect),
      }),
      ...(isPlain(effect) ? extremesOf(analysis, effect.term[0]) : []),
      ...sentenceIf(
        kindOf(effect) === 'main' &&
          !isSignificant(effect) &&
          analysis.margins[effect.term[0]].pairs.some(({ differs }) => differs),
        'anova.reading.discordant',
      ),
    ]),
    ...sentenceIf(effects.length < tested.length, 'anova.reading.rest', { name: sample.title }),
    ...sentenceIf(tested.length === 0, 'anova.reading.untested', { name: sample.title }),
    ...sentenceIf(crossed.length > 0, 'anova.reading.qualified'),
    ...sentenceIf((equalSlopes?.p ?? 1) < alpha, 'anova.reading.slopes', { p: pText(equalSlopes?.p ?? 1) }),
  ];
}

export function readingOf(analyses: Analysis[], { alpha }: Options): Message[] {
  if (analyses.length <= MOST_DESCRIBED) return analyses.flatMap((analysis) => sentencesOn(analysis, alpha));
  const all = analyses.flatMap((analysis) =>
    analysis.effects.map((effect) => ({ source: sourceOf(analysis, effect), effect, name: analysis.sample.title })),
  );
  return Array.from(Map.groupBy(all, ({ source }) => JSON.stringify(source)).values(), (own) => {
    const names = own.flatMap(({ effect, name }) => (effect.decidingP < alpha ? name : []));
    const values = { source: own[0].source, names, alpha: String(alpha) };
    return message(names.length > 0 ? 'anova.reading.some' : 'anova.reading.none', values);
  });
}

/** A sentence once, with the variables that it is about unless it is about all. */
function forEach(analyses: Analysis[], about: (analysis: Analysis) => Message[]): Message[] {
  const said = analyses.flatMap((analysis) => about(analysis).map((text) => ({ text, name: analysis.sample.title })));
  return Array.from(Map.groupBy(said, ({ text }) => JSON.stringify(text)).values(), (own) =>
    own.length === analyses.length
      ? own[0].text
      : message('anova.methods.for', { names: own.map(({ name }) => name), text: own[0].text }),
  );
}

function designOf({ sample, interactions, covariateTitles }: Analysis, unit: string[]): Message[] {
  const { between, within } = sample;
  const key = within ? 'anova.methods.between' : 'anova.methods.factors';
  return [
    ...sentenceIf(between.length > 0, key, { names: between.map(({ title }) => title) }),
    ...sentenceIf(within !== undefined, 'anova.methods.within', {
      name: within?.title ?? '',
      labels: within?.labels ?? [],
    }),
    ...sentenceIf(sample.isOfUnits, 'anova.methods.units', { unit }),
    ...sentenceIf(between.length > 1, `anova.methods.${interactions}`),
    ...sentenceIf(covariateTitles.length > 0, 'anova.methods.covariates', { names: covariateTitles }),
  ];
}

const leftOutOf = ({ sample: { leftOut } }: Analysis): Message[] => [
  ...sentenceIf(leftOut.rows > 0, 'stat.rowsLeftOut', { count: leftOut.rows }),
  ...sentenceIf(leftOut.units > 0, 'anova.unitsLeftOut', { count: leftOut.units }),
];

function comparisonsOf({ margins, factors }: Analysis): Message[] {
  return [...Map.groupBy(margins, ({ test }) => test)].flatMap(([test, own]) => {
    if (!test) return [];
    const names = own.map(({ varying }) => factors[varying[0]].title);
    const controls = own.map(({ varying, pairs }) => factors[varying[0]].labels[pairs[0].second]);
    return message('anova.methods.postHoc', { names, test: message(`anova.cited.${test}`, { controls }) });
  });
}

export function methodsOf(analyses: Analysis[], { alpha }: Options, unit: string[]): Message[] {
  return [
    ...forEach(analyses, (analysis) => designOf(analysis, unit)),
    ...forEach(analyses, leftOutOf),
    message('anova.note.typeThree'),
    ...testNotes(analyses.flatMap(({ effects }) => effects)),
    ...forEach(analyses, comparisonsOf),
    message(analyses.length > 1 ? 'anova.methods.levelEach' : 'anova.methods.level', { alpha: String(alpha) }),
  ];
}

export function warningsOf(analyses: Analysis[], { interactions, alpha }: Options): Message[] {
  return forEach(analyses, (analysis) => [
    ...leftOutOf(analysis),
    ...sentenceIf(interactions === 'auto' && !analysis.isSaturated, 'anova.reduced'),
    ...sentenceIf((analysis.equalSlopes?.p ?? 1) < alpha, 'anova.unequalSlopes'),
  ]);
}
