export const promises = {
  'industrial-shares': { atLeast: { series: 3 }, blocks: ['combination:1.1', 'grey:1.3'] },
  'labour-productivity': { atLeast: { P: 1, forecast1: 17 }, blocks: ['grey-equation', 'grey-residuals'] },
  'drug-sales': { atLeast: { forecast1: 1400 }, blocks: ['network', 'backtest'] },
  'daily-load': { atLeast: { series: 40, naiveMase: 1 }, blocks: ['overview'] },
  'chaotic-noise': { atLeast: { series: 1 }, blocks: ['backtest'] },
};
