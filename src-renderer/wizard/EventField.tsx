import { Checkbox, Field, Input, Select } from '@fluentui/react-components';
import { classNamed, eventClass, eventsOfFollowUp, namedClass, typedValues } from '@shared/structure/event-class';
import { isMissingCode } from '@shared/table/rows';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import type { Form } from './settings';

const MOST_LISTED = 12;

interface Props {
  name: string;
  /** The role whose variable holds the classes. */
  role: string;
  label: string;
  help: string;
  form: Form;
}

/** Shows which value counts as the event, and offers the others. Follow-up may end in several kinds of event. */
export function EventField({ name, role, label, help, form }: Props): ReactNode {
  const t = useT();
  const { data, datasetId, settings, change } = form;
  const held = settings[role] as string[];
  const column = held.length === 1 ? data.variables.findIndex((own) => own.name === held[0]) : -1;
  const variable = data.variables[column];
  const view = { datasetId, filters: [] };
  const { value: distinct, busy } = useRequest('dataset.distinct', { view, column: Math.max(0, column) });
  const isKnown = column >= 0 && !busy;
  const classes = ((isKnown && distinct) || [])
    .filter(({ value }) => value !== null && !isMissingCode(variable, value))
    .sort((a, b) => (a.value! < b.value! ? -1 : 1))
    .map(({ value, count }) => namedClass(variable, value, count));

  const typed = settings[name] as string;
  const isFollowUp = role === 'event';
  const named = (isFollowUp ? typedValues(classes, typed) : [typed].filter(Boolean)).map((own) =>
    classNamed(classes, own),
  );
  const isListed = classes.length > 0 && classes.length <= (role === 'target' ? 2 : MOST_LISTED);
  // A class of the variable that was here before.
  const isStale = isKnown && (isListed ? named.includes(-1) : role === 'target' && typed !== '');
  const forget = useEffectEvent(() => change({ [name]: undefined }));
  useEffect(() => {
    if (isStale) forget();
  }, [isStale]);

  if (!isKnown || (role === 'target' && classes.length !== 2)) return null;
  const set = (value: string): void => change({ [name]: value });
  const usual = isFollowUp ? eventsOfFollowUp(variable, classes) : classes.length === 2 ? [eventClass(classes)] : [];
  const chosen = named.length > 0 && !isStale ? named : (usual ?? []);
  const texts = classes.map((own) => (own.label === own.value ? own.value : `${own.value} = ${own.label}`));

  if (isListed && isFollowUp && classes.length > 2) {
    const toggle = (place: number): void =>
      set(classes.flatMap(({ value }, at) => (chosen.includes(at) === (at === place) ? [] : [value])).join(','));
    return (
      <fieldset className="wide choices">
        <legend>{label}</legend>
        <div>
          {texts.map((text, at) => (
            <Checkbox key={text} label={text} checked={chosen.includes(at)} onChange={() => toggle(at)} />
          ))}
        </div>
        <p className="muted small">{help}</p>
      </fieldset>
    );
  }
  return (
    <Field label={label} hint={help}>
      {isListed ? (
        <Select value={classes[chosen[0]]?.value ?? ''} onChange={(_, { value }) => set(value)}>
          {chosen.length === 0 && <option value="">{t('wizard.chooseValue')}</option>}
          {classes.map(({ value }, at) => (
            <option key={value} value={value}>
              {texts[at]}
            </option>
          ))}
        </Select>
      ) : (
        <Input value={typed} onChange={(_, { value }) => set(value)} />
      )}
    </Field>
  );
}
