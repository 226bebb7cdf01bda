import { AddRegular, ArrowDownRegular, ArrowUpRegular, DismissRegular } from '@fluentui/react-icons';
import type { ResultChoice } from '@shared/ipc/analysis-requests';
import { message } from '@shared/locales/text';
import type { ResultsOption } from '@shared/procedures/declaration';
import { useEffect, useEffectEvent, type DragEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { IconButton } from '../controls/IconButton';
import type { Form } from './settings';

const DRAG_TYPE = 'application/x-almanac-result';

interface Props {
  name: string;
  spec: ResultsOption;
  label: string;
  help: string;
  form: Form;
}

function dropping(onDrop: (id: string) => void): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver(event) {
      if (event.dataTransfer.types.includes(DRAG_TYPE)) event.preventDefault();
    },
    onDrop(event) {
      event.stopPropagation();
      onDrop(event.dataTransfer.getData(DRAG_TYPE));
    },
  };
}

function Entry({
  choice,
  onDrop,
  children,
}: {
  choice: ResultChoice;
  onDrop: (id: string) => void;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const [name, about] = [t.text(choice.name), t.text(choice.about)];
  return (
    <li
      draggable
      aria-label={name}
      title={`${name}\n${about}`}
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAG_TYPE, choice.id)}
      {...dropping(onDrop)}
    >
      <span className="ellipsis spacer">
        {name} <span className="muted small">{about}</span>
      </span>
      {children}
    </li>
  );
}

/** The chosen results in their order, above the others that could be. They move by dragging, or by their buttons. */
export function ResultsField({ name, spec, label, help, form }: Props): ReactNode {
  const t = useT();
  const { value: offered } = useRequest('result.sources', { holds: spec.holds });
  const chosen = form.settings[name] as string[];
  const set = (ids: string[]): void => form.change({ [name]: ids });
  const startWithAll = useEffectEvent((all: ResultChoice[]) => form.given[name] ?? set(all.map(({ id }) => id)));
  useEffect(() => {
    if (offered) startWithAll(offered);
  }, [offered]);
  if (!offered) return null;

  const without = (id: string): string[] => chosen.filter((other) => other !== id);
  const remove = (id: string): void => set(without(id));
  const moveTo = (place: number) => (id: string) => set(without(id).toSpliced(place, 0, id));
  const choiceOf = (id: string): ResultChoice =>
    offered.find((own) => own.id === id) ?? { id, name: message('tables.deleted'), about: '' };
  const others = offered.filter(({ id }) => !chosen.includes(id));
  return (
    <div className="wide result-lists">
      <div className="role-label">
        <strong>{label}</strong>
        <span className="muted small ellipsis">{help}</span>
      </div>
      <ol aria-label={label} {...dropping(moveTo(chosen.length))}>
        {chosen.map((id, place) => (
          <Entry key={id} choice={choiceOf(id)} onDrop={moveTo(place)}>
            <IconButton
              label={t('tables.earlier')}
              icon={<ArrowUpRegular />}
              onClick={() => moveTo(Math.max(0, place - 1))(id)}
            />
            <IconButton label={t('tables.later')} icon={<ArrowDownRegular />} onClick={() => moveTo(place + 1)(id)} />
            <IconButton label={t('tables.remove')} icon={<DismissRegular />} onClick={() => remove(id)} />
          </Entry>
        ))}
      </ol>
      <div className="role-label">
        <strong>{t('tables.offered')}</strong>
      </div>
      <ul aria-label={t('tables.offered')} {...dropping(remove)}>
        {others.map((choice) => (
          <Entry key={choice.id} choice={choice} onDrop={remove}>
            <IconButton
              label={t('wizard.addTo', { role: label })}
              icon={<AddRegular />}
              onClick={() => moveTo(chosen.length)(choice.id)}
            />
          </Entry>
        ))}
      </ul>
    </div>
  );
}
