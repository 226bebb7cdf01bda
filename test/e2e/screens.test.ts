import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { faultsOnScreens, LOOKS } from '../support/walk-screens';

const widgetsOf = ({ options }) =>
  Object.values(options).map(({ kind, widget, eventOf }) => [kind, widget, Boolean(eventOf)].join());
/** The first wizard with each kind of control. test/stress/wizards.test.ts walks them all. */
const wizards = [...new Set(declarations.flatMap(widgetsOf))].map((widget) =>
  declarations.find((own) => widgetsOf(own).includes(widget)),
);

test.each(LOOKS)('every screen and kind of control is worded and accessible in %s, %s', async (language, theme) => {
  expect(await faultsOnScreens(language, theme, [...new Set(wizards)])).toEqual([]);
});
