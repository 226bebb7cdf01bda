import { Field, Input, Select } from '@fluentui/react-components';
import { toFailure } from '@shared/errors';
import type { Message } from '@shared/locales/text';
import type { Limits } from '@shared/procedures/declaration';
import { toNumber } from '@shared/procedures/option-text';
import { checkNumber } from '@shared/procedures/resolve-options';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';

interface Props<Value> {
  label: string;
  value: Value;
  /** Puts the label in the control's name only, for a row under headings. */
  bare?: boolean;
  onChange: (value: Value) => void;
}

function Labelled({ label, bare, children }: { label: string; bare?: boolean; children: ReactNode }): ReactNode {
  return bare ? (
    children
  ) : (
    <Field size="small" label={label}>
      {children}
    </Field>
  );
}

/** Empty is undefined, which stands for what the placeholder says. */
export function TextField({
  label,
  value,
  bare,
  placeholder,
  onChange,
}: Props<string | undefined> & { placeholder?: string }): ReactNode {
  return (
    <Labelled label={label} bare={bare}>
      <Input
        size="small"
        maxLength={100}
        aria-label={label}
        value={value ?? ''}
        placeholder={placeholder}
        onChange={(_, { value: text }) => onChange(text || undefined)}
      />
    </Labelled>
  );
}

/** Passes on undefined for text that is no number within the limits, and keeps that text on screen with the cause. */
export function NumberField({
  label,
  value,
  bare,
  usual,
  limits,
  onChange,
}: Props<number | undefined> & { usual?: number; limits: Limits }): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<{ text: string; problem?: Message }>();
  const type = (text: string): void => {
    try {
      onChange(text.trim() === '' ? undefined : checkNumber(toNumber(text, limits), limits, label));
      setDraft({ text });
    } catch (error) {
      onChange(undefined);
      setDraft({ text, problem: toFailure(error).detail });
    }
  };
  return (
    <Field size="small" label={bare ? undefined : label} validationMessage={draft?.problem && t.text(draft.problem)}>
      <Input
        size="small"
        inputMode="decimal"
        aria-label={label}
        value={draft?.text ?? String(value ?? '')}
        placeholder={String(usual ?? '')}
        onChange={(_, data) => type(data.value)}
        onBlur={() => !draft?.problem && setDraft(undefined)}
      />
    </Field>
  );
}

interface ChoiceProps<Value> extends Props<Value> {
  choices: readonly Value[];
  nameOf: (choice: Value) => string;
}

export function ChoiceField<Value extends string | number | undefined>({
  label,
  value,
  bare,
  choices,
  nameOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <Labelled label={label} bare={bare}>
      <Select
        size="small"
        aria-label={label}
        value={value ?? ''}
        onChange={({ target }) => onChange(choices[target.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice ?? ''} value={choice ?? ''}>
            {nameOf(choice)}
          </option>
        ))}
      </Select>
    </Labelled>
  );
}
