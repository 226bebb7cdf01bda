import { message, type Message, type MessageValue } from '../locales/text';
import { placeholdersOf } from '../locales/translate';
import { shortTitleOf, type Variable } from '../table/variable';
import type { Declaration, Option, RawOptions } from './declaration';
import { choiceLabel } from './option-text';

export function spellSetting(value: unknown, spec: Option, titleOf = (name: string): string => name): MessageValue {
  if (value === null) return message(('placeholder' in spec && spec.placeholder) || 'writeUp.automatic');
  if (Array.isArray(value) && value.length === 0) return message('writeUp.none');
  switch (spec.kind) {
    case 'variables':
      return (value as string[]).map(titleOf);
    case 'choice':
      return choiceLabel(spec.label, value as string);
    case 'choices':
      return (value as string[]).map((choice) => choiceLabel(spec.namedAs ?? spec.label, choice));
    case 'boolean':
      return message(value ? 'writeUp.yes' : 'writeUp.no');
    case 'number':
      // A setting is quoted as it was typed: 0.05, not 0.05000.
      return Number.isInteger(value) ? (value as number) : (value as number).toString();
    default:
      return value as MessageValue;
  }
}

/** The sentence that opens a methods paragraph, filled from the resolved options. */
export function declaredMethods(declaration: Declaration, options: RawOptions, variables: Variable[]): Message {
  const labels = new Map(variables.map((variable) => [variable.name, shortTitleOf(variable)]));
  const titleOf = (name: string): string => labels.get(name) ?? name;
  const used = placeholdersOf(declaration.methods);
  const values = Object.entries(declaration.options)
    .filter(([name]) => used.has(name))
    // A seed is a code: it must be neither grouped nor rounded.
    .map(([name, spec]) => [
      name,
      name === 'seed' ? String(options[name]) : spellSetting(options[name], spec, titleOf),
    ]);
  return message(declaration.methods, Object.fromEntries(values));
}
