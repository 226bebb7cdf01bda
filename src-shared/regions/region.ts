import type { Wording } from '../locales/text';

/** An aggregate is a group of places, such as the euro area or China's west. */
export type RegionKind = 'country' | 'province' | 'prefecture' | 'aggregate';

export interface Region {
  /** Six digits of GB/T 2260 in China; elsewhere three letters of ISO 3166, or the World Bank's. */
  code: string;
  /** Beijing is listed among both provinces and cities, and Hong Kong among both provinces and economies. */
  kinds: RegionKind[];
  /** As short as is usual in a table. */
  name: Wording;
  /** In Chinese, with its rank, as in 河北省. */
  fullName: string;
  /** The first two digits of a code in China. */
  province?: number;
  /** All else that it is or was called. */
  otherNames: string[];
  otherCodes: string[];
}
