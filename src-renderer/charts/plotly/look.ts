import { COLOURS, penOf, type Pen } from '@shared/charts/pens';
import { PRESET_SIZES, type ChartStyle, type Preset } from '@shared/charts/style';
import type { Language, Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { escapeHtml } from '@shared/output/clipboard';
import { FONT_FAMILY } from '../../app/theme';
import { wrapText } from '../../controls/text-width';

const BLUE_ON_DARK = '#3d9fd9';

/** Viridis, and a blue-red scale for values either side of zero. */
const RAMPS = {
  rising: ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'],
  diverging: ['#2166ac', '#92c5de', '#f7f7f7', '#f4a582', '#b2182b'],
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

/** What a preset, the theme and the language make of any chart. */
export class Look {
  readonly preset: Preset;
  readonly isPrint: boolean;
  readonly isGrey: boolean;
  readonly ink: (typeof INKS)['light'];
  readonly family: string;
  readonly fontSize: number;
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
    this.fontSize = canvas.fontSize ?? ((style.points ?? PRESET_SIZES[this.preset].points) * 96) / 72;
    this.scale = this.fontSize / 12;
  }

  /** plotly.js reads every label as markup, so each passes through here. With `room`, it is broken into lines. */
  words(text: Text, room = Infinity): string {
    const plain = translate(text, this.canvas.language);
    const lines = room === Infinity ? [plain] : wrapText(plain, room, `${this.fontSize}px ${this.family}`);
    return lines.map(escapeHtml).join('<br>');
  }

  pen(slot: number): Pen {
    const pen = penOf(slot, this.isGrey);
    return this.ink === INKS.dark && pen.colour === COLOURS[0]
      ? { ...pen, colour: BLUE_ON_DARK, fill: BLUE_ON_DARK }
      : pen;
  }

  ramp(diverges: boolean): string[] {
    return this.isGrey ? RAMPS.grey : diverges ? RAMPS.diverging : RAMPS.rising;
  }
}
