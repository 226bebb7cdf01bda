import type { Element, ReportDocument } from './document';
import { layOutTable, type TablePiece } from './table-layout';

/** A table comes with the pieces that it is set in. */
export type Placed = Element & { pieces: TablePiece[] };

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
    if (stretches.at(-1)!.isLandscape !== isLandscape) stretches.push({ isLandscape, elements: [] });
    stretches.at(-1)!.elements.push(...headings, { ...element, pieces });
    headings = [];
  }
  stretches.at(-1)!.elements.push(...headings);
  return stretches;
}
