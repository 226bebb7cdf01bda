import { numberedName } from '@shared/report/arrange';
import { keyOfPart, type BodyNode } from '@shared/report/content';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { PartContent } from './PartContent';
import { useReportState } from './report-context';

/** The references and the appendix, which follow from the body and are not typed. */
export function BackMatter({ works, appendix }: { works: string[]; appendix: BodyNode[] }): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const { parts, numbers } = useReportState();
  const shown = (node: BodyNode): ReactNode => {
    const item = items.find(({ id }) => 'of' in node && id === node.of);
    if (!item) return null;
    if (node.type !== 'part') return <h2 key={item.id}>{t.text(item.name)}</h2>;
    const key = keyOfPart(node);
    return (
      <div key={key} className="report-part" data-kind={parts.get(key)!.kind}>
        <p className="report-caption report-caption-box" data-number={t.text(numberedName(numbers.get(key)!))}>
          {t.text(parts.get(key)!.title)}
        </p>
        <PartContent item={item} part={node.part} />
      </div>
    );
  };
  return (
    <div className="report-back">
      {works.length > 0 && <h1>{t('writeUp.references')}</h1>}
      {works.map((work) => (
        <p key={work}>{work}</p>
      ))}
      {appendix.length > 0 && <h1>{t('report.appendix')}</h1>}
      {appendix.map(shown)}
    </div>
  );
}
