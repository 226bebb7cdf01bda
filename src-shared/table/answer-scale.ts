// The scores of answers that were saved as words, such as "strongly agree" or 比较满意.

const NEUTRAL =
  /^(?:一般|中立|中等|不确定|说不清楚?|不好说|不一定|无所谓|没意见|既不.+也不.+|neutral|undecided|unsure|not sure|neither .+ nor .+)$/;
const ATTITUDE =
  '同意|赞同|赞成|认同|满意|符合|重要|愿意|喜欢|了解|熟悉|信任|需要|可能|agree|satisfied|important|likely';
/** Weakest first. An answer without any of these words stands at the empty place. */
const STRENGTHS = [
  '有点儿?|有些|稍微|略微?|slightly',
  '比较|较为?|基本|大致|somewhat|fairly|moderately|mostly',
  '',
  '很',
  '非常|十分|very',
  '完全|极其|极为?|strongly|completely|extremely|totally',
];
const STRONG = 3;
const ANSWERS = STRENGTHS.map((words) => new RegExp(`^(?:${words}) ?(不|dis|un|not )?(?:${ATTITUDE})$`));
const MILD_DENIAL = new RegExp(`^不(?:太|大|很|怎么)(?:${ATTITUDE})$`);
const FREQUENCIES = [
  /^(?:从不|从未|从来不|never)$/,
  /^(?:很少|极少|rarely|seldom)$/,
  /^(?:偶尔|occasionally)$/,
  /^(?:有时候?|一般|sometimes)$/,
  /^(?:经常|常常|often|usually)$/,
  /^(?:总是|一直|always)$/,
];

/** Without the letter that a questionnaire puts before an option. */
const wordsOf = (answer: string): string =>
  answer
    .normalize('NFKC')
    .trim()
    .replace(/^[A-Z](?:[.、:] ?| (?=\p{sc=Han}))/u, '')
    .toLowerCase();

/** Zero for the middle, and further from it the stronger. */
function leaningOf(answer: string): number {
  const words = wordsOf(answer);
  if (NEUTRAL.test(words)) return 0;
  if (MILD_DENIAL.test(words)) return -2;
  const strength = ANSWERS.findIndex((pattern) => pattern.test(words));
  return strength < 0 ? NaN : (ANSWERS[strength].exec(words)![1] ? -1 : 1) * (strength + 1);
}

/** An answer that nobody gave is known from its opposite. */
function attitudeScores(answers: string[]): number[] | undefined {
  const leanings = answers.map(leaningOf);
  if (leanings.some(Number.isNaN) || new Set(leanings).size < answers.length) return undefined;
  const [against, towards] = [-1, 1].map((side) =>
    leanings.flatMap((own) => (own * side > 0 ? own * side : [])).sort((a, b) => a - b),
  );
  const fuller = towards.length >= against.length ? towards : against;
  const isWhole = against.length === towards.length;
  if (!isWhole && !(fuller.at(-1)! > STRONG && fuller.length > 1)) return undefined;
  const stepOf = (strength: number, side: number[]): number => {
    if (side.length === fuller.length) return side.indexOf(strength) + 1;
    const gaps = fuller.map((own) => Math.abs(own - strength));
    return gaps.indexOf(Math.min(...gaps)) + 1;
  };
  const hasMiddle = leanings.includes(0);
  const scores = leanings.map((own) =>
    own < 0
      ? fuller.length + 1 - stepOf(-own, against)
      : fuller.length + Number(hasMiddle) + (own && stepOf(own, towards)),
  );
  return new Set(scores).size === answers.length ? scores : undefined;
}

/** Only where both ends were given, since nothing else shows how many steps there are. */
function frequencyScores(answers: string[]): number[] | undefined {
  const places = answers.map((answer) => FREQUENCIES.findIndex((pattern) => pattern.test(wordsOf(answer))));
  const order = [...new Set(places)].sort((a, b) => a - b);
  const isWhole = order.length === answers.length && order[0] === 0 && order.at(-1) === FREQUENCIES.length - 1;
  return isWhole ? places.map((place) => order.indexOf(place) + 1) : undefined;
}

const FEWEST_ANSWERS = 3;

/** Each of these distinct answers' score, from 1 for the lowest. Undefined unless they form one scale. */
export function scaleOf(answers: string[]): Map<string, number> | undefined {
  const scores = answers.length < FEWEST_ANSWERS ? undefined : (attitudeScores(answers) ?? frequencyScores(answers));
  return (
    scores && new Map(answers.map((answer, at): [string, number] => [answer, scores[at]]).sort((a, b) => a[1] - b[1]))
  );
}
