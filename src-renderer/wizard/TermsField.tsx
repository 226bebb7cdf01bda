import { Button, Field, Input, Select, Tag, TagGroup } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { toFailure } from '@shared/errors';
import { referenceTo } from '@shared/formula/live';
import { termTitle } from '@shared/formula/terms';
import type { Message } from '@shared/locales/text';
import type { TermsOption } from '@shared/procedures/declaration';
import { checkTerms } from '@shared/procedures/resolve-options';
import { isCategorical } from '@shared/table/variable';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import type { Form } from './settings';

const MOST_OFFERED = 2000;

interface Draft {
  kind: keyof typeof SPELLINGS;
  first: string;
  second: string;
  periods: string;
  formula: string;
}

type Parts = Omit<Draft, 'kind'>;

/** Each kind's formula, which is empty until its parts are chosen. */
const SPELLINGS = {
  interaction: ({ first, second }: Parts) => first && second && `${first}*${second}`,
  square: ({ first }: Parts) => first && `${first}^2`,
  log: ({ first }: Parts) => first && `ln(${first})`,
  lag: ({ first, periods }: Parts) => first && periods && `lag(${first}${periods === '1' ? '' : `, ${periods}`})`,
  formula: ({ formula }: Parts) => formula.trim(),
};

const BLANK: Parts = { first: '', second: '', periods: '1', formula: '' };

interface Props {
  name: string;
  spec: TermsOption;
  label: string;
  help: string;
  form: Form;
}

/** Builds model terms from lists, so that nobody has to know how they are written. */
export function TermsField({ name, spec, label, help, form }: Props): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<Draft>({ kind: 'interaction', ...BLANK });
  const [problem, setProblem] = useState<Message>();
  const { kind } = draft;
  const terms = [form.settings[name]].flat() as string[];
  const targets = form.settings[spec.explains] as string[];
  const offered = form.data.variables
    .filter((variable) => kind === 'lag' || !targets.includes(variable.name))
    .filter((variable) => variable.type !== 'date' || (variable.dateUnit === 'year' && kind !== 'lag'))
    .filter(
      (variable) => kind === 'interaction' || (kind === 'lag' ? variable.type !== 'text' : !isCategorical(variable)),
    )
    .slice(0, MOST_OFFERED);
  const edit = (changes: Partial<Draft>): void => {
    setDraft({ ...draft, ...changes });
    setProblem(undefined);
  };
  const add = (): void => {
    try {
      const added = checkTerms([SPELLINGS[kind](draft)], targets, form.data);
      form.change({ [name]: [...new Set([...terms, ...added])] });
      edit(BLANK);
    } catch (error) {
      setProblem(toFailure(error).detail);
    }
  };
  const picker = (part: 'first' | 'second'): ReactNode => (
    <Field label={t(part === 'first' ? 'modelTerms.variable' : 'modelTerms.second')} size="small">
      <Select value={draft[part]} onChange={(_, { value }) => edit({ [part]: value })}>
        <option value="">{t('wizard.chooseVariable')}</option>
        {offered.map((variable) => (
          <option key={variable.name} value={referenceTo(variable.name)}>
            {variable.name}
          </option>
        ))}
      </Select>
    </Field>
  );
  const box = (part: 'periods' | 'formula'): ReactNode => (
    <Field label={t(`modelTerms.${part}`)} size="small" className={`terms-${part}`}>
      <Input
        value={draft[part]}
        onChange={(_, { value }) => edit({ [part]: value })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          // Enter would otherwise run the model without this term.
          event.preventDefault();
          add();
        }}
      />
    </Field>
  );
  return (
    <fieldset className="wide terms">
      <legend>{label}</legend>
      <div className="terms-builder">
        <Field label={t('modelTerms.kind')} size="small">
          <Select value={kind} onChange={(_, { value }) => edit({ ...BLANK, kind: value as Draft['kind'] })}>
            {(Object.keys(SPELLINGS) as Draft['kind'][]).map((own) => (
              <option key={own} value={own}>
                {t(`modelTerms.kind.${own}`)}
              </option>
            ))}
          </Select>
        </Field>
        {kind === 'formula' ? box('formula') : picker('first')}
        {kind === 'interaction' && picker('second')}
        {kind === 'lag' && box('periods')}
        <Button size="small" icon={<AddRegular />} disabled={!SPELLINGS[kind](draft)} onClick={add}>
          {t('modelTerms.add')}
        </Button>
      </div>
      {problem && <Field validationMessage={t.text(problem)} />}
      {terms.length > 0 && (
        <TagGroup
          size="small"
          aria-label={label}
          onDismiss={(_, { value }) => form.change({ [name]: terms.filter((term) => term !== value) })}
        >
          {terms.map((term) => (
            <Tag key={term} value={term} dismissible dismissIcon={{ 'aria-label': t('modelTerms.remove', { term }) }}>
              {termTitle(term)}
            </Tag>
          ))}
        </TagGroup>
      )}
      <p className="muted small">{help}</p>
    </fieldset>
  );
}
