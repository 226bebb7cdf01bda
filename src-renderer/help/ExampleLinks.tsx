import { Link } from '@fluentui/react-components';
import type { GalleryExample } from '@shared/examples/example';
import { helpOf } from '@shared/procedures/option-text';
import type { ReactNode } from 'react';
import { useT } from '../app/language';

interface Props {
  examples: GalleryExample[];
  disabled?: boolean;
  onChoose: (example: GalleryExample) => void;
}

export function ExampleLinks({ examples, disabled, onChoose }: Props): ReactNode {
  const t = useT();
  return (
    <ul className="stack">
      {examples.map((example) => (
        <li key={example.id}>
          <Link disabled={disabled} onClick={() => onChoose(example)}>
            {t(example.title)}
          </Link>
          <p className="muted small">{t.text(helpOf(example.title))}</p>
        </li>
      ))}
    </ul>
  );
}
