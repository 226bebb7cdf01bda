import {
  Menu,
  MenuButton,
  MenuDivider,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { Fragment, useMemo, type ReactElement, type ReactNode } from 'react';

export interface MenuAction {
  label: string;
  /** The shortcut, as it is shown. */
  keys?: string;
  disabled?: boolean;
  run: () => void;
}

export interface Submenu {
  label: string;
  actions: (MenuAction | Submenu)[];
}

export type MenuGroups = (MenuAction | Submenu)[][];

export interface Point {
  x: number;
  y: number;
}

function Entry({ entry }: { entry: MenuAction | Submenu }): ReactNode {
  if ('actions' in entry) {
    return (
      <Menu hoverDelay={120} surfaceMotion={null}>
        <MenuTrigger disableButtonEnhancement>
          <MenuItem>{entry.label}</MenuItem>
        </MenuTrigger>
        <Entries groups={[entry.actions]} />
      </Menu>
    );
  }
  return (
    // Run once the menu has handed the focus back, so that an action can take it.
    <MenuItem secondaryContent={entry.keys} disabled={entry.disabled} onClick={() => setTimeout(entry.run)}>
      {entry.label}
    </MenuItem>
  );
}

function Entries({ groups }: { groups: MenuGroups }): ReactNode {
  return (
    <MenuPopover className="action-menu">
      <MenuList>
        {groups
          .filter((group) => group.length > 0)
          .map((group, index) => (
            <Fragment key={group[0].label}>
              {index > 0 && <MenuDivider />}
              {group.map((entry) => (
                <Entry key={entry.label} entry={entry} />
              ))}
            </Fragment>
          ))}
      </MenuList>
    </MenuPopover>
  );
}

interface ActionMenuProps {
  label: string;
  icon?: ReactElement;
  small?: boolean;
  groups: MenuGroups;
}

/** A button that opens a menu. */
export function ActionMenu({ label, icon, small, groups }: ActionMenuProps): ReactNode {
  return (
    <Menu positioning={{ autoSize: 'height' }} surfaceMotion={null}>
      <MenuTrigger disableButtonEnhancement>
        <MenuButton appearance="subtle" size={small ? 'small' : 'medium'} icon={icon}>
          {label}
        </MenuButton>
      </MenuTrigger>
      <Entries groups={groups} />
    </Menu>
  );
}

/** A menu that is open at a point for as long as it is rendered. */
export function ContextMenu({
  at,
  groups,
  onClose,
}: {
  at: Point;
  groups: MenuGroups;
  onClose: () => void;
}): ReactNode {
  const target = useMemo(() => ({ getBoundingClientRect: () => new DOMRect(at.x, at.y) }), [at]);
  return (
    <Menu open onOpenChange={onClose} surfaceMotion={null} positioning={{ target, position: 'after', align: 'top' }}>
      <Entries groups={groups} />
    </Menu>
  );
}
