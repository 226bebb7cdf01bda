import type { Element, ReportDocument } from './document';
import { layOutTable, type TablePiece } from './table-layout';

/** A table comes with the pieces that it is set in. */
export type Placed = Element & { pieces: TablePiece[] };

const MOST_PARAGRAPHS_TURNED = 4;

const isFewWords = (elements: Element[]): boolean =>
  elements.length <= MOST_PARAGRAPHS_TURNED && elements.every(({ kind }) => kind === 'heading' || kind === 'paragraph');

type Turned = { isLandscape: boolean; element: Placed };

/** A landscape table waits for the next heading or table, so that the page before it is not left almost empty. */
function withTablesFloated(placed: Turned[]): Turned[] {
  const floated: Turned[] = [];
  const waiting: Turned[] = [];
  for (const [at, own] of placed.entries()) {
    const { kind } = own.element;
    const waits = own.isLandscape && at > 0 && placed[at - 1].element.kind !== 'heading';
    if (!waits && (kind === 'heading' || kind === 'table')) floated.push(...waiting.splice(0));
    (waits ? waiting : floated).push(own);
  }
  return [...floated, ...waiting];
}

/** The report in runs of pages that lie the same way. A heading goes with what follows it. */
export function stretchesOf({ elements, page }: ReportDocument): { isLandscape: boolean; elements: Placed[] }[] {
  const stretches = [{ isLandscape: false, elements: [] as Placed[] }];
  let headings: Placed[] = [];
  const placed = elements.map((element): Turned => {
    const { isLandscape = false, pieces = [] } = element.kind === 'table' ? layOutTable(element.table, page) : {};
    return { isLandscape, element: { ...element, pieces } };
  });
  for (const { isLandscape, element } of withTablesFloated(placed)) {
    if (element.kind === 'heading') {
      headings.push(element);
      continue;
    }
    // The title must not be left alone on the first page.
    if (stretches[0].elements.length === 0) stretches[0].isLandscape = isLandscape;
    // Nor may a few words between two landscape tables have a page to themselves.
    if (isLandscape && stretches.length > 1 && isFewWords(stretches.at(-1)!.elements) && !stretches.at(-1)!.isLandscape)
      headings.unshift(...stretches.pop()!.elements);
    if (stretches.at(-1)!.isLandscape !== isLandscape) stretches.push({ isLandscape, elements: [] });
    stretches.at(-1)!.elements.push(...headings, element);
    headings = [];
  }
  stretches.at(-1)!.elements.push(...headings);
  return stretches;
}
