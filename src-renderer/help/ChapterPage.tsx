import { Link } from '@fluentui/react-components';
import Markdown from 'markdown-to-jsx/react';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../app/language';
import { openHelp } from '../app/store';
import { chapters, pictureAt, type GuideChapter } from './user-guide';

/** The manual's other pages are not in the app, so a link to one is shown as its words. */
function ChapterLink({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const { language } = useT();
  const target = chapters.find(({ editions }) => `#${editions[language].anchor}` === decodeURI(href));
  if (!target) return children;
  return (
    <Link inline onClick={() => openHelp(target.id)}>
      {children}
    </Link>
  );
}

function Picture({ src = '', alt }: ComponentProps<'img'>): ReactNode {
  return <img src={pictureAt(src)} alt={alt} />;
}

const OPTIONS = { disableParsingRawHTML: true, overrides: { a: ChapterLink, img: Picture } };

export function ChapterPage({ chapter }: { chapter: GuideChapter }): ReactNode {
  const { language } = useT();
  return (
    <Markdown className="chapter" options={OPTIONS}>
      {chapter.editions[language].markdown}
    </Markdown>
  );
}
