// Compiled twice, with the type Real standing for f32 and for f64.
export * from './activations';
export * from './bounds';
export * from './cholesky';
export * from './convolution';
export * from './distances';
export * from './margins';
export * from './products';
export * from './trees';
export * from './vectors';
