import type { Preset } from '@shared/charts/style';
import type { Numbered, Source, SourcePart } from '@shared/report/arrange';
import type { Live } from '@shared/report/content';
import type { LiveValue } from '@shared/report/live-text';
import { createContext, use } from 'react';

/** What the editor's tables, figures, cross-references and live numbers are shown from. */
export interface ReportState {
  sources: Source[];
  /** These two by `keyOfPart`. */
  parts: Map<string, SourcePart>;
  numbers: Map<string, Numbered>;
  values: Record<string, LiveValue>;
  preset?: Preset;
  changeLive(this: void, live: Live): void;
}

export const ReportContext = createContext<ReportState | undefined>(undefined);

export const useReportState = (): ReportState => use(ReportContext)!;
