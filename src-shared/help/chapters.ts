export interface Chapter {
  title: string;
  /** What a link to it has after the #. */
  anchor: string;
  markdown: string;
}

/** As GitHub derives it. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');

/** Cuts a page at its second-level headings. What precedes the first is only for those who read the file itself. */
export function chaptersOf(page: string): Chapter[] {
  return page
    .split(/^(?=## )/m)
    .slice(1)
    .map((markdown) => {
      const title = markdown.slice('## '.length, markdown.indexOf('\n')).trim();
      return { title, anchor: anchorOf(title), markdown };
    });
}
