import { Button } from '@fluentui/react-components';
import { ArrowSyncRegular, ErrorCircleFilled, WarningFilled } from '@fluentui/react-icons';
import { message } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { Banner } from '../controls/Banner';
import { update } from './actions';
import './recipe.css';

export function useIsStale({ id }: Item): boolean {
  return useApp(({ stale }) => stale.includes(id));
}

function UpdateButton({ id }: { id?: number }): ReactNode {
  const t = useT();
  const [running, setRunning] = useState(false);
  const run = (): void => {
    setRunning(true);
    void update(id).finally(() => setRunning(false));
  };
  return (
    <Button size="small" icon={<ArrowSyncRegular />} disabled={running} onClick={run}>
      {t(id === undefined ? 'recipe.updateAll' : 'recipe.rerun')}
    </Button>
  );
}

export function StaleBanner({ item }: { item: Item }): ReactNode {
  const names = useApp(({ staleColumns }) => staleColumns[item.id] as string[] | undefined);
  if (!useIsStale(item)) return null;
  return (
    <Banner
      intent="warning"
      text={names?.length ? message('recipe.stale.columns', { names }) : message('recipe.stale.banner')}
    >
      <UpdateButton id={item.id} />
    </Banner>
  );
}

/** Below the project's list, while anything in it is out of date. */
export function UpdateAll(): ReactNode {
  const t = useT();
  const count = useApp(({ stale }) => stale.length);
  if (count === 0) return null;
  return (
    <div className="update-all">
      <span className="small">{t('recipe.staleCount', { count })}</span>
      <UpdateButton />
    </div>
  );
}

export function ItemMark({ item }: { item: Item }): ReactNode {
  const t = useT();
  const isStale = useIsStale(item);
  const isBroken = useApp(({ broken }) => broken.includes(item.id));
  if (isBroken) return <ErrorCircleFilled className="stale-mark is-broken" title={t('recipe.broken')} />;
  return isStale && <WarningFilled className="stale-mark" title={t('recipe.stale')} />;
}

/** Takes the place of the column's icon, since its heading has no room for both. */
export function ColumnMark({
  datasetId,
  name,
  children,
}: {
  datasetId: number;
  name: string;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const isStale = useApp(({ staleColumns }) => (staleColumns[datasetId] as string[] | undefined)?.includes(name));
  return isStale ? <WarningFilled className="stale-column" title={t('recipe.stale')} /> : children;
}
