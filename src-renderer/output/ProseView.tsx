import { CopyRegular } from '@fluentui/react-icons';
import { message } from '@shared/locales/text';
import { paragraph } from '@shared/locales/translate';
import type { NoteBlock } from '@shared/output/blocks';
import type { ProseBlock } from '@shared/report/presentation';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { notify } from '../app/notices';
import { Banner } from '../controls/Banner';
import { IconButton } from '../controls/IconButton';
import { MoreButton } from '../controls/MoreButton';
import { NoteView } from './BlockCard';
import { OwnText } from './OwnText';
import { partMenu } from './part-menu';
import type { Arrangement } from './use-arrangement';

interface Props {
  block: NoteBlock | ProseBlock;
  arrangement: Arrangement;
  index: number;
  anchor: string;
}

/** Warnings, a verdict, the write-up, or the user's own text, which is edited where it stands. */
export function ProseView({ block, arrangement, index, anchor }: Props): ReactNode {
  const t = useT();
  const isList = block.type === 'prose' && block.kind === 'references';
  const sentences = block.type === 'note' ? [block.text] : block.sentences;
  const text = isList ? sentences.map((work) => t.text(work)).join('\n') : paragraph(sentences, t.language);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    notify('success', message('output.copied'));
  };
  const content = (): ReactNode => {
    if (block.type === 'note') return <NoteView block={block} />;
    if (block.kind === 'warnings') {
      return (
        <div className="stack">
          {sentences.map((warning, place) => (
            <Banner key={place} intent="warning" text={warning} />
          ))}
        </div>
      );
    }
    if (isList) return <p className="references muted small">{text}</p>;
    if (block.kind === 'own') {
      return (
        <OwnText
          text={text}
          isFresh={block.id === arrangement.fresh}
          onKeep={(typed) => arrangement.edit(block.id, { text: typed })}
          onEmptied={() => arrangement.removeText(block.id)}
        />
      );
    }
    return (
      <p>
        {block.kind === 'methods' && <strong>{t('report.methods')}</strong>}
        {text}
      </p>
    );
  };
  return (
    <div id={anchor} className="prose" data-block={block.id}>
      {content()}
      <IconButton small label={t('output.copyText')} icon={<CopyRegular />} onClick={() => void copy()} />
      <MoreButton groups={() => partMenu(arrangement, index, undefined, t)} />
    </div>
  );
}
