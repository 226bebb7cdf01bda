import { chartBuilder } from '../charts/builder';
import { counterparts as ofCharts } from '../charts/counterparts';
import { message, type Language } from '../locales/text';
import { translate } from '../locales/translate';
import type { Declaration, RawOptions } from '../procedures/declaration';
import { counterpartsById } from '../procedures/generated/counterparts';
import { choiceLabel } from '../procedures/option-text';
import { declarationOf, inMenuOrder } from '../procedures/registry';
import type { Counterpart } from './counterpart';

export type Equivalent = Counterpart & { procedure: string };

export const equivalents: Equivalent[] = [
  ...inMenuOrder(counterpartsById),
  [chartBuilder.id, ofCharts] as const,
].flatMap(([procedure, counterparts]) => counterparts.map((own) => ({ ...own, procedure })));

export function namesOf({ spss, matlab }: Equivalent): string[] {
  return [...(spss ?? []), ...matlab];
}

export function subjectOf(id: string): Declaration {
  return id === chartBuilder.id ? chartBuilder : declarationOf(id);
}

/** The procedure's title and the choices among these options, as its wizard words them. */
export function titleWithChoices(
  { procedure, options }: { procedure: string; options: RawOptions },
  language: Language,
): string {
  const subject = subjectOf(procedure);
  const choices = Object.entries(subject.options).flatMap(([name, { label }]) =>
    typeof options[name] === 'string'
      ? choiceLabel(label, options[name])
      : options[name] === true
        ? message(label)
        : [],
  );
  return [message(subject.title), ...choices].map((part) => translate(part, language)).join(' · ');
}
