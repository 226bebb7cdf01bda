import * as fc from 'fast-check';

fc.configureGlobal({ seed: 20_270_101, numRuns: 100 });
