import type { Wording } from '../locales/text';

/** A procedure's help. `{ID}` in it stands for another procedure, and is shown as a link with that one's title. */
export interface Topic {
  use: Wording;
  method: Wording;
  reading: Wording;
}
