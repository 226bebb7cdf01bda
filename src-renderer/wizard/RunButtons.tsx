import { Button } from '@fluentui/react-components';
import { PlayRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { closeDialog } from '../app/store';

export function RunButtons({
  disabled,
  onPaste,
  onRun,
}: {
  disabled: boolean;
  onPaste: () => void;
  onRun: () => void;
}): ReactNode {
  const t = useT();
  return (
    <>
      <Button title={t('recipe.paste.help')} disabled={disabled} onClick={onPaste}>
        {t('recipe.paste')}
      </Button>
      <Button appearance="primary" icon={<PlayRegular />} disabled={disabled} onClick={onRun}>
        {t('button.run')}
      </Button>
      <Button onClick={closeDialog}>{t('button.cancel')}</Button>
    </>
  );
}
