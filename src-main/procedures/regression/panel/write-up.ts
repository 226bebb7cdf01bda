import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { pText, titleOf } from '../../common/tables';
import { sampleName, type Fitted } from './blocks';
import { SIGNIFICANT, type Diagnosis } from './estimate';
import type { Options, Variables } from './sample';

const MOST_QUOTED = 6;
/** The three provinces of the north-east leave clustered errors almost nothing to be estimated from. */
const FEWEST_CLUSTERS_READ = 5;

const titlesWhere = ({ sample }: Fitted, test: (place: number) => boolean): Text[] =>
  sample.terms.flatMap(({ title }, place) => (test(place) ? [title] : []));

export function omittedSentences(fits: Fitted[]): Message[] {
  const omitted = fits.map((fit) => titlesWhere(fit, (place) => Number.isNaN(fit.coefficients[place].b)));
  return fits.flatMap((fit, at) => {
    const names = omitted[at].filter((name) => at === 0 || !omitted[0].includes(name));
    return sentenceIf(names.length > 0, at === 0 ? 'panel.omitted' : 'panel.omittedIn', {
      names,
      group: sampleName(fit),
    });
  });
}

function errorSentences(fits: Fitted[], { cluster }: Variables, { errors }: Options): Message[] {
  if (errors === 'classical') return [message('panel.methods.classical')];
  const adjusted = fits.filter(({ isAdjusted }) => isAdjusted);
  return [
    message('panel.methods.clustered', { name: titleOf(cluster), count: fits[0].sample.clusters.count }),
    ...sentenceIf(adjusted.length > 0, 'panel.methods.fewClusters'),
    ...sentenceIf(
      fits.some(({ isJointAdjusted }) => isJointAdjusted),
      'panel.methods.joint',
    ),
  ];
}

export function panelMethods(
  fits: Fitted[],
  variables: Variables,
  diagnosis: Diagnosis,
  options: Options,
  leftOut: Message[],
): Message[] {
  const { y, units, periods } = fits[0].sample;
  const keys = { unit: titleOf(variables.unit), time: titleOf(variables.time) };
  const isBalanced = y.length === units.count * periods.count;
  return [
    message(isBalanced ? 'panel.methods.balanced' : 'panel.methods.unbalanced', {
      ...keys,
      count: y.length,
      units: units.count,
      periods: periods.count,
    }),
    ...leftOut,
    message(`panel.methods.${options.effects}`, keys),
    ...sentenceIf(options.effects === 'random' && !isBalanced, `panel.methods.${options.components}`),
    ...omittedSentences(fits),
    ...errorSentences(fits, variables, options),
    ...sentenceIf(!!diagnosis.units, 'panel.methods.f'),
    ...sentenceIf(!!diagnosis.hausman, 'panel.methods.hausman'),
    ...sentenceIf(!!diagnosis.mundlak, 'panel.methods.mundlak'),
  ];
}

function effectSentences(fit: Fitted, joint: string[], target: string): Message[] {
  const { coefficients, sample } = fit;
  const significant = [...coefficients.keys()].filter((place) => coefficients[place].p < SIGNIFICANT);
  const [unclear, untested] = [
    titlesWhere(fit, (place) => coefficients[place].p >= SIGNIFICANT),
    titlesWhere(fit, (place) => !Number.isNaN(coefficients[place].b) && Number.isNaN(coefficients[place].p)),
  ];
  return [
    ...significant.slice(0, MOST_QUOTED).map((place) => {
      const [{ b, p }, { title }] = [coefficients[place], sample.terms[place]];
      const key = joint.includes(title as string) ? 'panel.coefficient' : 'panel.associated';
      return message(`${key}.${b > 0 ? 'positive' : 'negative'}`, { name: title, target, b, p: pText(p) });
    }),
    ...sentenceIf(significant.length > MOST_QUOTED, 'panel.alsoSignificant', {
      names: significant.slice(MOST_QUOTED).map((place) => sample.terms[place].title),
    }),
    ...sentenceIf(unclear.length > 0, 'panel.unclear', { names: unclear }),
    ...sentenceIf(untested.length > 0, 'inference.untested', { names: untested }),
  ];
}

