import { createDarkTheme, createLightTheme, type BrandVariants, type Theme } from '@fluentui/react-components';

const TEAL: BrandVariants = {
  10: '#021316',
  20: '#042026',
  30: '#052e36',
  40: '#063c46',
  50: '#074a57',
  60: '#085867',
  70: '#096778',
  80: '#0b7285',
  90: '#20889b',
  100: '#4fb0c0',
  110: '#6bbecc',
  120: '#86cbd6',
  130: '#a0d7df',
  140: '#b9e2e8',
  150: '#d1edf1',
  160: '#e8f6f8',
};

// Latin faces come first: a Chinese font would set English apostrophes at full width.
export const FONT_FAMILY =
  '"Segoe UI", -apple-system, "Noto Sans", Ubuntu, "PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC", sans-serif';

const DENSE = {
  fontFamilyBase: FONT_FAMILY,
  fontSizeBase300: '13px',
  fontSizeBase400: '15px',
  fontSizeBase500: '18px',
};

export const lightTheme: Theme = { ...createLightTheme(TEAL), ...DENSE };
export const darkTheme: Theme = { ...createDarkTheme(TEAL), ...DENSE };
