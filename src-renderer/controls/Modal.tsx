import { Button, Dialog, DialogSurface, DialogTitle } from '@fluentui/react-components';
import { DismissRegular, QuestionCircleRegular } from '@fluentui/react-icons';
import { useEffect, useEffectEvent, useId, type ReactNode } from 'react';
import { useT } from '../app/language';
import { openHelp, useApp } from '../app/store';
import { IconButton } from './IconButton';

interface Props {
  title: string;
  subtitle?: string;
  width: number;
  /** A fixed height keeps the buttons still while the content changes. */
  height?: number;
  /** The procedure that its Help button explains. */
  help?: string;
  footer: ReactNode;
  children: ReactNode;
  onClose: () => void;
}

/** From the lowest to the topmost, each with whether a view opened it by itself, unknown to the store. */
const openModals = new Map<string, boolean>();

/** Dialogs that belong to a view, such as Filter, count as well. */
export function isInDialog(): boolean {
  const { dialog, help } = useApp.getState();
  return Boolean(dialog ?? help) || [...openModals.values()].includes(true);
}

export function Modal({ title, subtitle, width, height, help, footer, children, onClose }: Props): ReactNode {
  const t = useT();
  const id = useId();
  // A control that is disabled or removed while it has the focus leaves it on the page's body, outside the dialog.
  const onStrayKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    if (key === 'Escape' && target === document.body && [...openModals.keys()].at(-1) === id) onClose();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onStrayKey(event);
    openModals.set(id, !isInDialog());
    window.addEventListener('keydown', listener);
    return () => {
      openModals.delete(id);
      window.removeEventListener('keydown', listener);
    };
  }, [id]);
  return (
    // A stray click outside must not throw away what has been filled in.
    <Dialog open surfaceMotion={null} onOpenChange={(_, { type }) => type !== 'backdropClick' && onClose()}>
      <DialogSurface className="modal" style={{ width, height }} backdropMotion={null}>
        <div className="modal-head">
          <DialogTitle action={null}>{title}</DialogTitle>
          {subtitle && <p className="muted">{subtitle}</p>}
        </div>
        <div className="modal-body">{children}</div>
        <div className="modal-foot">{footer}</div>
        <div className="modal-close row">
          {help && (
            <Button appearance="subtle" icon={<QuestionCircleRegular />} title="F1" onClick={() => openHelp(help)}>
              {t('help')}
            </Button>
          )}
          <IconButton label={t('button.close')} icon={<DismissRegular />} onClick={onClose} />
        </div>
      </DialogSurface>
    </Dialog>
  );
}
