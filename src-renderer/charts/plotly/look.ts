import { heightOfLines, PIXELS_PER_POINT, Type, type Setting } from '@shared/charts/lettering';
import { COLOURS, penOf, type Pen } from '@shared/charts/pens';
import { PRESET_SIZES, type ChartStyle, type Preset } from '@shared/charts/style';
import type { Language, Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { escapeHtml } from '@shared/output/clipboard';
import { FONT_FAMILY } from '../../app/theme';
import { widthIn } from '../../controls/text-width';

const BLUE_ON_DARK = '#3d9fd9';

/** Viridis, and a blue-red scale for values either side of zero. */
const RAMPS = {
  rising: ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'],
  diverging: ['#2166ac', '#92c5de', '#f7f7f7', '#f4a582', '#b2182b'],
  tones: ['#b2182b', '#f4a582', '#d9d9d9', '#92c5de', '#2166ac'],
  grey: ['#f2f2f2', '#1a1a1a'],
};

const FONTS: Record<Preset, string> = {
  screen: FONT_FAMILY,
  slides: FONT_FAMILY,
  apa: 'Arial, "Liberation Sans", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", sans-serif',
  journal: '"Times New Roman", "Liberation Serif", SimSun, "Songti SC", "Noto Serif CJK SC", "Noto Sans CJK SC", serif',
};

const INKS = {
  light: { text: '#333333', line: '#8a8a8a', grid: '#ededed', paper: '#ffffff' },
  dark: { text: '#d6d6d6', line: '#8a8a8a', grid: '#3d3d3d', paper: '#292929' },
  print: { text: '#000000', line: '#000000', grid: '#e0e0e0', paper: '#ffffff' },
};

export interface Canvas {
  language: Language;
  dark: boolean;
  width: number;
  height: number;
  /** In pixels, where it is not the style's. */
  fontSize?: number;
}

export const markup = (lines: string[]): string => lines.map(escapeHtml).join('<br>');

/** What a preset, the theme and the language make of any chart. */
export class Look {
  readonly preset: Preset;
  readonly isPrint: boolean;
  readonly isGrey: boolean;
  readonly ink: (typeof INKS)['light'];
  readonly family: string;
  readonly fontSize: number;
  readonly type: Type;
  /** Lines and markers grow with the type. */
  readonly scale: number;

  constructor(
    readonly style: ChartStyle,
    readonly canvas: Canvas,
  ) {
    this.preset = style.preset ?? 'screen';
    this.isGrey = this.preset === 'journal';
    this.isPrint = this.isGrey || this.preset === 'apa';
    this.ink = this.isPrint ? INKS.print : canvas.dark ? INKS.dark : INKS.light;
    this.family = FONTS[this.preset];
    this.fontSize = canvas.fontSize ?? (style.points ?? PRESET_SIZES[this.preset].points) * PIXELS_PER_POINT;
    const widths = new Map<string, number>();
    this.type = new Type(this.fontSize, (text) => {
      if (!widths.has(text)) widths.set(text, widthIn(`100px ${this.family}`, text) / 100);
      return widths.get(text)!;
    });
    this.scale = this.fontSize / 12;
  }

  plain(text: Text): string {
    return translate(text, this.canvas.language);
  }

  /** plotly.js reads every label as markup, so each passes through here or through `markup`. */
  words(text: Text): string {
    const words = markup([this.plain(text)]);
    // It also keeps categories as the keys of a plain object, which already has `constructor` and the like.
    return words in Object.prototype ? `${words}\u200B` : words;
  }

  /** A title for plotly.js, set to fit along a length, with the depth that it takes. */
  title(text: Text, length: number, most = 3): { text: string; font: { size: number }; depth: number } {
    const fit = (lines: number, least?: number): Setting =>
      this.type.fit(
        [this.plain(text)],
        { width: length, height: heightOfLines(lines, this.fontSize) },
        this.fontSize,
        least,
      );
    const { texts, size, height } = [fit(1, this.type.sized(0.9)), fit(2)].find(({ isWhole }) => isWhole) ?? fit(most);
    return { text: markup(texts[0]), font: { size }, depth: texts[0][0] ? height : 0 };
  }

  pen(slot: number): Pen {
    const pen = penOf(slot, this.isGrey);
    return this.ink === INKS.dark && pen.colour === COLOURS[0]
      ? { ...pen, colour: BLUE_ON_DARK, fill: BLUE_ON_DARK }
      : pen;
  }

  get tones(): string[] {
    return this.isGrey ? RAMPS.grey : RAMPS.tones;
  }

  ramp(diverges: boolean): string[] {
    return this.isGrey ? RAMPS.grey : diverges ? RAMPS.diverging : RAMPS.rising;
  }
}
