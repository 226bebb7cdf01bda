/** The examples that run a whole recipe, each with the messages `NAME.title`, `.help`, `.folder` and `.ask`. */
export const REPORT_EXAMPLES = ['annualReport', 'regionalStudy', 'questionnaireStudy'] as const;
export type ReportExample = (typeof REPORT_EXAMPLES)[number];
