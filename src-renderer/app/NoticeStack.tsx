import { DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { Banner } from '../controls/Banner';
import { IconButton } from '../controls/IconButton';
import { useT } from './language';
import { dismiss, useNotices } from './notices';

export function NoticeStack(): ReactNode {
  const t = useT();
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ id, intent, text }) => (
        <Banner key={id} intent={intent} text={text}>
          <IconButton small label={t('button.close')} icon={<DismissRegular />} onClick={() => dismiss(id)} />
        </Banner>
      ))}
    </div>
  );
}
