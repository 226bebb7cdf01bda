import { Button } from '@fluentui/react-components';
import { ArrowSyncRegular, WarningFilled } from '@fluentui/react-icons';
import { message } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { Banner } from '../controls/Banner';
import { rerun } from './actions';
import './recipe.css';

export function useIsStale({ id }: Item): boolean {
  return useApp(({ stale }) => stale.includes(id));
}

export function StaleBanner({ item }: { item: Item }): ReactNode {
  const t = useT();
  const [running, setRunning] = useState(false);
  if (!useIsStale(item)) return null;
  const run = (): void => {
    setRunning(true);
    void rerun(item.id).finally(() => setRunning(false));
  };
  return (
    <Banner intent="warning" text={message('recipe.stale.banner')}>
      <Button size="small" icon={<ArrowSyncRegular />} disabled={running} onClick={run}>
        {t('recipe.rerun')}
      </Button>
    </Banner>
  );
}

export function StaleMark(): ReactNode {
  const t = useT();
  return <WarningFilled className="stale-mark" title={t('recipe.stale')} />;
}
