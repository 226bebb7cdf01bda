import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useEffect, useState, type ReactNode } from 'react';
import { isInDialog } from '../controls/Modal';
import { finishTyping } from '../controls/typing';
import { bridge } from './api';
import { openFiles } from './commands';
import { useT } from './language';

/** Takes data files and projects dropped anywhere on the window. */
export function DropZone({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        if (!isInDialog()) handle(event);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    onFiles('dragover', () => setHovering(true));
    onFiles('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    onFiles('drop', ({ dataTransfer }) => {
      setHovering(false);
      void finishTyping();
      void openFiles(Array.from(dataTransfer?.files ?? [], (file) => bridge.pathOf(file)).filter(Boolean));
    });
    return () => listening.abort();
  }, []);

  return (
    <div className="app">
      {children}
      {hovering && (
        <div className="drop-hint">
          <ArrowDownloadRegular fontSize={40} />
          {t('drop.hint')}
        </div>
      )}
    </div>
  );
}
