import { figureNotes, figureOf, figureSize, markedIf, restyled, type Figure } from '@shared/charts/figure';
import type { StoredChart } from '@shared/charts/stored-chart';
import type { Failure } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import { paragraph } from '@shared/locales/translate';
import type { Item } from '@shared/project/items';
import { fittedToPage, USUAL_PAGE } from '@shared/report/page';
import { startTransition, useEffect, useRef, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { FigureImage } from '../charts/FigureImage';
import { useFigure } from '../charts/use-figure';
import { Banner } from '../controls/Banner';
import { watchNearness } from '../controls/in-view';
import { OwnText } from '../output/OwnText';
import { ResultTable } from '../output/ResultTable';
import { useArrangement } from '../output/use-arrangement';
import { useIsStale } from '../recipe/StaleBanner';
import { useReportState } from './report-context';

const GUESSED_HEIGHT_PX = 200;
/** What is only flown past is not laid out. */
const LINGER_MS = 80;

function Notes({ notes = [] }: { notes?: Text[] }): ReactNode {
  const t = useT();
  return notes.length > 0 && <p className="report-notes muted small">{paragraph(notes, t.language)}</p>;
}

/** As it will be exported. */
function Picture({ figure }: { figure: Figure }): ReactNode {
  const t = useT();
  const fitted = fittedToPage(restyled(figure, { preset: useReportState().preset }));
  const { width, height } = figureSize(fitted);
  return (
    <>
      <div
        className="report-picture"
        style={{ width: `${(100 * width) / USUAL_PAGE.width}%`, aspectRatio: width / height }}
      >
        <FigureImage figure={fitted} />
      </div>
      <Notes notes={figureNotes(figure, t.language, 'paper')} />
    </>
  );
}

const Waiting = ({ failure }: { failure?: Failure }): ReactNode =>
  failure ? <Banner intent="error" text={failure.detail} /> : <div style={{ height: GUESSED_HEIGHT_PX }} />;

function DrawnChart({ item, chart }: { item: Item; chart: StoredChart }): ReactNode {
  const { value, failure } = useFigure(chart);
  if (failure)
    return <Banner intent="error" text={message('chart.failed', { name: item.name, reason: failure.detail })} />;
  return value ? <Picture figure={value} /> : <Waiting />;
}

function BuiltChart({ item }: { item: Item }): ReactNode {
  const { value, failure } = useRequest('chart.read', { id: item.id }, item.revision);
  return value ? <DrawnChart item={item} chart={value} /> : <Waiting failure={failure} />;
}

function ResultPart({ item, id }: { item: Item; id?: string }): ReactNode {
  const t = useT();
  const isStale = useIsStale(item);
  const { arrangement, failure } = useArrangement(item);
  if (!arrangement) return <Waiting failure={failure} />;
  const part = arrangement.parts.find(({ block }) => block.id === id);
  if (!part) return <p data-gap>{t('report.gap.part', { name: item.name })}</p>;
  const { block, edit } = part;
  switch (block.type) {
    case 'chart':
      return <Picture figure={markedIf(isStale, figureOf(block, edit.style))} />;
    case 'note':
      return <p>{t.text(block.text)}</p>;
    case 'table':
    case 'equation':
      return (
        <>
          {block.type === 'table' ? (
            <ResultTable block={block} decimals={edit.decimals} />
          ) : (
            <pre className="equation">{block.lines.join('\n')}</pre>
          )}
          <Notes notes={block.notes} />
        </>
      );
    case 'prose':
      return block.kind === 'own' ? (
        <OwnText
          text={edit.text ?? ''}
          isFresh={false}
          onKeep={(text) => arrangement.edit(block.id, { text })}
          onEmptied={() => arrangement.removeText(block.id)}
        />
      ) : (
        <p>
          {block.kind !== 'reading' && (
            <strong>{t(block.kind === 'methods' ? 'report.methods' : 'report.caution')}</strong>
          )}
          {paragraph(block.sentences, t.language)}
        </p>
      );
  }
}

/** A part of a result, or a built chart. It is laid out only while it is near the screen, and is otherwise a gap of its height. */
export function PartContent({ item, part }: { item: Item; part?: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [{ isNear, height }, setState] = useState({ isNear: false, height: GUESSED_HEIGHT_PX });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    return watchNearness(box.current!, 1200, ({ isIntersecting, boundingClientRect }) => {
      clearTimeout(timer);
      const settle = (): void =>
        setState((state) =>
          state.isNear === isIntersecting
            ? state
            : { isNear: isIntersecting, height: boundingClientRect.height || state.height },
        );
      timer = setTimeout(() => startTransition(settle), LINGER_MS);
    });
  }, []);
  return (
    <div ref={box} className="report-content" contentEditable={false} style={isNear ? undefined : { height }}>
      {isNear && (item.kind === 'chart' ? <BuiltChart item={item} /> : <ResultPart item={item} id={part} />)}
    </div>
  );
}