/** The robust form decides where the errors are clustered, since the classical one then rejects at random. */
const choiceTest = ({ hausman, mundlak }: Diagnosis, { errors }: Options): { p: number } | undefined =>
  errors === 'clustered' ? mundlak : hausman && hausman.p >= 0 ? hausman : undefined;

const lacksPeriods = ({ periods }: Diagnosis, { effects }: Options): boolean =>
  effects !== 'two-way' && (periods?.p ?? 1) < SIGNIFICANT;

const fragileTitles = (fit: Fitted): Text[] => titlesWhere(fit, (place) => fit.fragile.includes(place));

function signsIn(fit: Fitted): Message[] {
  const [rising, falling] = [1, -1].map((sign) =>
    titlesWhere(fit, (place) => fit.coefficients[place].p < SIGNIFICANT && sign * fit.coefficients[place].b > 0),
  );
  return [
    ...sentenceIf(rising.length > 0, 'panel.rising', { names: rising }),
    ...sentenceIf(falling.length > 0, 'panel.falling', { names: falling }),
  ];
}

function groupSentences(groups: Fitted[], { errors }: Options): Message[] {
  const few = groups.filter(({ sample }) => errors === 'clustered' && sample.clusters.count < FEWEST_CLUSTERS_READ);
  const read = groups
    .filter((fit) => !few.includes(fit))
    .map((fit) => ({ group: sampleName(fit), signs: signsIn(fit) }));
  const blank = read.filter(({ signs }) => signs.length === 0).map(({ group }) => group);
  return [
    ...read.flatMap(({ group, signs: [first, second] }) =>
      first ? message(`panel.inGroup.${second ? 2 : 1}`, { group, first, second: second ?? '' }) : [],
    ),
    ...sentenceIf(blank.length > 0, 'panel.inGroup.0', { group: blank }),
    ...sentenceIf(few.length > 0, 'panel.inGroup.few', { group: few.map(sampleName), least: FEWEST_CLUSTERS_READ }),
  ];
}

/** `joint` are the titles of inputs that cannot change while the others stay as they are. */
export function panelReading(
  fits: Fitted[],
  variables: Variables,
  diagnosis: Diagnosis,
  options: Options,
  joint: string[],
): Message[] {
  const [whole, ...groups] = fits;
  const { units, periods } = diagnosis;
  const choice = choiceTest(diagnosis, options);
  const test = message(options.errors === 'clustered' ? 'panel.robustHausman' : 'panel.plainHausman');
  return [
    ...effectSentences(whole, joint, titleOf(variables.target)),
    ...sentenceIf(whole.fragile.length > 0, 'panel.fragile', { names: fragileTitles(whole) }),
    ...(units
      ? [message(units.p < SIGNIFICANT ? 'panel.unitsDiffer' : 'panel.unitsAlike', { f: units.f, p: pText(units.p) })]
      : []),
    ...(choice
      ? [message(choice.p < SIGNIFICANT ? 'panel.favoursFixed' : 'panel.allowsRandom', { test, p: pText(choice.p) })]
      : []),
    ...sentenceIf(lacksPeriods(diagnosis, options), 'panel.lacksPeriods', { p: pText(periods?.p ?? 1) }),
    ...groupSentences(groups, options),
    ...sentenceIf(groups.length > 1, 'panel.groupsUntested'),
  ];
}

export function panelWarnings(fits: Fitted[], diagnosis: Diagnosis, options: Options): Message[] {
  const { effects } = options;
  const needsFixed =
    (choiceTest(diagnosis, options)?.p ?? 1) < SIGNIFICANT && (effects === 'random' || effects === 'pooled');
  return [
    ...omittedSentences(fits),
    ...sentenceIf(lacksPeriods(diagnosis, options), 'panel.usePeriods'),
    ...sentenceIf(needsFixed, 'panel.useFixed'),
    ...sentenceIf(options.errors === 'classical', 'panel.useClusters'),
  ];
}
