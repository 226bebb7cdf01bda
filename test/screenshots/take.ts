// Retakes the manual's pictures in the real window: of every scene, or of those named as arguments.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LANGUAGES, message, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import UPNG from 'upng-js';
import { root } from '../support/cli';
import { AppWindow } from '../support/window';
import { SCENES } from './scenes';

const COLOURS = 256;
/** For dialogs to finish fading in, and charts to be drawn. */
const SETTLING_MS = 2000;

function withPalette(png: Buffer) {
  const image = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS));
}

async function play(scene: string, language: Language) {
  const folder = mkdtempSync(join(tmpdir(), 'almanac-screenshots-'));
  const pictures = join(root, 'docs', 'pictures', language);
  mkdirSync(pictures, { recursive: true });
  const window = await AppWindow.launch({ profile: join(folder, 'profile'), language });
  const take = async (picture: string) => {
    await window.page.mouse.move(0, 0);
    await window.page.waitForTimeout(SETTLING_MS);
    writeFileSync(join(pictures, `${picture}.png`), withPalette(await window.page.screenshot()));
    console.log(`${language}/${picture}.png`);
  };
  try {
    await window.menu('theme:light');
    await SCENES[scene]({ window, language, folder, take, word: (key) => translate(message(key), language) });
  } finally {
    await window.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const named = process.argv.slice(2);
for (const scene of named.length > 0 ? named : Object.keys(SCENES))
  for (const language of LANGUAGES) await play(scene, language);
