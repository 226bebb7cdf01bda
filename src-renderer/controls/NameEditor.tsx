import { Input } from '@fluentui/react-components';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useCommitOnDemand } from './typing';

interface Props {
  name: string;
  /** Only if the name was changed. */
  onRename: (name: string) => void;
  onDone: (byKey: boolean) => void;
}

/** Renames in place: Enter or leaving keeps the text, and Escape drops it. */
export function NameEditor({ name, onRename, onDone }: Props): ReactNode {
  const t = useT();
  const byKey = useRef(false);
  const box = useRef<HTMLInputElement>(null);
  const finish = (typed: string): void => {
    onDone(byKey.current);
    if (typed !== name) onRename(typed);
  };
  useCommitOnDemand(() => box.current && finish(box.current.value));
  const onKeyDown = ({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void => {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') currentTarget.value = name;
    byKey.current = key === 'Enter' || key === 'Escape';
    if (byKey.current) currentTarget.blur();
  };
  return (
    <Input
      ref={box}
      size="small"
      autoFocus
      maxLength={500}
      aria-label={t('sidebar.rename')}
      defaultValue={name}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => finish(target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
