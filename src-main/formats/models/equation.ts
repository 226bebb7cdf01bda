import { referenceTo } from '@shared/formula/live';
import { message, type Language, type Text } from '@shared/locales/text';
import { sizeOf, type Layer, type PlainStep, type Program, type ProgramInput, type Step } from './program';
import {
  commentText,
  inputLine,
  spellTerm,
  SPREADSHEET_ACTIVATIONS,
  SPREADSHEET_OPERATIONS,
  type Dialect,
} from './spell';

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

function givenText({ name, type, categories, coded }: ProgramInput): string {
  const reference = referenceTo(name);
  if (type !== 'category') return type === 'date' ? `(${reference} - DATE(1970, 1, 1))` : reference;
  const tests = categories.map(
    (category, index) => `${reference} = ${coded ? category : quoted(category)}, ${index + 1}`,
  );
  return `IFBLANK(IFS(${tests.join(', ')}), 0)`;
}

/** Each line is a formula that Almanac's own Compute Variable accepts. */
export function writeEquation({ title, inputs, steps, outputs }: Program<PlainStep>, language: Language): string {
  const usualName = (step: Step, index: number): string =>
    sizeOf(step) === 1 ? step.name : `${step.name}_${index + 1}`;
  let prefix = '';
  const clashes = (step: Step): boolean =>
    inputs.some(({ name }) => name === prefix + step.name || name.startsWith(`${prefix}${step.name}_`));
  while (steps.some(clashes)) prefix += '_';
  const namesOf = (step: Step, stem = ''): string[] =>
    Array.from({ length: sizeOf(step) }, (_, index) => prefix + usualName(step, index) + stem);

  const dialect: Dialect = {
    given: (input) => givenText(inputs[input]),
    blank: (input) => `ISBLANK(${referenceTo(inputs[input].name)})`,
    element: (step, index) => prefix + usualName(step, index),
    largest: (step) => `MAX(${namesOf(step).join(', ')})`,
    placeOfLargest: (step) =>
      `IFS(${namesOf(step)
        .map((name, index) => `${name} = ${dialect.largest(step)}, ${index + 1}`)
        .join(', ')})`,
    lookup: (values, position) =>
      `IFS(${values.map((value, index) => `${position} = ${index + 1}, ${value}`).join(', ')})`,
    operations: SPREADSHEET_OPERATIONS,
  };

  function layerLines(step: Layer): string[] {
    const sums = step.biases.map((bias, unit) => {
      const products = step.links.flatMap(({ source, weights }) =>
        weights[unit].map(
          (weight, i) => ` ${weight < 0 ? '-' : '+'} ${Math.abs(weight)} * ${dialect.element(source, i)}`,
        ),
      );
      return bias + products.join('');
    });
    const { activation } = step;
    if (activation !== 'softmax')
      return namesOf(step).map((name, unit) => `${name} = ${SPREADSHEET_ACTIVATIONS[activation](sums[unit])}`);
    const [scores, powers] = [namesOf(step, '_score'), namesOf(step, '_exp')];
    return [
      ...scores.map((score, unit) => `${score} = ${sums[unit]}`),
      ...powers.map((power, unit) => `${power} = EXP(${scores[unit]} - MAX(${scores.join(', ')}))`),
      ...namesOf(step).map((name, unit) => `${name} = ${powers[unit]} / (${powers.join(' + ')})`),
    ];
  }

  const comment = (text: Text): string => `# ${commentText(text, language)}`;
  const answers = outputs.filter(({ kind }) => kind !== 'extrapolation');
  const lastNeeded = steps.findLastIndex((own) => answers.some(({ step }) => step === own));
  const legend = answers.flatMap(({ step, columns, classes }) =>
    classes
      ? [
          comment(message('modelExport.classes', { name: namesOf(step)[0] })),
          ...classes.map((name, index) => comment(`  ${index + 1}: ${name}`)),
        ]
      : namesOf(step).flatMap((name, index) =>
          name === columns[index] ? [] : [comment(`${name}: ${columns[index]}`)],
        ),
  );
  const sections = [
    [comment(title), ...inputs.map((input) => comment(inputLine(input)))],
    ...steps
      .slice(0, lastNeeded + 1)
      .map((step) => [
        comment(step.about),
        ...(step.kind === 'layer'
          ? layerLines(step)
          : step.terms.map((term, index) => `${dialect.element(step, index)} = ${spellTerm(term, dialect)}`)),
      ]),
    legend,
  ];
  return `${sections
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trimEnd()}\n`;
}
