/** Indicators for which less is usually better. */
export const COST_NAME =
  /unemploy|emission|pollut|mortality|death.?rate|poverty|crime|失业|排放|能耗|电耗|水耗|死亡率|负债率|不良率|贫困发生率|犯罪|恩格尔|基尼/i;
export const RAINFALL_NAME = /\brain|precip|降雨|降水|雨量/i;

export const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1800 && value <= 2100;
