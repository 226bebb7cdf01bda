import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples } from '@shared/examples';
import type { ReportExample } from '@shared/examples/reports';
import type { MessageKey } from '@shared/locales/catalogue';
import type { Language } from '@shared/locales/text';
import type { Locator } from 'playwright-core';
import { examples as exampleFolder, shared } from '../support/cli';
import type { AppWindow } from '../support/window';

export interface Stage {
  window: AppWindow;
  language: Language;
  /** An empty folder. */
  folder: string;
  word: (key: MessageKey) => string;
  take: (picture: string) => Promise<void>;
}

const CONCRETE = join(shared, 'data', 'tabular', 'concrete.csv');
const CONCRETE_COLUMNS = {
  en: 'Cement,Slag,Fly ash,Water,Superplasticiser,Coarse aggregate,Fine aggregate,Age,Strength (MPa)',
  zh: '水泥,矿渣,粉煤灰,水,减水剂,粗骨料,细骨料,龄期,抗压强度(MPa)',
};

async function scrollTo(part: Locator) {
  await part.first().waitFor({ timeout: 180_000 });
  // Charts above it are drawn only as they come near, which moves it.
  for (let pass = 0; pass < 3; pass++) {
    await part.first().evaluate((element) => element.scrollIntoView({ block: 'start' }));
    await part.page().waitForTimeout(700);
  }
}

const block = ({ window }: Stage, id: string) => window.page.locator(`[data-block^="${id}"]`);
const clickTile = ({ window, word }: Stage, title: MessageKey) =>
  window.page.locator('.start-examples .tile').getByText(word(title), { exact: true }).click();
const openExample = (stage: Stage, id: string) => clickTile(stage, examples.find((own) => own.id === id).title);
const run = ({ window, word }: Stage) => window.confirm(word('button.run'), 300_000);

async function openReport(stage: Stage, example: ReportExample) {
  const { window, folder } = stage;
  await window.app.evaluate(({ app }, path) => app.setPath('documents', path), folder);
  await window.willPress(0);
  await clickTile(stage, `${example}.title`);
  await window.page.locator('.report-scroll').waitFor({ timeout: 180_000 });
}

/** Each begins on the start page of an empty project. */
export const SCENES: Record<string, (stage: Stage) => Promise<void>> = {
  async yearbooks({ window, language, word, take }) {
    await take('start');
    const folder = join(exampleFolder, 'annual-report', language);
    const editions = readdirSync(folder).filter((file) => file.endsWith('.csv'));
    await window.willChoose(...editions.map((file) => join(folder, file)));
    await window.menu('importData');
    await window.dialog.getByRole('checkbox', { name: String(editions.length) }).check();
    await window.dialog.getByRole('button', { name: word('top.import'), exact: true }).click({ trial: true });
    await take('import');
    await window.confirm(word('top.import'));
    await window.cell(0, 0).waitFor();
    await take('data-view');
  },

  async forecast(stage) {
    await openExample(stage, 'carbon-peak');
    const { window, word, take } = stage;
    await window.dialog
      .getByRole('textbox', { name: /2036–2040/ })
      .first()
      .waitFor({ timeout: 90_000 });
    await take('scenarios');
    await window.confirm(word('button.cancel'));
    await window.menu('guide');
    await window.dialog.getByRole('tab', { name: word('goal.forecast') }).click();
    await take('guide');
    await window.dialog
      .getByRole('button', { name: word('button.run') })
      .first()
      .click();
    await window.dialog.waitFor({ state: 'detached' });
    await window.page.locator('.js-plotly-plot').first().waitFor();
    await take('forecast');
  },

  async diagnosis(stage) {
    await openExample(stage, 'transformer-gases');
    await stage.window.button(stage.word('button.run')).waitFor();
    await stage.take('wizard');
    await run(stage);
    await stage.window.menu('showModel');
    await block(stage, 'answer').waitFor();
    await stage.take('what-if');
  },

  async compare(stage) {
    await openExample(stage, 'telecom-churn');
    await run(stage);
    await scrollTo(block(stage, 'leaderboard'));
    await stage.take('compare');
  },

  async regions(stage) {
    await openReport(stage, 'regionalStudy');
    await scrollTo(block(stage, 'map'));
    await stage.take('regions');
  },

  async questionnaire(stage) {
    await openReport(stage, 'questionnaireStudy');
    await scrollTo(block(stage, 'effects'));
    await stage.take('questionnaire');
  },

  /** The README's picture. Its data is not in the repository. */
  async concrete(stage) {
    const { window, language, folder, word, take } = stage;
    if (!existsSync(CONCRETE)) return console.log(`Skipped, for want of ${CONCRETE}`);
    const [, ...lines] = readFileSync(CONCRETE, 'utf8').trim().split('\n');
    const file = join(folder, { en: 'Concrete.csv', zh: '混凝土.csv' }[language]);
    const rows = lines.map((line) => line.split(',').slice(0, 9).join());
    writeFileSync(file, [CONCRETE_COLUMNS[language], ...rows].join('\n'));
    await window.importFile(file);
    await window.menu('guide');
    await window.dialog.getByRole('tab', { name: word('goal.predict') }).click();
    await window.dialog.getByRole('radio').last().click();
    await window.dialog
      .getByRole('button', { name: word('button.run') })
      .first()
      .click();
    await block(stage, 'verdict').waitFor({ timeout: 300_000 });
    await window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1400, 1010));
    await take('concrete');
  },
};
