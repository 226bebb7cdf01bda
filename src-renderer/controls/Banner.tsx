import { CheckmarkCircleFilled, ErrorCircleFilled, InfoFilled, WarningFilled } from '@fluentui/react-icons';
import type { Text } from '@shared/locales/text';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import type { Notice } from '../app/notices';

const ICONS = { success: CheckmarkCircleFilled, info: InfoFilled, warning: WarningFilled, error: ErrorCircleFilled };

interface Props {
  intent: Notice['intent'];
  text: Text;
  /** Buttons after the text. */
  children?: ReactNode;
}

export function Banner({ intent, text, children }: Props): ReactNode {
  const t = useT();
  const Icon = ICONS[intent];
  return (
    <div className="banner" data-intent={intent} role={intent === 'error' ? 'alert' : undefined}>
      <Icon className="banner-icon" />
      <span className="banner-text">{t.text(text)}</span>
      {children}
    </div>
  );
}
