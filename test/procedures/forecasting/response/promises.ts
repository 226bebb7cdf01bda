export const promises = {
  'reservoir-inflow': { atLeast: { nse: 0.98 }, blocks: ['hydrograph', 'peaks'] },
  'river-level': { atLeast: { nse: 0.98, stationsOver: 1 }, blocks: ['exceedance', 'map'] },
};
