import { Textarea } from '@fluentui/react-components';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { TYPING_REST_MS, useCommitOnDemand } from '../controls/typing';

interface Props {
  text: string;
  isFresh: boolean;
  onKeep: (text: string) => void;
  onEmptied: () => void;
}

/** The user's own paragraph. It is kept when typing rests, on leaving it, and if it is taken off the screen. */
export function OwnText({ text, isFresh, onKeep, onEmptied }: Props): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState<string>();
  const keep = (): void => {
    if (typed?.trim() && typed !== text) onKeep(typed);
  };
  useCommitOnDemand(keep);
  const keepLatest = useEffectEvent(keep);
  useEffect(() => () => keepLatest(), []);
  useEffect(() => {
    const timer = setTimeout(() => keepLatest(), TYPING_REST_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const leave = (): void => {
    if ((typed ?? text).trim() === '') onEmptied();
    keep();
    setTyped(undefined);
  };
  return (
    <Textarea
      aria-label={t('output.text')}
      placeholder={t('output.textHint')}
      maxLength={20_000}
      autoFocus={isFresh}
      value={typed ?? text}
      onChange={(_, { value }) => setTyped(value)}
      onBlur={leave}
    />
  );
}
