import { Button } from '@fluentui/react-components';
import { useId, type ReactNode } from 'react';
import { useT } from '../app/language';
import { Banner } from './Banner';
import { Modal } from './Modal';
import { useSubmit } from './use-submit';

interface Props {
  title: string;
  subtitle?: string;
  width?: number;
  /** The confirming button's text, if not OK. */
  action?: string;
  disabled?: boolean;
  children: ReactNode;
  /** If it fails, the dialog stays open and shows why. */
  onSubmit: () => unknown;
  onClose: () => void;
}

/** A small dialog with OK and Cancel. */
export function FormDialog({ width = 440, action, disabled, children, onSubmit, ...modal }: Props): ReactNode {
  const t = useT();
  const id = useId();
  const { submit, busy, failure } = useSubmit(onSubmit, modal.onClose);

  const footer = (
    <>
      <Button appearance="primary" type="submit" form={id} disabledFocusable={busy} disabled={disabled}>
        {action ?? t('button.ok')}
      </Button>
      <Button onClick={modal.onClose}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal {...modal} width={width} footer={footer}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void submit();
        }}
      >
        {children}
        {failure && <Banner intent="error" text={failure.detail} />}
      </form>
    </Modal>
  );
}
