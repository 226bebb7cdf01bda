import { Input, Textarea } from '@fluentui/react-components';
import { UserError } from '@shared/errors';
import { groupsIn, groupsText } from '@shared/procedures/evaluation/composite/lists';
import { titleOf, type Variable } from '@shared/table/variable';
import { useId, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import type { Form } from './settings';
import './judgements.css';

function indicatorsOf({ data, settings }: Form): Variable[] {
  const names = new Set([settings.variables, settings.costs].flat());
  return [...names].flatMap((name) => data.variables.find((variable) => variable.name === name) ?? []);
}

/** Reads what was typed about an index's indicators, or says what is wrong with it. */
export function readIndicators<T>(form: Form, read: (indicators: Variable[]) => T): T | UserError {
  try {
    return read(indicatorsOf(form));
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** A box beside each indicator for the name of its group. */
export function GroupsField({
  name,
  label,
  help,
  form,
}: {
  name: string;
  label: string;
  help: string;
  form: Form;
}): ReactNode {
  const t = useT();
  const id = useId();
  // The setting keeps no space at the end of a name, though the user may be about to type another word.
  const [draft, setDraft] = useState<{ of: string; text: string }>();
  const [isOpen, setOpen] = useState(false);
  const text = form.settings[name] as string;
  const indicators = indicatorsOf(form);
  const found = readIndicators(form, (own) => groupsIn(text, own));
  const isWrong = found instanceof UserError;
  const groups = isWrong ? [] : found;
  const groupOf = (indicator: string): string => groups.find(({ members }) => members.includes(indicator))?.name ?? '';
  const assign = (indicator: string, typed: string): void => {
    const shown = typed.replace(/[:：;；]/g, '');
    const pairs = indicators.flatMap(({ name: member }) =>
      (member === indicator
        ? [shown.trim()]
        : groups.filter(({ members }) => members.includes(member)).map((own) => own.name)
      )
        .filter(Boolean)
        .map((group) => ({ group, member })),
    );
    const regrouped = Array.from(
      Map.groupBy(pairs, ({ group }) => group),
      ([group, own]) => ({
        name: group,
        members: own.map(({ member }) => member),
      }),
    );
    setDraft({ of: indicator, text: shown });
    form.change({ [name]: groupsText(regrouped) });
  };
  return (
    <fieldset className="wide judgements">
      <legend>{label}</legend>
      <p className="muted small">{t('composite.groupHint')}</p>
      {isWrong ? (
        <p className="small inconsistent">{t.text(found.detail)}</p>
      ) : (
        <div className="indicator-groups">
          {indicators.map((indicator) => (
            <label key={indicator.name}>
              <span title={titleOf(indicator)}>{titleOf(indicator)}</span>
              <Input
                size="small"
                list={id}
                aria-label={t('composite.groupOf', { name: titleOf(indicator) })}
                value={draft?.of === indicator.name ? draft.text : groupOf(indicator.name)}
                onChange={(_, { value }) => assign(indicator.name, value)}
                onBlur={() => setDraft(undefined)}
              />
            </label>
          ))}
          <datalist id={id}>
            {groups.map((group, at) => (
              <option key={at}>{group.name}</option>
            ))}
          </datalist>
        </div>
      )}
      <details open={isOpen || isWrong} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="small">{t('composite.judgementsAsText')}</summary>
        <Textarea
          aria-label={label}
          rows={4}
          value={text}
          onChange={(_, { value }) => form.change({ [name]: value })}
        />
        <p className="muted small">{help}</p>
      </details>
    </fieldset>
  );
}
