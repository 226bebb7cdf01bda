import { LATEST, type Live } from '@shared/report/content';

/** The figure that has been clicked, with the periods that its table or dataset has, in order. */
export interface Picked {
  live: Live;
  periods: string[];
  hasSeasons: boolean;
}

export interface PickerProps {
  id: number;
  /** The live number that is being changed, if it is from here. */
  start?: Live;
  onPick: (picked: Picked | undefined) => void;
}

/** The period that a live number stands at now. */
export function periodNow({ period, back = 0 }: Live, periods: string[]): string | undefined {
  return period === LATEST ? periods.at(-1 - back) : period;
}
