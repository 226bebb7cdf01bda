import { Button } from '@fluentui/react-components';
import type { MouseEvent, ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  icon: ReactElement;
  small?: boolean;
  disabled?: boolean;
  onClick: (event: MouseEvent<HTMLElement>) => void;
}

export function IconButton({ label, small, ...button }: Props): ReactNode {
  return <Button appearance="subtle" size={small ? 'small' : 'medium'} title={label} aria-label={label} {...button} />;
}
