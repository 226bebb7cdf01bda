import { MoreHorizontalRegular } from '@fluentui/react-icons';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { ContextMenu, type MenuGroups, type Point } from './ActionMenu';
import { IconButton } from './IconButton';

/** Its menu exists only while it is open, so a page can have hundreds. */
export function MoreButton({ groups }: { groups: () => MenuGroups }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<{ at: Point; button: HTMLElement }>();
  const close = (): void => {
    open?.button.focus();
    setOpen(undefined);
  };
  return (
    <>
      <IconButton
        small
        label={t('sidebar.more')}
        icon={<MoreHorizontalRegular />}
        onClick={({ currentTarget: button }) => {
          const { left, bottom } = button.getBoundingClientRect();
          setOpen({ at: { x: left, y: bottom }, button });
        }}
      />
      {open && <ContextMenu at={open.at} groups={groups()} onClose={close} />}
    </>
  );
}
