// From the headers of a Wenjuanxing (问卷星) export to its questions. Only a question's first column has its wording.

export interface Question {
  number?: number;
  text: string;
  /** A matrix has a column for each row, a multiple choice one for each option, and a section one for 1.1, 1.2 and so on. */
  kind: 'single' | 'matrix' | 'ticks' | 'section';
  items: { place: number; text: string }[];
}

export interface Header {
  place: number;
  text: string;
  /** It holds nothing but 0 and 1. */
  isTicked: boolean;
  /** It holds only the few answers of a rating. */
  isRated: boolean;
}

const NUMBERED = /^(?:第(\d+)题[、.．:：]?|(\d+)\s*(?:[、．]|\.(?!\d+[^\d、.．].*—)|(?=[(（])))\s*(.*)$/s;
const MATRIX = /^(.*[^—])—([^—].*)$/s;
const POINTED = /^\d+[.．]\d/;
/** Wenjuanxing numbers a question's blanks even if it has only one. */
const FIRST_BLANK = /^\(1\) ?(?=.)/;

type Member = Header & { hasPoint: boolean };

/** What stands before the last pair of brackets, and inside it. An option may hold brackets of its own. */
function splitOption(text: string): [stem: string, option: string] | undefined {
  let depth = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    depth += Number(')）'.includes(text[at])) - Number('(（'.includes(text[at]));
    if (depth <= 0)
      return depth === 0 && at < text.length - 1 ? [text.slice(0, at), text.slice(at + 1, -1)] : undefined;
  }
  return undefined;
}

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/^[\s—]+|[\s:：_*]+$/g, '')
    .replace(FIRST_BLANK, '');

/** The wordings of questions 1.1, 1.2 and so on, whose first number is already taken off. */
function sectionOf(members: Member[]): string[] | undefined {
  const parts = members.map(({ text }) => /^(\d+)[\s、.．]*(\D.*)$/s.exec(text));
  const isInTurn = parts.every((own, at) => Number(own?.[1]) === at + 1);
  return isInTurn && members.every(({ hasPoint }) => hasPoint) ? parts.map((own) => own![2]) : undefined;
}

/** Headers that belong to no question, such as a column that the user added, are passed over. */
export function questionsIn(headers: Header[]): Question[] {
  const isNumbered = headers.some(({ text }) => NUMBERED.test(text) && !NUMBERED.exec(text)![3].startsWith('('));
  const runs: { number?: number; members: Member[] }[] = [];
  for (const header of headers) {
    const [, long, short, text = header.text] = NUMBERED.exec(header.text) ?? [];
    const number = (long ?? short) === undefined ? undefined : Number(long ?? short);
    const last = runs.at(-1);
    const isNext = last?.members.at(-1)!.place === header.place - 1;
    const isOption = header.isTicked && splitOption(text)?.[0].trim() === '';
    const isRow = number === undefined && isNumbered && header.isRated && MATRIX.test(last?.members[0].text ?? '');
    const member = { ...header, text, hasPoint: POINTED.test(header.text) };
    if (last && isNext && (isOption || isRow || (number !== undefined && number === last.number)))
      last.members.push(member);
    else if (number !== undefined || !isNumbered) runs.push({ number, members: [member] });
  }
  return runs.map(({ number, members }): Question => {
    const [first] = members;
    if (members.length === 1)
      return { number, text: tidy(first.text), kind: 'single', items: [{ ...first, text: tidy(first.text) }] };
    const section = sectionOf(members);
    if (section)
      return {
        number,
        text: '',
        kind: 'section',
        items: members.map(({ place }, at) => ({ place, text: tidy(section[at]) })),
      };
    const ticks = first.isTicked ? splitOption(first.text) : undefined;
    // A ranking's options stand in brackets too.
    const options = members.slice(1).every(({ text }) => splitOption(text)?.[0] === '')
      ? splitOption(first.text)
      : ticks;
    const [stem, start] = options ?? MATRIX.exec(first.text)?.slice(1) ?? ['', first.text];
    const textOf = ({ text }: Header): string => (options && splitOption(text)?.[1]) || text;
    return {
      number,
      text: tidy(stem),
      kind: ticks ? 'ticks' : 'matrix',
      items: members.map((own) => ({ place: own.place, text: tidy(own === first ? start : textOf(own)) })),
    };
  });
}
