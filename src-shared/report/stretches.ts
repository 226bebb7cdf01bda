import type { Element, ReportDocument } from './document';
import { layOutTable, type TablePiece } from './table-layout';

/** A table comes with the pieces that it is set in. */
export type Placed = Element & { pieces: TablePiece[] };

const MOST_PARAGRAPHS_TURNED = 4;

const isFewWords = (elements: Element[]): boolean =>
  elements.length <= MOST_PARAGRAPHS_TURNED && elements.every(({ kind }) => kind === 'heading' || kind === 'paragraph');

/** The report in runs of pages that lie the same way. A heading goes with what follows it. */
export function stretchesOf({ elements, page }: ReportDocument): { isLandscape: boolean; elements: Placed[] }[] {
  const stretches = [{ isLandscape: false, elements: [] as Placed[] }];
  let headings: Placed[] = [];
  for (const element of elements) {
    const { isLandscape = false, pieces = [] } = element.kind === 'table' ? layOutTable(element.table, page) : {};
    if (element.kind === 'heading') {
      headings.push({ ...element, pieces });
      continue;
    }
    // The title must not be left alone on the first page.
    if (stretches[0].elements.length === 0) stretches[0].isLandscape = isLandscape;
    // Nor may a few words between two landscape tables have a page to themselves.
    if (isLandscape && stretches.length > 1 && isFewWords(stretches.at(-1)!.elements) && !stretches.at(-1)!.isLandscape)
      headings.unshift(...stretches.pop()!.elements);
    if (stretches.at(-1)!.isLandscape !== isLandscape) stretches.push({ isLandscape, elements: [] });
    stretches.at(-1)!.elements.push(...headings, { ...element, pieces });
    headings = [];
  }
  stretches.at(-1)!.elements.push(...headings);
  return stretches;
}
