import { Button } from '@fluentui/react-components';
import { TableAddRegular } from '@fluentui/react-icons';
import type { GalleryExample } from '@shared/examples/example';
import type { ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { openDialog, type ImportStart } from '../app/store';
import { ExampleLinks } from '../help/ExampleLinks';
import './guide.css';

/** The open dialog stays if the user backs out of choosing. */
export async function chooseData(start: Omit<ImportStart, 'sources'>): Promise<void> {
  const sources = await request('import.choose');
  if (sources.length > 0) openDialog({ type: 'import', sources, ...start });
}

interface Props {
  examples: GalleryExample[];
  /** Several files are taken for parts of one table. */
  stacked?: boolean;
  onImported: () => void;
  onExample: (example: GalleryExample) => void;
}

export function AskForData({ examples, stacked, onImported, onExample }: Props): ReactNode {
  const t = useT();
  return (
    <div className="ask-for-data card">
      <strong>{t('guide.needsData')}</strong>
      <Button appearance="primary" icon={<TableAddRegular />} onClick={() => void chooseData({ stacked, onImported })}>
        {t('guide.chooseFile')}
      </Button>
      {examples.length > 0 && (
        <>
          <p className="muted">{t('guide.tryExample')}</p>
          <ExampleLinks examples={examples} onChoose={onExample} />
        </>
      )}
    </div>
  );
}
