import { Field, Input, Textarea } from '@fluentui/react-components';
import { UserError } from '@shared/errors';
import type { VariablePatch } from '@shared/project/edits';
import type { Variable } from '@shared/table/variable';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { FormDialog } from '../controls/FormDialog';
import { missingText, parseMissing, parseValueLabels, valueLabelsText } from './codes-text';
import { patchFor } from './variable-columns';

interface Property {
  show: (variable: Variable) => string;
  parse: (variable: Variable, text: string) => VariablePatch;
  /** Its text is a list of codes, which depend on the variable's type. */
  lists?: boolean;
}

const PROPERTIES = {
  unit: { show: ({ unit }) => unit, parse: (_, text) => patchFor('unit', text) },
  decimals: { show: ({ decimals }) => String(decimals ?? ''), parse: (_, text) => patchFor('decimals', text) },
  valueLabels: { show: valueLabelsText, parse: parseValueLabels, lists: true },
  missing: { show: missingText, parse: parseMissing, lists: true },
} satisfies Record<string, Property>;

export type TypedProperty = keyof typeof PROPERTIES;
export const TYPED_PROPERTIES = Object.keys(PROPERTIES) as TypedProperty[];

interface Props {
  property: TypedProperty;
  variables: Variable[];
  onChange: (patch: VariablePatch) => Promise<unknown>;
  onClose: () => void;
}

/** Sets one property of one or many variables. */
export function PropertyDialog({ property, variables, onChange, onClose }: Props): ReactNode {
  const t = useT();
  const { show, parse, lists }: Property = PROPERTIES[property];
  const [first] = variables;
  const [text, setText] = useState(show(first));
  const submit = (): Promise<unknown> => {
    if (lists && variables.some(({ type }) => type !== first.type)) throw new UserError('codes.mixedTypes');
    return onChange(parse(first, text));
  };
  const control = {
    autoFocus: true,
    value: text,
    'aria-label': t(`variable.${property}`),
    onChange: (_: unknown, { value }: { value: string }) => setText(value),
  };
  return (
    <FormDialog
      title={t(`variable.${property}`)}
      subtitle={t('variables.for', { names: variables.map(({ name }) => name) })}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field hint={t(`variable.${property}.help`)}>
        {lists ? <Textarea rows={8} {...control} /> : <Input {...control} />}
      </Field>
    </FormDialog>
  );
}
