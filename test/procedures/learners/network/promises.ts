export const promises = {
  midges: { atLeast: { testAccuracy: 0.85 }, blocks: ['unknown-cases', 'confusion'] },
  'building-cost': { atLeast: { testR2: 0.93 }, blocks: ['predicted:cost'] },
  'transformer-gases': { atLeast: { testAccuracy: 0.9 }, blocks: ['confusion'] },
  'height-anomaly': { atLeast: { testR2: 0.99 }, blocks: ['learning-curve', 'response-map'] },
  'line-cost': { atLeast: { testR2: 0.95 }, blocks: ['predicted:total'] },
  'liver-fibrosis': { atLeast: { testAuc: 0.84 }, blocks: ['roc'] },
  'steel-strip': { atLeast: { testR2: 0.9 }, blocks: ['predicted:elongation', 'importance'] },
  transport: { atLeast: { testR2: 0.9 }, blocks: ['predicted:freight'] },
};
