import { Button } from '@fluentui/react-components';
import {
  DataLineRegular,
  DocumentDataRegular,
  FlowchartRegular,
  LightbulbRegular,
  MoreHorizontalRegular,
  TableRegular,
} from '@fluentui/react-icons';
import type { Item } from '@shared/project/items';
import { useRef, useState, type ReactNode } from 'react';
import { editChart } from '../charts/chart-actions';
import { ContextMenu, type MenuAction, type Point } from '../controls/ActionMenu';
import { IconButton } from '../controls/IconButton';
import { NameEditor } from '../controls/NameEditor';
import { reopenWizard } from '../output/reopen';
import { update } from '../recipe/actions';
import { ItemMark, UpdateAll, useIsStale } from '../recipe/StaleBanner';
import { request } from './api';
import { runCommand } from './commands';
import { useT, type Translator } from './language';
import { currentItem, kindOfTab, openDialog, showItem, useApp } from './store';

const ICONS = {
  dataset: <TableRegular />,
  result: <DocumentDataRegular />,
  model: <FlowchartRegular />,
  chart: <DataLineRegular />,
};
type ListedKind = keyof typeof ICONS;

function mainAction({ id, kind }: Item, t: Translator): MenuAction {
  if (kind === 'result') return { label: t('output.reopen'), run: () => void reopenWizard(id) };
  if (kind === 'chart') return { label: t('chart.edit'), run: () => void editChart(id) };
  const command = kind === 'model' ? 'applyModel' : 'exportData';
  return { label: t(`command.${command}`), run: () => runCommand(command) };
}

function Entry({ item }: { item: Item }): ReactNode {
  const t = useT();
  const current = useApp((state) => currentItem(item.kind, state)?.id === item.id);
  const isStale = useIsStale(item);
  const onScreen = useApp(({ tab }) => kindOfTab(tab) === item.kind);
  const [menuAt, setMenuAt] = useState<Point>();
  const [renaming, setRenaming] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const endRenaming = (byKey: boolean): void => {
    setRenaming(false);
    if (byKey) setTimeout(() => button.current?.focus());
  };
  const remove = (): void => void request('item.delete', { id: item.id });
  const openMenu = (at: Point): void => {
    showItem(item.id);
    setMenuAt(at);
  };

  if (renaming) {
    return (
      <li className="entry">
        <NameEditor
          name={t.text(item.name)}
          onDone={endRenaming}
          onRename={(name) => void request('item.rename', { id: item.id, name })}
        />
      </li>
    );
  }
  return (
    <li className="entry" data-current={current || undefined} data-on-screen={(current && onScreen) || undefined}>
      <button
        ref={button}
        type="button"
        className="entry-name"
        title={`${t.text(item.name)}\n${new Date(item.createdAt).toLocaleString(t.language)}`}
        aria-current={current && onScreen}
        onClick={() => showItem(item.id)}
        onDoubleClick={() => (item.kind === 'result' ? void reopenWizard(item.id) : setRenaming(true))}
        onContextMenu={({ clientX: x, clientY: y }) => openMenu({ x, y })}
        onKeyDown={({ key }) => (key === 'F2' ? setRenaming(true) : key === 'Delete' && remove())}
      >
        {ICONS[item.kind as ListedKind]}
        <span className="entry-title">{t.text(item.name)}</span>
        <ItemMark item={item} />
      </button>
      <IconButton
        small
        label={t('sidebar.more')}
        icon={<MoreHorizontalRegular />}
        onClick={({ currentTarget }) => {
          const { left, bottom } = currentTarget.getBoundingClientRect();
          openMenu({ x: left, y: bottom });
        }}
      />
      {menuAt && (
        <ContextMenu
          at={menuAt}
          onClose={() => setMenuAt(undefined)}
          groups={[
            [mainAction(item, t), ...(isStale ? [{ label: t('recipe.rerun'), run: () => void update(item.id) }] : [])],
            [
              { label: t('sidebar.rename'), keys: 'F2', run: () => setRenaming(true) },
              { label: t('sidebar.delete'), keys: 'Delete', run: remove },
            ],
          ]}
        />
      )}
    </li>
  );
}

function Section({ kind }: { kind: ListedKind }): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items).filter((item) => item.kind === kind);
  return (
    <section aria-label={t(`sidebar.${kind}`)}>
      <h2>{t(`sidebar.${kind}`)}</h2>
      {items.length === 0 && kind !== 'result' && <p className="sidebar-empty">{t(`sidebar.${kind}.none`)}</p>}
      {items.length === 0 && kind === 'result' && (
        <Button
          className="sidebar-guide"
          size="small"
          icon={<LightbulbRegular />}
          onClick={() => openDialog({ type: 'guide' })}
        >
          {t('command.guide')}
        </Button>
      )}
      <ul>
        {items.map((item) => (
          <Entry key={item.id} item={item} />
        ))}
      </ul>
    </section>
  );
}

export function Sidebar(): ReactNode {
  const t = useT();
  return (
    <nav className="sidebar" aria-label={t('sidebar.project')}>
      {(Object.keys(ICONS) as ListedKind[]).map((kind) => (
        <Section key={kind} kind={kind} />
      ))}
      <UpdateAll />
    </nav>
  );
}
